//! One city's options to its draft.

use std::{path::PathBuf, rc::Rc};

use anyhow::{Context, Result, anyhow};
use indicatif::ProgressBar;

use super::{ReadingOptions, summary, thresholds::Thresholds};
use crate::{
    cli::files::read_pack,
    import::FileKind,
    mining::{BuildError, Draft, Files, Known, Progress, Recipe, Records},
    pack::{DestinationId, Guide},
    query::Library,
};

/// Fewer locations than this are worth a look at other values.
const FEW_LOCATIONS: usize = 3;

pub struct City<'a> {
    pub photos: Option<&'a PathBuf>,
    pub visits: Option<&'a PathBuf>,
    pub locations: Option<&'a PathBuf>,
    pub weather: Option<&'a PathBuf>,
    pub destination: Option<&'a String>,
    pub edits_from: Option<&'a PathBuf>,
    pub name: Option<&'a String>,
    pub time_zone: Option<&'a String>,
}

impl City<'_> {
    pub fn draft(
        &self,
        library: &Library,
        reading: &ReadingOptions,
        thresholds: &Thresholds,
    ) -> Result<Draft> {
        let base = self.base(library)?;
        let mut recipe = base.as_deref().map(Recipe::of).transpose()?.unwrap_or_default();
        recipe.name = self.name.cloned().unwrap_or(recipe.name);
        recipe.settings = thresholds.over(recipe.settings);
        recipe.settings.check()?;
        let zone = self.time_zone.or(base.as_ref().map(|guide| &guide.zone.name));
        let records = self.read(zone.context("give --time-zone")?, reading)?;

        let near = records.nearby_destination(
            &recipe.name,
            &*library.catalogue()?,
            &*library.gazetteer()?,
        );
        let near = near.map(|id| library.guide(Some(id), None)).transpose()?;
        let known = Known {
            base: base.as_deref(),
            nearby: near.as_ref().map_or(&[], |guide| &guide.sights),
        };
        let draft = records.draft(&recipe, known).map_err(|error| self.explain(error))?;
        let has_few = draft.report.locations.len() < FEW_LOCATIONS;
        let sweep = has_few.then(|| records.sweep(&recipe.settings, &mut |_| {})).flatten();
        let proposal = sweep.and_then(|sweep| sweep.proposal).map(summary::proposal);
        match (draft.check(), proposal) {
            (Err(error), Some(proposal)) => return Err(anyhow!("{error}. {proposal}")),
            (Err(error), None) => return Err(self.explain(error)),
            (Ok(()), Some(proposal)) => eprintln!("Few locations were found. {proposal}"),
            (Ok(()), None) => {}
        }
        Ok(draft)
    }

    fn base(&self, library: &Library) -> Result<Option<Rc<Guide>>> {
        if let Some(id) = self.destination {
            let id = id.parse().with_context(|| format!("--destination {id} is not a number"))?;
            return Ok(Some(library.guide(Some(DestinationId(id)), None)?));
        }
        self.edits_from.map(|path| read_pack(path).map(Rc::new)).transpose()
    }

    fn path(&self, file: FileKind) -> Option<&PathBuf> {
        match file {
            FileKind::Photos => self.photos,
            FileKind::Visits => self.visits,
            FileKind::Sights => self.locations,
            FileKind::Weather => self.weather,
        }
    }

    fn read(&self, zone: &str, reading: &ReadingOptions) -> Result<Records> {
        let open = |file| self.path(file).map(|path| reading.open(path, file)).transpose();
        let files = Files {
            photos: open(FileKind::Photos)?,
            visits: open(FileKind::Visits)?,
            sights: open(FileKind::Sights)?,
            weather: open(FileKind::Weather)?,
        };
        let spinner = ProgressBar::new_spinner();
        let records = Records::read(files, zone, &mut |progress| {
            if let Progress::Reading { file, rows } = progress {
                spinner.set_message(format!("{rows} rows of the {file}"));
            }
        });
        spinner.finish_and_clear();
        records.map_err(|error| self.explain(error))
    }

    fn explain(&self, error: BuildError) -> anyhow::Error {
        match &error {
            BuildError::File(fault) => match self.path(fault.file) {
                Some(path) => ReadingOptions::explain(path, fault),
                None => error.into(),
            },
            _ => error.into(),
        }
    }
}
