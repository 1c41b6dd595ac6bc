//! `sojourn evaluate`.

use super::{evaluate_dialogue::EvaluateDialogue, evaluate_stay::EvaluateStay};

#[derive(clap::Args)]
pub struct Evaluate {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// Our conversation and CityRec's three, on simulated travellers
    Dialogue(EvaluateDialogue),
    /// The model of typical stays, on places that it has not seen
    Stay(EvaluateStay),
}

impl Evaluate {
    pub fn run(self) -> anyhow::Result<()> {
        match self.subject {
            Subject::Dialogue(command) => command.run(),
            Subject::Stay(command) => command.run(),
        }
    }
}
