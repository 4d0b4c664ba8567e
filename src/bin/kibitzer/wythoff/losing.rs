//! `kibitzer wythoff losing`.

use std::io::{self, IsTerminal, Write};

use indicatif::ProgressBar;
use kibitzer::wythoff::LosingPairs;

use super::{RuleArgs, size};
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// List the positions with x + y up to this
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    max_sum: String,
    #[command(flatten)]
    rule: RuleArgs,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let max_sum = size("--max-sum", &args.max_sum)? as u64;
    let pairs = LosingPairs::new(&args.rule.rule()?, max_sum)?;
    // On a terminal the lines show the progress, and a bar would cut through them.
    let bar = match io::stdout().is_terminal() {
        true => ProgressBar::hidden(),
        false => terminal::progress(Some(max_sum / 2)).with_message("losing positions"),
    };
    let mut digits = itoa::Buffer::new();
    for (count, (x, y)) in pairs.enumerate() {
        for (number, end) in [(x, b" "), (y, b"\n")] {
            out.write_all(digits.format(number).as_bytes())?;
            out.write_all(end)?;
        }
        if count % 4096 == 0 {
            bar.set_position(x);
        }
    }
    Ok(())
}
