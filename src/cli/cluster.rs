//! `sojourn cluster`.

use std::{path::PathBuf, time::Instant};

use anyhow::Result;
use serde_json::json;

use super::build::{Clustering, ReadingOptions};
use crate::{
    import::{FileKind, read_points},
    mining::{Dbscan, Settings},
};

#[derive(clap::Args)]
pub struct Cluster {
    /// Any table with coordinates. Nothing else is cleaned or filtered
    file: PathBuf,
    /// Print the counts as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    clustering: Clustering,
    #[command(flatten)]
    reading: ReadingOptions,
}

impl Cluster {
    pub fn run(self) -> Result<()> {
        let settings = self.clustering.over(Settings::default());
        let points = read_points(self.reading.open(&self.file, FileKind::Photos)?)
            .map_err(|error| ReadingOptions::explain(&self.file, &error))?;

        let start = Instant::now();
        let found = Dbscan::new(&points, settings.radius).cluster(settings.min_points);
        let seconds = start.elapsed().as_secs_f64();

        let (points, clusters) = (points.len(), found.clusters);
        let core = found.labels.iter().filter(|label| label.is_core()).count();
        let noise = found.labels.iter().filter(|label| label.cluster().is_none()).count();
        if self.json {
            let counts = json!({"points": points, "clusters": clusters, "core": core, "noise": noise, "seconds": seconds});
            println!("{counts}");
        } else {
            println!(
                "{points} points: {clusters} clusters, {core} core, {noise} noise, in {seconds:.4} s"
            );
        }
        Ok(())
    }
}
