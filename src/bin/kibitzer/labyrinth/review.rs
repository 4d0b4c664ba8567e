//! `kibitzer labyrinth review`.

use std::io::Write;
use std::path::PathBuf;

use kibitzer::Stop;
use kibitzer::labyrinth::Positions;
use kibitzer::labyrinth::review::{Review, Reviewer};

use super::source;
use crate::terminal::{self, HEADING};

#[derive(clap::Args)]
#[command(after_help = "\
Each turn is judged by what its player could see. Chances are estimates, and a point is 1% of one.

Example:
  kibitzer labyrinth match greedy master --games 1 --record game.jsonl
  kibitzer labyrinth review game.jsonl")]
pub struct Args {
    /// Saved games, as a match records them, or links from the board [default: standard input]
    file: Option<PathBuf>,
    /// Draw up to this many of each game's costliest turns
    #[arg(long, value_name = "N", default_value_t = 3)]
    worst: usize,
    /// Print one JSON object a game, with every turn
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    case: u64,
    #[serde(flatten)]
    review: &'a Review,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (mut out, file) = (terminal::stdout(), args.file.as_deref());
    let games = source::for_each(file, None, Positions::next_game, |case, (saved, _)| {
        let reviewer = Reviewer::new(&saved)?;
        let review = &reviewer.review(&Stop::new())?;
        if args.json {
            terminal::json_line(&mut out, &Line { case, review })?;
        } else {
            let gap = if case > 1 { "\n" } else { "" };
            let picture = reviewer.picture(review, args.worst).coloured(true);
            write!(out, "{gap}{HEADING}Game {case}.{HEADING:#} {picture}")?;
        }
        Ok(out.flush()?)
    })?;
    anyhow::ensure!(games > 0, "the input has no game");
    Ok(())
}
