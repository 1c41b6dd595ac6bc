//! The worker: the engine, over files that the page hands it.

mod attachments;
mod bench;
mod export;
mod release;

use std::io::Read;

use js_sys::{Function, Map};
use serde::Serialize;
use serde_wasm_bindgen::{Error, from_value, to_value};
use wasm_bindgen::JsValue;

use self::{attachments::Attachments, bench::Bench, release::Release};
use super::{
    embedding::Look,
    project::{Attachment, Base, Project},
    protocol::{Contents, Drafted, Export, Fault, Found, Job, Opened, Recognised, Request, Stage},
};
use crate::{
    evaluation::sights::{Options, Sample, Section, evaluate},
    import::recognise,
    mining::{Draft, Recipe, Sweep, finish_together},
    pack::{Guide, Packed},
};

/// About as many of the photos go to the page, for its map. More would make drawing it stutter.
const MAPPED_PHOTOS: usize = 400;

/// Keeps what it has read, so that an edit does not read the files again.
#[derive(Default)]
pub struct Workshop {
    release: Release,
    /// One for each of the project's cities.
    benches: Vec<Bench>,
}

/// What a job has from the page.
struct Order {
    project: Project,
    attachments: Attachments,
    progress: Function,
}

impl Order {
    fn tell(&self, stage: Stage) {
        // Progress that does not arrive is no reason to stop.
        self.progress.call1(&JsValue::NULL, &to_value(&stage).unwrap_or_default()).ok();
    }

    fn recognise(&self, attachment: &Attachment) -> Result<Recognised, Fault> {
        let mut start = [0; 8];
        let is_read = self.attachments.open(attachment)?.read_exact(&mut start).is_ok();
        if is_read && start == *Guide::SIGNATURE {
            return Ok(Recognised::Pack);
        }
        Ok(Recognised::Table(recognise(self.attachments.open(attachment)?)))
    }
}

impl Workshop {
    /// `attachments` maps keys to blobs, and `progress` is called with each stage.
    pub async fn answer(
        &mut self,
        request: JsValue,
        attachments: Map,
        progress: Function,
    ) -> Result<JsValue, Error> {
        fn reply<T: Serialize>(result: Result<T, Fault>) -> Result<JsValue, Error> {
            to_value(&result)
        }
        let Request { job, project } = from_value(request)?;
        self.benches.resize_with(project.cities.len(), Bench::default);
        let order = &Order { project, attachments: Attachments(attachments), progress };
        match job {
            Job::Recognise(attachment) => reply(order.recognise(&attachment)),
            Job::Open(base) => reply(self.open(order, &base).await),
            Job::Draft => reply(self.describe(order).await),
            Job::Sweep => reply(self.sweep(order)),
            Job::Evaluate => reply(self.evaluate(order).await),
            Job::Pack => {
                reply(self.packs(order).await.map(|packs| contents(&packs[order.project.current])))
            }
            Job::Export(export, look) => reply(self.export(order, export, &look).await),
        }
    }

    async fn open(&mut self, order: &Order, base: &Base) -> Result<Opened, Fault> {
        let guide = self.release.base(base, &order.attachments).await?;
        let mut recipe = Recipe::of(&guide)?;
        let pictures = recipe.edits.changes.iter_mut().filter_map(|(id, change)| {
            Some((id.clone(), contents(&change.editorial.as_mut()?.picture.take()?)))
        });
        let pictures = pictures.collect();
        Ok(Opened { recipe, pictures, zone: guide.zone.name })
    }

    async fn describe(&mut self, order: &Order) -> Result<Drafted, Fault> {
        let (city, bench) = (order.project.city(), &mut self.benches[order.project.current]);
        let found = match bench.draft(city, order, &mut self.release).await {
            Ok(draft) => {
                let (mut sights, mut report) = (draft.sights.clone(), draft.report.clone());
                let editorials = sights.iter_mut().filter_map(|sight| sight.editorial.as_mut());
                editorials.for_each(|editorial| editorial.picture = None);
                let mapped: usize = report.locations.iter().map(|place| place.sample.len()).sum();
                for place in &mut report.locations {
                    let thinned = place.sample.iter().step_by(mapped.div_ceil(MAPPED_PHOTOS));
                    place.sample = thinned.skip(1).copied().collect();
                }
                let obstacle = draft.check().err();
                let (nearby, other_zone) = (bench.nearby(), bench.other_zone(city));
                Ok(Found { sights, report, obstacle, nearby, other_zone })
            }
            Err(Fault::Build(error)) => Err(error),
            Err(fault) => return Err(fault),
        };
        Ok(Drafted { layouts: bench.layouts().to_vec(), found })
    }

    fn sweep(&mut self, order: &Order) -> Result<Option<Sweep>, Fault> {
        let city = order.project.city();
        let records = self.benches[order.project.current].records(city, order)?;
        let mut tell = |progress| order.tell(Stage::Mining(progress));
        Ok(records.sweep(&city.recipe.settings, &mut tell))
    }

    /// Every city's, each fit to be finished.
    async fn drafts(&mut self, order: &Order) -> Result<Vec<Draft>, Fault> {
        let Project { cities, current } = &order.project;
        let mut drafts = Vec::new();
        for (at, (city, bench)) in cities.iter().zip(&mut self.benches).enumerate() {
            let draft = bench.draft(city, order, &mut self.release).await;
            match draft.and_then(|draft| Ok(draft.check().map(|()| draft)?)) {
                Ok(draft) => drafts.push(draft.clone()),
                Err(fault) if at == *current => return Err(fault),
                Err(fault) => return Err(Fault::Elsewhere(city.recipe.name.clone(), fault.into())),
            }
        }
        Ok(drafts)
    }

    async fn evaluate(&mut self, order: &Order) -> Result<Vec<Section>, Fault> {
        let mut drafts = self.drafts(order).await?;
        Draft::share_people(&mut drafts);
        let samples = drafts.into_iter().zip(&order.project.cities).map(|(draft, city)| Sample {
            name: city.recipe.name.clone(),
            sights: draft.sights,
            tourists: draft.tourists,
        });
        let samples: Vec<_> = samples.filter(|sample| !sample.tourists.is_empty()).collect();
        let mut tell = |share| order.tell(Stage::Evaluating(share));
        tell(0.0);
        evaluate(&samples, &Options::default(), &mut tell).map_err(|_| Fault::TooFewTourists)
    }

    async fn packs(&mut self, order: &Order) -> Result<Vec<Vec<u8>>, Fault> {
        let drafts = self.drafts(order).await?;
        order.tell(Stage::Fitting);
        Ok(finish_together(drafts)?.iter().map(Guide::to_bytes).collect())
    }

    async fn export(
        &mut self,
        order: &Order,
        export: Export,
        look: &Look,
    ) -> Result<Contents, Fault> {
        let packs = self.packs(order).await?;
        order.tell(Stage::Packaging);
        let (project, app) = (&order.project, release::app().await?);
        let archive = match export {
            Export::Site { language } => {
                export::site(project, &packs[project.current], &app, look, &language)
            }
            Export::WordPress => export::plugin(project, &packs, &app, look),
        };
        Ok(contents(&archive.expect("the names differ, and memory takes every write")))
    }
}

fn contents(bytes: &[u8]) -> Contents {
    Contents(gloo_file::Blob::new(bytes).into())
}
