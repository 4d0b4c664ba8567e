//! `kibitzer labyrinth plan`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use kibitzer::labyrinth::{Board, Plan, Planner};
use kibitzer::text::counted;

use super::source::Moment;
use crate::terminal::{GOOD, HEADING, MARK};
use crate::{arguments, terminal};

/// A search that ends sooner shows no progress bar.
const QUIET: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kibitzer labyrinth plan samples/labyrinth.txt --max-turns 5")]
pub struct Args {
    /// Boards in the contest format, of any odd side from 3 to 31; or boxed positions, links from the board and saved games [default: standard input]
    file: Option<PathBuf>,
    /// Look for plans of up to this many turns
    #[arg(long, value_name = "N", default_value_t = Planner::DEFAULT_TURNS, value_parser = arguments::up_to(Planner::MAX_TURNS))]
    max_turns: usize,
    /// Give up on a board after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = arguments::seconds)]
    time_limit: Duration,
    #[command(flatten)]
    moment: Moment,
    /// Let a push undo the one before it
    #[arg(long)]
    allow_undo: bool,
    /// Print one JSON object a board
    #[arg(long)]
    json: bool,
    /// Use at most this many threads [default: one a core]
    #[arg(long, value_name = "N", value_parser = arguments::up_to(256_usize))]
    threads: Option<usize>,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    case: u64,
    #[serde(flatten)]
    plan: &'a Plan,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let planner = Planner::new()
        .max_turns(args.max_turns)
        .time_limit(args.time_limit)
        .allow_undo(args.allow_undo)
        .threads(args.threads.unwrap_or(0));
    // Colour is left out from the start: to strip it afterwards costs more than to draw.
    let colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let mut out: Box<dyn Write> = match colour {
        true => Box::new(terminal::stdout()),
        false => Box::new(io::BufWriter::with_capacity(1 << 16, io::stdout().lock())),
    };
    args.moment
        .for_each(args.file.as_deref(), |case, position| {
            let boards = position.boards()?;
            let (nearest, plan) =
                search(&planner.clone().after(position.last_push()), &boards, case);
            if args.json {
                terminal::json_line(&mut out, &Line { case, plan: &plan })?;
            } else {
                show(&mut out, (case, &boards[nearest], &plan), args, colour)?;
            }
            // The next board may take a while.
            Ok(out.flush()?)
        })?;
    Ok(())
}

fn search(planner: &Planner, boards: &[Board], case: u64) -> (usize, Plan) {
    let start = Instant::now();
    let mut bar = None;
    planner.plan_nearest(boards, |progress| {
        if start.elapsed() > QUIET {
            let bar = bar.get_or_insert_with(|| terminal::progress(Some(1)));
            bar.set_message(format!("case {case}, {}", counted(progress.turns, "turn")));
            bar.set_length(progress.tasks as u64);
            bar.set_position(progress.done as u64);
        }
    })
}

fn show(
    out: &mut impl Write,
    (case, board, plan): (u64, &Board, &Plan),
    args: &Args,
    colour: bool,
) -> anyhow::Result<()> {
    let [heading, good, mark] = match colour {
        true => [HEADING, GOOD, MARK],
        false => Default::default(),
    };
    let gap = if case > 1 { "\n" } else { "" };
    write!(out, "{gap}{heading}Case {case}:{heading:#} ")?;
    let Some(turns) = &plan.turns else {
        let limit = if plan.searched == args.max_turns {
            "--max-turns"
        } else {
            "--time-limit"
        };
        let depth = counted(plan.searched, "turn");
        return Ok(writeln!(
            out,
            "{mark}no plan found{mark:#}; searched in full up to {depth}. Raise {limit} to look for a longer one."
        )?);
    };
    let length = counted(turns.len(), "turn");
    writeln!(out, "the shortest plan takes {good}{length}{good:#}.")?;
    Ok(write!(
        out,
        "{}",
        board.picture_of(turns)?.coloured(colour)
    )?)
}
