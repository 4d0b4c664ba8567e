//! `kibitzer jenga analyze`: from the arguments to a game.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use kibitzer::jenga::{Error, Game, Replay, Report, Rules, Tower};

use super::report;
use crate::{faults, files, terminal};

const DEFAULT_LEVELS: usize = 18;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  kibitzer jenga analyze samples/jenga.txt\n  \
    kibitzer jenga analyze --levels 7\n  kibitzer jenga analyze --tower C/ABC/A --width 5"
)]
pub struct Args {
    /// A game in the contest format, played from 18 levels; `-` for standard input
    #[arg(group = "source")]
    file: Option<PathBuf>,
    /// A fresh tower of this many levels [default: 18, unless a game is piped in]
    #[arg(long, group = "source", value_name = "N", allow_negative_numbers = true, value_parser = parse_levels)]
    levels: Option<usize>,
    /// A tower, level by level from the bottom, with `-` for an empty level
    #[arg(
        long,
        group = "source",
        value_name = "ABC/B/AC",
        allow_hyphen_values = true
    )]
    tower: Option<String>,
    /// Blocks in a complete level, from 2 to 9
    #[arg(long, value_name = "W", default_value_t = 3, allow_negative_numbers = true, value_parser = parse_width)]
    width: u8,
    /// Any level but the top may be touched, not only those below the highest complete one
    #[arg(long)]
    house_rule: bool,
    /// List every force or motion of the certificate, however many there are
    #[arg(long)]
    explain: bool,
    /// Print one JSON object
    #[arg(long, conflicts_with = "explain")]
    json: bool,
}

/// A number too large to hold is left for the tower to refuse, which names the limit.
fn parse_levels(text: &str) -> Result<usize, &'static str> {
    match text.parse::<usize>() {
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok(usize::MAX),
        parsed => parsed.map_err(|_| "expected a number of levels, from 1"),
    }
}

fn parse_width(text: &str) -> Result<u8, Error> {
    text.parse()
        .ok()
        .filter(|width| (2..=Tower::MAX_WIDTH).contains(width))
        .ok_or(Error::Width)
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let rules = if args.house_rule {
        Rules::House
    } else {
        Rules::Standard
    };
    let start = Game::new(tower(args)?, rules);
    let is_piped = || args.levels.is_none() && args.tower.is_none() && game_is_piped();
    let replay = if args.file.is_some() || is_piped() {
        let files::Input { name, reader } = files::open(args.file.as_deref())?;
        let replay =
            Replay::read(reader, start.clone()).map_err(|fault| faults::blame(&name, fault))?;
        for warning in replay.warnings() {
            faults::warn(faults::blame(&name, warning.clone()));
        }
        Some(replay)
    } else {
        None
    };

    let spinner = terminal::progress(None).with_message("analyzing");
    let report = replay
        .as_ref()
        .map_or_else(|| Report::new(&start), Report::of_replay);
    drop(spinner);
    let mut out = terminal::stdout();
    if args.json {
        terminal::json_line(&mut out, &report)?;
    } else {
        report::show(&report, &mut out, args.explain)?;
    }
    Ok(out.flush()?)
}

fn tower(args: &Args) -> anyhow::Result<Tower> {
    let Some(text) = &args.tower else {
        return Tower::full(args.levels.unwrap_or(DEFAULT_LEVELS), args.width).context("--levels");
    };
    Tower::parse(text, args.width).map_err(|error| match error {
        Error::NoSuchSlot { .. } => anyhow!("--tower: {error}; set --width for a wider tower"),
        _ => anyhow!("--tower: {error}"),
    })
}

/// Whether standard input is a file or a pipe that is not empty.
fn game_is_piped() -> bool {
    // What this reads stays in the buffer of standard input. An error is for the reader to report.
    !io::stdin().is_terminal() && !io::stdin().lock().fill_buf().is_ok_and(<[u8]>::is_empty)
}
