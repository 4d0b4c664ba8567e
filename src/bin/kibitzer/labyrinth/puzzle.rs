//! `kibitzer labyrinth puzzle`.

use std::io::Write;

use crate::{arguments, terminal};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  kibitzer labyrinth puzzle --turns 3 --seed 1 | kibitzer labyrinth plan"
)]
pub struct Args {
    /// The length of the shortest plan
    #[arg(long, value_name = "N")]
    turns: usize,
    /// The board's side: odd, from 3 to 31
    #[arg(long, value_name = "N", default_value_t = 7)]
    size: usize,
    /// The same seed gives the same board [default: a fresh one, reported on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let seed = arguments::seed_or_fresh(args.seed);
    let spinner = terminal::progress(None).with_message("searching");
    let board = kibitzer::labyrinth::puzzle(args.turns, args.size, seed)?;
    drop(spinner);
    let mut out = terminal::stdout();
    writeln!(out, "{board}0 0 0 0")?;
    Ok(out.flush()?)
}
