//! The `sojourn` command.

mod ask;
mod build;
mod bundled;
mod catalogue;
mod cluster;
mod evaluate;
mod evaluate_dialogue;
mod evaluate_stay;
mod files;

use clap::{Parser, Subcommand};

pub use bundled::bundled_library;

/// Where to go, how long to stay and what to see.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Answer JSON queries, one a line, from standard input
    Ask(ask::Ask),
    /// Build a pack from photos, check-ins or a list of sights
    Build(Box<build::Build>),
    /// Cluster photos with DBSCAN, to choose its parameters
    Cluster(cluster::Cluster),
    /// Measure the rankers, the conversation or the stay model
    Evaluate(Box<evaluate::Evaluate>),
    /// Rebuild the bundled data from the public sources
    Catalogue(catalogue::BuildCatalogue),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        if !matches!(self.command, Command::Ask(_)) {
            // This thread works too, where it would otherwise wait or compete for a core.
            rayon::ThreadPoolBuilder::new().use_current_thread().build_global().ok();
        }
        match self.command {
            Command::Ask(command) => command.run(),
            Command::Build(command) => command.run(),
            Command::Cluster(command) => command.run(),
            Command::Evaluate(command) => command.run(),
            Command::Catalogue(command) => command.run(),
        }
    }
}
