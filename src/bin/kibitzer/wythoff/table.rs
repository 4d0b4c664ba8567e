//! `kibitzer wythoff table`.

use std::io::{self, Write};
use std::path::PathBuf;

use kibitzer::wythoff::{WideSummary, WideTable};

use super::flags::{RuleArgs, computing, game_name, output_extension, size, tabulator};
use super::heat_map;
use crate::terminal::{FAINT, MARK};
use crate::{files, terminal};

/// The largest table that is printed in full.
const MAX_PRINTED: usize = 32;

#[derive(clap::Args)]
pub struct Args {
    /// The number of rows, and of columns. Up to 32 are printed; more are summed up
    #[arg(value_name = "N", allow_negative_numbers = true)]
    size: String,
    /// Write the table to a .csv, a .npy or, as a heat map, a .png
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The values of misère play, where the last player to move loses
    #[arg(long)]
    misere: bool,
    /// Print the summary as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rule: RuleArgs,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let (size, rule) = (size("N", &args.size)?, args.rule.rule()?);
    let (tabulator, name) = (tabulator(&rule, args.misere), game_name(&rule, args.misere));
    let output = |path| output_extension(path, &["csv", "npy", "png"]).map(|kind| (path, kind));
    let output = args.out.as_deref().map(output).transpose()?;
    let (bar, progress) = computing();
    let summary = match output {
        Some((path, "png")) => {
            let (plot, summary) = heat_map::draw(&tabulator, &rule, size, progress)?;
            let title = format!("Grundy values: {name}");
            files::write_whole(path, |file| plot.write(file, &title, "losing positions"))?;
            summary
        }
        Some((path, kind)) => {
            let table = tabulator.table(size, &progress)?;
            bar.set_message("writing");
            progress(0.0);
            files::write_whole(path, |file| match kind {
                "csv" => Ok(table.write_csv(file, progress)?),
                _ => Ok(table.write_npy(file, progress)?),
            })?;
            table.summary()
        }
        None if size <= MAX_PRINTED && !args.json => {
            let table = tabulator.table(size, progress)?;
            print(out, &table)?;
            table.summary()
        }
        None => tabulator.summary(size, progress)?,
    };
    bar.finish_and_clear();
    if args.json {
        return Ok(terminal::json_line(out, &summary)?);
    }
    let WideSummary { sum, max, .. } = summary;
    Ok(writeln!(
        out,
        "{name}, 0 <= x, y < {size}: sum {sum}, max {max}"
    )?)
}

fn print(out: &mut impl Write, table: &WideTable) -> io::Result<()> {
    let width = table.summary().max.to_string().len() + 1;
    write!(out, "{FAINT}x\\y")?;
    (0..table.size()).try_for_each(|y| write!(out, "{y:width$}"))?;
    writeln!(out, "{FAINT:#}")?;
    for x in 0..table.size() {
        write!(out, "{FAINT}{x:3}{FAINT:#}")?;
        table.row(x).try_for_each(|value| match value {
            0 => write!(out, "{MARK}{value:width$}{MARK:#}"),
            _ => write!(out, "{value:width$}"),
        })?;
        writeln!(out)?;
    }
    Ok(())
}
