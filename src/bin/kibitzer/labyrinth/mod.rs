//! `kibitzer labyrinth`.

mod arena;
mod plan;
mod puzzle;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Find a plan with the fewest turns for each board
    Plan(plan::Args),
    /// Make a board whose shortest plan has a given length
    Puzzle(puzzle::Args),
    /// Play bots against each other at the boxed game
    Match(arena::Args),
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Plan(args) => plan::run(&args)?,
        Command::Puzzle(args) => puzzle::run(&args)?,
        Command::Match(args) => arena::run(&args)?,
    }
    Ok(ExitCode::SUCCESS)
}
