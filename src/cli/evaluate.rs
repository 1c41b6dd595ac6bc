//! `sojourn evaluate`.

mod inputs;
mod sweep;

use std::io::{self, Write};

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use serde_json::json;

use self::inputs::Inputs;
use super::{evaluate_dialogue::EvaluateDialogue, evaluate_stay::EvaluateStay};
use crate::evaluation::sights::{Options, Split, evaluate};

/// Without a subcommand it measures the rankers of sights.
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct Evaluate {
    #[command(subcommand)]
    subject: Option<Subject>,
    /// Test everyone, in so many turns
    #[arg(long, default_value_t = 5, conflicts_with = "held_out")]
    folds: usize,
    /// Learn from at most so many tourists a city
    #[arg(long, value_name = "COUNT")]
    train_on: Option<usize>,
    /// Also sweep the thresholds, and measure what season, time and weather each add
    #[arg(long)]
    studies: bool,
    /// Also sweep the radius and minimum points of one city's photos
    #[arg(long, requires = "photos", conflicts_with = "river")]
    sweep: bool,
    /// Print JSON instead of tables
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    inputs: Inputs,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// Our conversation and CityRec's three, on simulated travellers
    Dialogue(EvaluateDialogue),
    /// The model of typical stays, on places that it has not seen
    Stay(EvaluateStay),
}

impl Evaluate {
    pub fn run(self) -> Result<()> {
        match self.subject {
            Some(Subject::Dialogue(command)) => command.run(),
            Some(Subject::Stay(command)) => command.run(),
            None => self.rankers(),
        }
    }

    fn rankers(&self) -> Result<()> {
        let loaded = self.inputs.load()?;
        ensure!(!self.sweep || loaded.records.len() == 1, "--sweep takes one city at a time");
        let options = Options {
            split: loaded.held_out_from.map_or(Split::Folds(self.folds), Split::HeldOutFrom),
            training_limit: self.train_on,
            studies: self.studies,
        };
        let bar = ProgressBar::new(100);
        let mut show = |done: f64| bar.set_position((100.0 * done) as u64);
        let sections = evaluate(&loaded.samples, &options, &mut show)?;
        let swept = loaded.records.first().filter(|_| self.sweep);
        let swept =
            swept.map(|records| sweep::run(records, &self.inputs.recipe("sweep"), &options));
        let swept = swept.transpose()?;
        bar.finish_and_clear();

        let text = if self.json {
            format!("{}\n", json!({ "sections": sections, "sweep": swept }))
        } else {
            sections
                .iter()
                .map(ToString::to_string)
                .chain(swept.as_deref().map(sweep::table))
                .collect()
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }
}
