//! `sojourn evaluate stay`.

use std::{io::Write, path::PathBuf};

use crate::catalogue::{sources::Sources, stays};

#[derive(clap::Args)]
pub struct EvaluateStay {
    /// The folder of the catalogue's sources
    #[arg(long, value_name = "DIR")]
    sources: PathBuf,
    /// Deals the places into the five folds
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print JSON, with the figures fitted for the range, the party and the month
    #[arg(long)]
    json: bool,
}

impl EvaluateStay {
    pub fn run(self) -> anyhow::Result<()> {
        let result = stays::evaluate(&Sources::new(&self.sources), self.seed)?;
        let mut out = std::io::stdout().lock();
        if self.json {
            return Ok(writeln!(out, "{}", serde_json::to_string(&result)?)?);
        }
        let (places, countries) = (result.places, result.countries);
        writeln!(out, "Mean error in nights, {places} places in {countries} countries")?;
        writeln!(out, "{:16}{:>8}{:>14}", "", "model", "median guess")?;
        for (name, errors) in
            [("five-fold", result.five_fold), ("unseen country", result.unseen_country)]
        {
            writeln!(out, "{name:16}{:8.3}{:14.3}", errors.model, errors.median_guess)?;
        }
        writeln!(out, "\nHeld-out stays within the range, by the mean that it is drawn from")?;
        writeln!(out, "{:16}{:>8}{:>14}{:>14}", "", "stays", "own month's", "other months'")?;
        for (name, held) in
            [("city hotel", result.city_hotel), ("resort hotel", result.resort_hotel)]
        {
            let [own, others] = [held.own_mean, held.others_mean].map(|share| 100.0 * share);
            writeln!(out, "{name:16}{:8}{own:13.1}%{others:13.1}%", held.stays)?;
        }
        Ok(())
    }
}
