//! `kibitzer labyrinth`.

mod advise;
mod arena;
mod bot;
mod log;
mod outside;
mod plan;
mod puzzle;
mod review;
mod source;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Find a plan with the fewest turns for each board
    Plan(plan::Args),
    /// Recommend a turn in a position of the boxed game, and say why
    Advise(advise::Args),
    /// Find the turns that cost most in a boxed game, and what was better
    Review(review::Args),
    /// Make a board whose shortest plan has a given length
    Puzzle(puzzle::Args),
    /// Play bots against each other at the boxed game
    Match(arena::Args),
    /// Run a built-in bot over the bot protocol, for another arena
    Bot(bot::Args),
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Plan(args) => plan::run(&args)?,
        Command::Advise(args) => advise::run(&args)?,
        Command::Review(args) => review::run(&args)?,
        Command::Puzzle(args) => puzzle::run(&args)?,
        Command::Match(args) => return arena::run(&args),
        Command::Bot(args) => bot::run(&args)?,
    }
    Ok(ExitCode::SUCCESS)
}
