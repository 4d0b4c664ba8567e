//! `kibitzer wythoff analyze`.

use std::io::Write;

use anyhow::Context;
use kibitzer::wythoff::{Error, Position, Rule, Solver};

use super::flags::{RuleArgs, quote};
use crate::{faults, files, terminal};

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
        [dash] if dash == "-" => standard_input()?,
        discs => position(&discs.join(" "))?,
    };
    let spinner = terminal::progress(None).with_message("analyzing");
    let mut analysis = solver.analyze_quickly(&position, args.misere)?;
    drop(spinner);
    if !args.json {
        write!(out, "{}", analysis.picture(&position).coloured(true))?;
        write!(out, "{}", analysis.verdict(args.misere).coloured(true))?;
        out.flush()?;
    }
    // A lone board's verdict is known at once, and its value may take seconds.
    if analysis.grundy.is_none() && *solver.rule() == Rule::WYTHOFF {
        let spinner = terminal::progress(None).with_message("working out the board's value");
        match solver.grundy(&position.discs()[0]) {
            Ok(value) => {
                (analysis.grundy, analysis.nim_sum) = (Some(vec![value.clone()]), Some(value))
            }
            Err(Error::OutOfReach { .. }) => {}
            Err(error) => terminal::warn(format_args!("the board's value is left out: {error}")),
        }
        drop(spinner);
        if !args.json {
            write!(out, "{}", analysis.picture(&position).coloured(true))?;
        }
    }
    if args.json {
        terminal::json_line(out, &analysis)?;
    }
    Ok(())
}

fn standard_input() -> anyhow::Result<Position> {
    let input = files::open(None)?;
    let (position, warnings) =
        Position::read(input.reader).map_err(|fault| faults::blame(&input.name, fault))?;
    for warning in warnings {
        faults::warn(faults::blame(&input.name, warning));
    }
    Ok(position)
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
    let position = Position::new(discs.collect::<anyhow::Result<_>>()?)?;
    // A number with its thousands marked never starts with 0.
    if !joined.split_whitespace().any(|disc| disc.starts_with('0')) {
        // The discs are well formed, so what the reader refuses is only a warning here.
        let read = Position::read(text.as_bytes());
        for doubt in read.map_or_else(|refusal| vec![refusal], |(_, warnings)| warnings) {
            terminal::warn(format_args!("{}", doubt.cause()));
        }
    }
    Ok(position)
}
