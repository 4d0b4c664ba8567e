//! The `kibitzer` command: one module a subcommand.

mod arguments;
mod check;
mod child;
mod completions;
#[cfg(windows)]
mod double_click;
mod faults;
mod files;
mod generate;
mod grade;
mod jenga;
mod judge;
mod labyrinth;
mod notices;
mod serve;
mod signals;
mod solve;
mod stress;
mod terminal;
mod validate;
mod variant;
#[cfg(windows)]
mod wildcards;
mod wythoff;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

const START: &str = "\
Examples to start with:
  kibitzer serve                                 play and analyse in the browser
  kibitzer solve input.txt --explain             answer a contest input, with the reason
  kibitzer stress --game wythoff -- mine.cpp     find the input that breaks a program
  kibitzer grade tests class                     grade a folder of solutions
  kibitzer jenga analyze --levels 18             see which block to take";

/// Exact answers, with the reason, for Labyrinth, Wythoff's game and Jenga.
#[derive(Parser)]
#[command(name = "kibitzer", version, max_term_width = 100, after_help = START)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

// Deferred, so that start-up builds only the arguments of the command in use.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Answer contest input exactly as the judge expects
    Solve(solve::Args),
    /// Name the cases that your answers get wrong, with the reason
    Check(check::Args),
    /// Check that an input follows its statement to the letter
    Validate(validate::Args),
    /// Write strong test input, or a whole test set with answers
    Generate(generate::Args),
    /// Find the simplest input on which a program fails
    Stress(stress::Args),
    /// Run many solutions on a test set, with feedback for each author
    Grade(grade::Args),
    /// Shortest plans, puzzles and bot matches
    #[command(
        subcommand,
        after_help = "Example:\n  kibitzer labyrinth puzzle --turns 3 | kibitzer labyrinth plan"
    )]
    Labyrinth(labyrinth::Command),
    /// Winning moves, Grundy tables, losing positions and row periods
    #[command(
        subcommand,
        after_help = "Example:\n  kibitzer wythoff analyze 4,39 87,44"
    )]
    Wythoff(wythoff::Command),
    /// Statics and perfect play
    #[command(
        subcommand,
        after_help = "Example:\n  kibitzer jenga analyze --tower ABC/B/AC"
    )]
    Jenga(jenga::Command),
    /// Open the analysis board in a browser
    Serve(serve::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
    /// Print the licences of Kibitzer and of the code that it uses
    #[command(after_help = "Example:\n  kibitzer notices")]
    Notices,
}

fn main() -> ExitCode {
    #[cfg(unix)]
    if let Some(status) = child::keep_if_asked() {
        return status;
    }
    let arguments = std::env::args_os();
    #[cfg(windows)]
    let arguments = arguments.flat_map(wildcards::expand);
    let outcome = Cli::try_parse_from(arguments).map_or_else(
        |usage| faults::show_usage(&usage),
        |cli| cli.command.map_or_else(welcome, run),
    );
    outcome.unwrap_or_else(|error| faults::report(&error))
}

fn welcome() -> anyhow::Result<ExitCode> {
    #[cfg(windows)]
    if double_click::started_this() {
        return run(Command::Serve(serve::Args::on_a_free_port()));
    }
    Cli::command().print_help()?;
    Ok(ExitCode::SUCCESS)
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    kibitzer::vectors()?;
    match command {
        Command::Solve(args) => solve::run(args),
        Command::Check(args) => check::run(&args),
        Command::Validate(args) => validate::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Stress(args) => stress::run(args),
        Command::Grade(args) => grade::run(&args),
        Command::Completions(args) => completions::run(args),
        Command::Notices => notices::run(),
        Command::Labyrinth(command) => labyrinth::run(command),
        Command::Wythoff(command) => wythoff::run(command),
        Command::Jenga(command) => jenga::run(command),
        Command::Serve(args) => serve::run(args),
    }
}
