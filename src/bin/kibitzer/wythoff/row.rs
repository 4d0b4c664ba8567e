//! `kibitzer wythoff row`.

use std::io::{self, Write};

use kibitzer::wythoff::{Row, Rule, Sequence, WideTable};
use serde::Serialize;

use super::flags::{RuleArgs, size, tabulator};
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// Which row of the table, from 0
    #[arg(value_name = "X", allow_negative_numbers = true)]
    row: String,
    /// How many values to show
    #[arg(
        long,
        value_name = "N",
        default_value = "24",
        allow_negative_numbers = true
    )]
    count: String,
    /// The values of misère play, where the last player to move loses
    #[arg(long)]
    misere: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rule: RuleArgs,
}

/// A period that is not proved is null.
#[derive(Serialize)]
struct Report {
    row: usize,
    preperiod: Option<usize>,
    period: Option<usize>,
    same_state: Option<[usize; 2]>,
    values: Vec<u32>,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let (row, count, rule) = (
        size("X", &args.row)?,
        size("--count", &args.count)?,
        args.rule.rule()?,
    );
    let tabulator = tabulator(&rule, args.misere);
    let spinner = terminal::progress(None).with_message("running to a repeated state");
    let values = tabulator.sequence(Sequence::Row(row), count, |_| {})?;
    let found = tabulator.period(row)?;
    drop(spinner);
    if args.json {
        let report = Report {
            row,
            preperiod: found.map(|found| found.preperiod),
            period: found.map(|found| found.period),
            same_state: found.map(|found| found.same_state),
            values,
        };
        return Ok(terminal::json_line(out, &report)?);
    }
    show_period(out, row, found, &rule)?;
    write!(out, "Values:")?;
    values
        .iter()
        .try_for_each(|value| write!(out, " {value}"))?;
    Ok(writeln!(out, " ...")?)
}

fn show_period(
    out: &mut impl Write,
    row: usize,
    found: Option<Row>,
    rule: &Rule,
) -> io::Result<()> {
    let Some(Row {
        preperiod,
        period,
        same_state: [first, second],
        ..
    }) = found
    else {
        let reason = match rule.has_rook() {
            true => format!("no state repeats within {} columns", WideTable::MAX_SIZE),
            false => "the proof needs the rook's moves".to_owned(),
        };
        return writeln!(out, "Row {row}: no period is proved, as {reason}.");
    };
    writeln!(
        out,
        "Row {row}: preperiod {preperiod}, period {period}, both the least."
    )?;
    writeln!(
        out,
        "G({row}, y + {period}) = G({row}, y) + {period} for every y >= {preperiod}."
    )?;
    writeln!(
        out,
        "Proof: the machine for rows 0 to {row} has the same state at columns {first} and {second}."
    )
}
