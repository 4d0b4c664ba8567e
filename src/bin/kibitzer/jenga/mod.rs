//! `kibitzer jenga`.

mod analyze;
mod proof;
mod report;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Whether a tower stands, who wins, and which block to take
    Analyze(analyze::Args),
}

pub fn run(Command::Analyze(args): Command) -> anyhow::Result<ExitCode> {
    analyze::run(&args).map(|()| ExitCode::SUCCESS)
}
