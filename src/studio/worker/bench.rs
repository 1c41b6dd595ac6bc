//! One city's files and draft, each kept until what it was made from changes.

use super::{Order, release::Release};
use crate::{
    geo::Position,
    import::{FileKind, FileReport, layout},
    mining::{BuildError, Draft, Files, Known, Records},
    pack::{Guide, Zone},
    studio::{
        project::{City, Upload},
        protocol::{Fault, Stage},
    },
};

#[derive(Default)]
pub struct Bench {
    read: Option<Read>,
    drafted: Option<(City, Draft)>,
    near: Option<Guide>,
}

struct Read {
    zone: String,
    uploads: Vec<Upload>,
    layouts: Vec<FileReport>,
    records: Result<Records, BuildError>,
}

impl Read {
    fn new(city: &City, order: &Order) -> Result<Self, Fault> {
        let open = |kind| city.upload(kind).map(|file| order.attachments.source(file)).transpose();
        let mut layouts = Vec::new();
        for kind in city.uploads.iter().filter_map(|upload| upload.kind) {
            layouts.extend(open(kind)?.and_then(|source| layout(source, kind).ok()));
        }
        let files = Files {
            photos: open(FileKind::Photos)?,
            visits: open(FileKind::Visits)?,
            sights: open(FileKind::Sights)?,
            weather: open(FileKind::Weather)?,
        };
        let mut tell = |progress| order.tell(Stage::Mining(progress));
        let records = Records::read(files, &city.zone, &mut tell);
        Ok(Self { zone: city.zone.clone(), uploads: city.uploads.clone(), layouts, records })
    }
}

impl Bench {
    pub fn layouts(&self) -> &[FileReport] {
        self.read.as_ref().map_or(&[], |read| &read.layouts)
    }

    pub fn nearby(&self) -> Vec<(String, Position)> {
        let sights = self.near.iter().flat_map(|guide| &guide.sights);
        sights.map(|sight| (sight.name.clone(), sight.position)).collect()
    }

    pub fn other_zone(&self, city: &City) -> Option<(String, String)> {
        let (near, (chosen, _)) = (self.near.as_ref()?, Zone::named(&city.zone)?);
        (near.zone.rule != chosen.rule).then(|| (near.name.clone(), near.zone.name.clone()))
    }

    pub fn records(&mut self, city: &City, order: &Order) -> Result<&Records, Fault> {
        // Stale rows go first, or memory would have to hold both.
        self.read.take_if(|read| read.zone != city.zone || read.uploads != city.uploads);
        let read = match self.read.take() {
            Some(read) => read,
            None => Read::new(city, order)?,
        };
        Ok(self.read.insert(read).records.as_ref().map_err(BuildError::clone)?)
    }

    pub async fn draft(
        &mut self,
        city: &City,
        order: &Order,
        release: &mut Release,
    ) -> Result<&Draft, Fault> {
        self.drafted.take_if(|(drafted, _)| drafted != city);
        let drafted = match self.drafted.take() {
            Some(drafted) => drafted,
            None => (city.clone(), self.mine(city, order, release).await?),
        };
        Ok(&self.drafted.insert(drafted).1)
    }

    async fn mine(
        &mut self,
        city: &City,
        order: &Order,
        release: &mut Release,
    ) -> Result<Draft, Fault> {
        let mut recipe = city.recipe.clone();
        for (sight, picture) in &city.pictures {
            let editorial = recipe.edits.change(sight).editorial.get_or_insert_default();
            editorial.picture = Some(order.attachments.bytes(picture)?);
        }
        let base = match &city.base {
            Some((base, _)) => Some(release.base(base, &order.attachments).await?),
            None => None,
        };
        let records = self.records(city, order)?;
        let near = release.near(records, &recipe.name).await?;
        let nearby = near.as_ref().map_or(&[][..], |guide| &guide.sights);
        order.tell(Stage::Drafting);
        let draft = records.draft(&recipe, Known { base: base.as_ref(), nearby });
        self.near = near;
        Ok(draft?)
    }
}
