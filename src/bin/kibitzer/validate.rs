//! `kibitzer validate`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use annotate_snippets::Level;
use anyhow::Context;
use kibitzer::contest::{self, Game};

use crate::draw::counted;
use crate::{arguments, faults, files, terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kibitzer validate samples/jenga.txt --game jenga")]
pub struct Args {
    /// The input; `-` or none for standard input
    file: Option<PathBuf>,
    /// The game whose statement the input must follow
    #[arg(long, value_parser = arguments::game_parser(), ignore_case = true)]
    game: Game,
    /// Exit with 42 for valid and 43 for invalid, as an ICPC input validator does
    #[arg(long)]
    icpc: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let input = files::open(args.file.as_deref())?;
    let faults = contest::validate(args.game, input.reader)
        .with_context(|| format!("cannot read {}", input.name))?;
    let (verdict, status) = match faults.len() {
        0 => (
            format!("valid {} input", args.game),
            if args.icpc { 42 } else { 0 },
        ),
        count => (
            format!(
                "invalid {} input, {} shown",
                args.game,
                counted(count, "fault")
            ),
            if args.icpc { 43 } else { 1 },
        ),
    };
    for fault in faults {
        faults::show_fault(Level::ERROR, &faults::blame(&input.name, fault));
    }
    // The status is the answer, so it stands even if nobody reads this line.
    let mut out = terminal::stdout();
    let written =
        writeln!(out, "{}: {verdict}", terminal::printable(&input.name)).and_then(|()| out.flush());
    terminal::unless_closed(written)?;
    Ok(ExitCode::from(status))
}
