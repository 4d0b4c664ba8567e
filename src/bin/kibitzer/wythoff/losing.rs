//! `kibitzer wythoff losing`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use indicatif::ProgressBar;

use kibitzer::text::counted;

use super::flags::{RuleArgs, game_name, output_extension, size, tabulator};
use super::plot::Plot;
use crate::{files, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// List the positions with x + y up to this
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    max_sum: String,
    /// List the squares of this Grundy value. The losing ones have 0
    #[arg(
        long,
        value_name = "K",
        default_value = "0",
        allow_negative_numbers = true
    )]
    value: String,
    /// The last player to move loses
    #[arg(long)]
    misere: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Plot the squares and their mirrors in a .png, in place of the lines
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    rule: RuleArgs,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let (max_sum, value) = (
        size("--max-sum", &args.max_sum)?,
        size("--value", &args.value)?,
    );
    anyhow::ensure!(
        value <= u32::MAX as usize,
        "--value is past the limit of {}",
        u32::MAX
    );
    let rule = args.rule.rule()?;
    args.out
        .as_deref()
        .map(|path| output_extension(path, &["png"]))
        .transpose()?;
    let pairs = tabulator(&rule, args.misere).pairs(value as u64, max_sum as u64)?;
    let mut plot = args.out.as_ref().map(|path| (path, Plot::new(max_sum + 1)));
    let is_listed = args.json || plot.is_none();
    // On a terminal the lines show the progress, and a bar would cut through them.
    let bar = match is_listed && io::stdout().is_terminal() {
        true => ProgressBar::hidden(),
        false => terminal::progress(Some(max_sum as u64 / 2)).with_message("listing"),
    };
    // There may be gigabytes of pairs, so JSON too is written as they come.
    if args.json {
        let misere = args.misere;
        write!(
            out,
            r#"{{"rule":"{rule}","misere":{misere},"value":{value},"max_sum":{max_sum},"pairs":["#
        )?;
    }
    let (mut digits, mut count) = (itoa::Buffer::new(), 0_usize);
    for (x, y) in pairs {
        if is_listed {
            let (start, [middle, end]) = match args.json {
                true => (if count == 0 { "[" } else { ",[" }, *b",]"),
                false => ("", *b" \n"),
            };
            out.write_all(start.as_bytes())?;
            for (number, end) in [(x, middle), (y, end)] {
                out.write_all(digits.format(number).as_bytes())?;
                out.write_all(&[end])?;
            }
        }
        if let Some((_, plot)) = &mut plot {
            plot.mark_pair(x as usize, y as usize);
        }
        if count % 4096 == 0 {
            bar.set_position(x);
        }
        count += 1;
    }
    drop(bar);
    if args.json {
        writeln!(out, "]}}")?;
    }
    if let Some((path, plot)) = plot {
        let title = format!("{}, x + y <= {max_sum}", game_name(&rule, args.misere));
        let marked = match value {
            0 => "losing positions".to_owned(),
            _ => format!("squares of value {value}"),
        };
        files::write_whole(path, |file| plot.write(file, &title, &marked))?;
        if !is_listed {
            writeln!(out, "{title}: {} of value {value}", counted(count, "pair"))?;
        }
    }
    Ok(())
}
