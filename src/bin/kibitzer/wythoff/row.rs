//! `kibitzer wythoff row`.

use std::io::Write;

use kibitzer::wythoff::Row;

use super::size;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// Which row of Wythoff's table, from 0
    #[arg(value_name = "X", allow_negative_numbers = true)]
    row: String,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let spinner = terminal::progress(None).with_message("running to a repeated state");
    let found = Row::new(size("X", &args.row)?)?;
    drop(spinner);
    if args.json {
        return Ok(terminal::json_line(out, &found)?);
    }
    let Row {
        row,
        preperiod,
        period,
        same_state: [first, second],
        ..
    } = found;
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
    )?;
    Ok(())
}
