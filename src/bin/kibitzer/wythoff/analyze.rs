//! `kibitzer wythoff analyze`.

use std::io::{self, Read, Write};

use anyhow::Context;
use kibitzer::wythoff::{Analysis, Position, Solver};

use super::{RuleArgs, quote};
use crate::draw::{counted, wythoff as draw};
use crate::terminal;

const MAX_INPUT_MEBIBYTES: u64 = 16;

#[derive(clap::Args)]
pub struct Args {
    /// Each board's disc. A lone `-` reads them from standard input, which suits long numbers
    #[arg(value_name = "X,Y", required = true)]
    discs: Vec<String>,
    /// The last player to move loses
    #[arg(long)]
    misere: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rule: RuleArgs,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let mut solver = Solver::new(args.rule.rule()?);
    let position = match args.discs.as_slice() {
        [dash] if dash == "-" => position(&standard_input()?)?,
        discs => position(&discs.join(" "))?,
    };
    let spinner = terminal::progress(None).with_message("analyzing");
    let analysis = match args.misere {
        true => solver.analyze_misere(&position)?,
        false => solver.analyze(&position)?,
    };
    drop(spinner);
    match args.json {
        true => terminal::json_line(out, &analysis)?,
        false => show(out, &position, &analysis, args.misere)?,
    }
    Ok(())
}

fn standard_input() -> anyhow::Result<String> {
    let (limit, mut bytes) = (MAX_INPUT_MEBIBYTES << 20, Vec::new());
    io::stdin()
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .context("cannot read <stdin>")?;
    anyhow::ensure!(
        bytes.len() as u64 <= limit,
        "<stdin> is past the limit of {MAX_INPUT_MEBIBYTES} MiB for one position"
    );
    Ok(String::from_utf8_lossy(&bytes)
        .trim_start_matches('\u{feff}')
        .to_owned())
}

/// Reads discs, also when they are written `(3, 5)`.
fn position(text: &str) -> anyhow::Result<Position> {
    let mut joined = String::with_capacity(text.len());
    for piece in text.split(',') {
        joined.extend([piece.trim(), ","]);
    }
    joined.pop();
    if !text.contains(',') {
        // The contest's form: x1 y1 x2 y2 ...
        let numbers = text.split_whitespace().zip([",", " "].into_iter().cycle());
        joined = numbers.flat_map(|(number, gap)| [number, gap]).collect();
        joined.pop();
    }
    let words = joined.split_whitespace().take(Position::MAX_BOARDS + 1);
    let discs = words.zip(1..).map(|(word, board): (&str, usize)| {
        let bare = word
            .strip_prefix('(')
            .and_then(|rest| rest.strip_suffix(')'))
            .unwrap_or(word);
        bare.parse()
            .with_context(|| quote(&format!("board {board},"), word))
    });
    Ok(Position::new(discs.collect::<anyhow::Result<_>>()?)?)
}

fn show(
    out: &mut impl Write,
    position: &Position,
    analysis: &Analysis,
    misere: bool,
) -> io::Result<()> {
    draw::values(out, position, analysis)?;
    match (misere, analysis.win && analysis.moves.is_empty()) {
        (false, _) => draw::verdict(out, analysis)?,
        (true, false) => writeln!(out, "{} in misère play.", draw::outcome(analysis.win))?,
        (true, true) => writeln!(
            out,
            "{}: the other has made the last move.",
            draw::outcome(true)
        )?,
    }
    if !analysis.moves.is_empty() {
        writeln!(out, "{}:", counted(analysis.moves.len(), "winning move"))?;
    }
    analysis.moves.iter().try_for_each(|winning| {
        write!(out, "  ")?;
        match misere {
            true => writeln!(out, "{}", draw::played(winning)),
            false => draw::winning_move(out, winning, analysis),
        }
    })
}
