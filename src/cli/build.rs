//! `sojourn build`.

mod city;
mod reading;
mod summary;
mod thresholds;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};

use self::city::City;
pub(super) use self::{reading::ReadingOptions, thresholds::Clustering};
use super::{bundled_library, files::write_atomically};
use crate::{mining::finish_together, pack::Packed};

/// For several cities whose files share user ids, repeat the options of a city in the same order.
/// Write - for a file that one of them lacks.
#[derive(clap::Args)]
pub struct Build {
    /// Geotagged photos, a row each
    #[arg(long, value_name = "FILE")]
    photos: Vec<PathBuf>,
    /// Check-ins, a visit log, or the scans of a city card
    #[arg(long, value_name = "FILE")]
    visits: Vec<PathBuf>,
    /// A list of sights. With photos, it names the clusters
    #[arg(long, value_name = "FILE")]
    locations: Vec<PathBuf>,
    /// Daily or hourly weather
    #[arg(long, value_name = "FILE")]
    weather: Vec<PathBuf>,
    /// Start from this bundled destination's guide
    #[arg(long, value_name = "ID", conflicts_with = "edits_from")]
    destination: Vec<String>,
    /// Keep this pack's edits, settings and sights
    #[arg(long, value_name = "PACK")]
    edits_from: Vec<PathBuf>,
    /// The guide's name
    #[arg(long, required_unless_present_any = ["destination", "edits_from"])]
    name: Vec<String>,
    /// An IANA name, such as Europe/Rome
    #[arg(long, value_name = "ZONE", required_unless_present_any = ["destination", "edits_from"])]
    time_zone: Vec<String>,
    /// The pack to write
    #[arg(long, value_name = "PACK", required = true)]
    out: Vec<PathBuf>,
    /// Print the summary as JSON, a line for each city
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadingOptions,
    #[command(flatten)]
    thresholds: thresholds::Thresholds,
}

impl Build {
    pub fn run(self) -> Result<()> {
        let cities: Vec<City<'_>> =
            (0..self.out.len()).map(|at| self.city(at)).collect::<Result<_>>()?;
        self.protect_inputs()?;
        let library = bundled_library();
        let draft = |city: &City<'_>| city.draft(&library, &self.reading, &self.thresholds);
        let drafts: Vec<_> = cities.iter().map(draft).collect::<Result<_>>()?;
        let reports: Vec<_> = drafts.iter().map(|draft| draft.report.clone()).collect();
        let guides = finish_together(drafts)?;
        let mut summaries = Vec::new();
        for ((guide, report), out) in guides.iter().zip(&reports).zip(&self.out) {
            write_atomically(out, &guide.to_bytes())?;
            let summary =
                if self.json { summary::json(guide, report) } else { summary::text(guide, report) };
            summaries.push(summary);
        }
        Ok(writeln!(io::stdout(), "{}", summaries.join("\n"))?)
    }

    fn city(&self, at: usize) -> Result<City<'_>> {
        let count = self.out.len();
        let shared_zone = self.time_zone.first().filter(|_| self.time_zone.len() == 1);
        Ok(City {
            photos: nth("photos", &self.photos, at, count)?,
            visits: nth("visits", &self.visits, at, count)?,
            locations: nth("locations", &self.locations, at, count)?,
            weather: nth("weather", &self.weather, at, count)?,
            destination: nth("destination", &self.destination, at, count)?,
            edits_from: nth("edits-from", &self.edits_from, at, count)?,
            name: nth("name", &self.name, at, count)?,
            time_zone: shared_zone.map_or_else(
                || nth("time-zone", &self.time_zone, at, count),
                |zone| Ok(Some(zone)),
            )?,
        })
    }

    fn protect_inputs(&self) -> Result<()> {
        let real = |path: &PathBuf| path.canonicalize().unwrap_or_else(|_| path.clone());
        let inputs = [&self.photos, &self.visits, &self.locations, &self.weather];
        let mut taken: Vec<PathBuf> = inputs.into_iter().flatten().map(real).collect();
        for out in &self.out {
            ensure!(
                !taken.contains(&real(out)),
                "--out {} would overwrite another of the files given",
                out.display()
            );
            taken.push(real(out));
        }
        Ok(())
    }
}

/// One city's value of an option that is given for all cities or for none.
fn nth<'a, T: AsRef<Path>>(
    option: &str,
    values: &'a [T],
    at: usize,
    count: usize,
) -> Result<Option<&'a T>> {
    if !values.is_empty() && values.len() != count {
        bail!("give --{option} once for each --out, with - for a city that has none");
    }
    Ok(values.get(at).filter(|value| value.as_ref() != Path::new("-")))
}
