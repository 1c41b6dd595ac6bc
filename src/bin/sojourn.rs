//! The command line.

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match sojourn::cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("sojourn: {error:#}");
            ExitCode::FAILURE
        }
    }
}
