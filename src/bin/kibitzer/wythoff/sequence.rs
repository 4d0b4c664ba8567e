//! `kibitzer wythoff sequence`.

use std::io::Write;

use anyhow::Context;

use super::flags::{RuleArgs, computing, quote, size, tabulator};

#[derive(clap::Args)]
pub struct Args {
    /// `row:X` for G(X, n), or `diagonal` for G(n, n)
    #[arg(value_name = "row:X|diagonal")]
    sequence: String,
    /// How many terms, from n = 0
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: String,
    /// The values of misère play, where the last player to move loses
    #[arg(long)]
    misere: bool,
    #[command(flatten)]
    rule: RuleArgs,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let sequence = args
        .sequence
        .parse()
        .with_context(|| quote("the sequence", &args.sequence))?;
    let (count, rule) = (size("--count", &args.count)?, args.rule.rule()?);
    let (bar, progress) = computing();
    let values = tabulator(&rule, args.misere).sequence(sequence, count, progress)?;
    bar.finish_and_clear();
    for (n, value) in values.iter().enumerate() {
        writeln!(out, "{n} {value}")?;
    }
    Ok(())
}
