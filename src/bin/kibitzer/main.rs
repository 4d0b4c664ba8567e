//! The `kibitzer` command: one module a subcommand.

mod draw;
mod files;
mod jenga;
mod labyrinth;
mod serve;
mod terminal;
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
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Labyrinth(command) => labyrinth::run(command),
        Command::Wythoff(command) => wythoff::run(command),
        Command::Jenga(command) => jenga::run(command),
        Command::Serve(args) => serve::run(args),
    };
    outcome.unwrap_or_else(|error| terminal::report(&error))
}
