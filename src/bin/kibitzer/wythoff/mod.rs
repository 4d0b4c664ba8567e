//! `kibitzer wythoff`.

mod analyze;
mod canvas;
mod flags;
mod heat_map;
mod losing;
mod plot;
mod row;
mod sequence;
mod table;

use std::io::Write;
use std::process::ExitCode;

pub use flags::RuleArgs;

use crate::terminal;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// The outcome and every winning move of a sum of boards
    #[command(after_help = "Example:\n  kibitzer wythoff analyze 4,39 87,44 11,50")]
    Analyze(analyze::Args),
    /// The Grundy values G(x, y) for 0 <= x, y < N
    #[command(after_help = "Example:\n  kibitzer wythoff table 1000 --out values.png")]
    Table(table::Args),
    /// The losing positions, as lines "x y" with x <= y, by rising x
    #[command(after_help = "Example:\n  kibitzer wythoff losing --max-sum 100 --ride 1,2")]
    Losing(losing::Args),
    /// A row's Grundy values, and its least preperiod and period, proved
    #[command(after_help = "Example:\n  kibitzer wythoff row 23")]
    Row(row::Args),
    /// A row or the diagonal as an OEIS b-file: lines "n value"
    #[command(
        after_help = "Example:\n  kibitzer wythoff sequence diagonal --count 10001 > b047708.txt"
    )]
    Sequence(sequence::Args),
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    let mut out = terminal::stdout();
    match command {
        Command::Analyze(args) => analyze::run(&args, &mut out)?,
        Command::Table(args) => table::run(&args, &mut out)?,
        Command::Losing(args) => losing::run(&args, &mut out)?,
        Command::Row(args) => row::run(&args, &mut out)?,
        Command::Sequence(args) => sequence::run(&args, &mut out)?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
