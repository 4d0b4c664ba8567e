//! `kibitzer labyrinth plan`.

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use kibitzer::labyrinth::{Board, Boards, Plan, Planner};

use crate::draw::{self, GOOD, HEADING, MARK, counted};
use crate::{arguments, faults, files, terminal};

/// A search that ends sooner shows no progress bar.
const QUIET: Duration = Duration::from_millis(200);

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kibitzer labyrinth plan samples/labyrinth.txt --max-turns 5")]
pub struct Args {
    /// Boards in the contest format, of any odd side from 3 to 31 [default: standard input]
    file: Option<PathBuf>,
    /// Look for plans of up to this many turns
    #[arg(long, value_name = "N", default_value_t = Planner::DEFAULT_TURNS, value_parser = arguments::up_to(Planner::MAX_TURNS))]
    max_turns: usize,
    /// Give up on a board after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = arguments::seconds)]
    time_limit: Duration,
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
    let input = files::open(args.file.as_deref())?;
    let mut out = terminal::stdout();
    for (case, board) in (1..).zip(Boards::new(input.reader)) {
        let board = board.map_err(|fault| faults::blame(&input.name, fault))?;
        let plan = search(&planner, &board, case);
        if args.json {
            terminal::json_line(&mut out, &Line { case, plan: &plan })?;
        } else {
            show(&mut out, case, board, &plan, args)?;
        }
        // The next board may take a while.
        out.flush()?;
    }
    Ok(())
}

fn search(planner: &Planner, board: &Board, case: u64) -> Plan {
    let start = Instant::now();
    let mut bar = None;
    planner.plan_with_progress(board, |progress| {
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
    case: u64,
    mut board: Board,
    plan: &Plan,
    args: &Args,
) -> anyhow::Result<()> {
    if case > 1 {
        writeln!(out)?;
    }
    write!(out, "{HEADING}Case {case}:{HEADING:#} ")?;
    let Some(turns) = &plan.turns else {
        let limit = if plan.searched == args.max_turns {
            "--max-turns"
        } else {
            "--time-limit"
        };
        let depth = counted(plan.searched, "turn");
        return Ok(writeln!(
            out,
            "{MARK}no plan found{MARK:#}; searched in full up to {depth}. Raise {limit} to look for a longer one."
        )?);
    };
    writeln!(
        out,
        "the shortest plan takes {GOOD}{}{GOOD:#}.",
        counted(turns.len(), "turn")
    )?;
    for (number, turn) in (1..).zip(turns) {
        writeln!(
            out,
            "\nTurn {number}. {}",
            draw::labyrinth::describe(&board, turn)
        )?;
        draw::labyrinth::turn(out, &board, turn)?;
        board = board.play(turn, None)?;
    }
    Ok(())
}
