//! The `kibitzer` command: one module a subcommand.

mod completions;
mod draw;
mod files;
mod generate;
mod jenga;
mod labyrinth;
mod serve;
mod solve;
mod stress;
mod terminal;
mod validate;
mod wythoff;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Exact answers, with the reason, for Labyrinth, Wythoff's game and Jenga.
#[derive(Parser)]
#[command(name = "kibitzer", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Answer contest input exactly as the judge expects
    Solve(solve::Args),
    /// Check that an input follows its statement to the letter
    Validate(validate::Args),
    /// Write strong test input, or a whole test set with answers
    Generate(generate::Args),
    /// Find the simplest input on which a program fails
    Stress(stress::Args),
    /// Shortest plans, puzzles and bot matches
    #[command(subcommand)]
    Labyrinth(labyrinth::Command),
    /// Winning moves, Grundy tables, losing positions and row periods
    #[command(subcommand)]
    Wythoff(wythoff::Command),
    /// Statics and perfect play
    #[command(subcommand)]
    Jenga(jenga::Command),
    /// Open the analysis board in a browser
    Serve(serve::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Solve(args) => solve::run(args),
        Command::Validate(args) => validate::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Stress(args) => stress::run(args),
        Command::Completions(args) => completions::run(args),
        Command::Labyrinth(command) => labyrinth::run(command),
        Command::Wythoff(command) => wythoff::run(command),
        Command::Jenga(command) => jenga::run(command),
        Command::Serve(args) => serve::run(args),
    };
    outcome.unwrap_or_else(|error| terminal::report(&error))
}
