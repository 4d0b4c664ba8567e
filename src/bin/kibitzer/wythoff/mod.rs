//! `kibitzer wythoff`.

mod analyze;
mod canvas;
mod heat_map;
mod losing;
mod row;
mod table;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Context;
use kibitzer::wythoff::{Error, Natural, Rule};

use crate::terminal;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// The outcome and every winning move of a sum of boards
    #[command(after_help = "Example:\n  kibitzer wythoff analyze 4,39 87,44 11,50")]
    Analyze(analyze::Args),
    /// The Grundy values G(x, y) for 0 <= x, y < N
    #[command(after_help = "Example:\n  kibitzer wythoff table 1000 --out values.png")]
    Table(table::Args),
    /// The losing positions, as lines "x y" with x <= y, by rising x
    #[command(after_help = "Example:\n  kibitzer wythoff losing --max-sum 100 --ride 1,2")]
    Losing(losing::Args),
    /// The least preperiod and period of a row of Grundy values, proved
    #[command(after_help = "Example:\n  kibitzer wythoff row 23")]
    Row(row::Args),
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    let mut out = terminal::stdout();
    match command {
        Command::Analyze(args) => analyze::run(&args, &mut out)?,
        Command::Table(args) => table::run(&args, &mut out)?,
        Command::Losing(args) => losing::run(&args, &mut out)?,
        Command::Row(args) => row::run(&args, &mut out)?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

// Values here stay text until `run`, since clap would echo a bad one at any length.
#[derive(clap::Args)]
#[command(next_help_heading = "Rule")]
pub struct RuleArgs {
    /// The disc's moves: wythoff, nim, maharaja or r-wythoff:R [default: wythoff]
    #[arg(long)]
    rule: Option<String>,
    /// Add every multiple of this step, and of its mirror
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    ride: Vec<String>,
    /// Add this step, and its mirror
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    leap: Vec<String>,
}

impl RuleArgs {
    /// The rule that the flags make, or `None` if none of them was given.
    pub fn given(&self) -> anyhow::Result<Option<Rule>> {
        if self.rule.is_none() && self.ride.is_empty() && self.leap.is_empty() {
            return Ok(None);
        }
        let base = self.rule.as_deref().unwrap_or("wythoff");
        let mut rule: Rule = base.parse().with_context(|| quote("--rule", base))?;
        for text in &self.ride {
            let added = text.parse().and_then(|step| rule.with_ride(step));
            rule = added.with_context(|| quote("--ride", text))?;
        }
        for text in &self.leap {
            let added = text.parse().and_then(|step| rule.with_leap(step));
            rule = added.with_context(|| quote("--leap", text))?;
        }
        Ok(Some(rule))
    }

    /// The same, with Wythoff's for none.
    pub fn rule(&self) -> anyhow::Result<Rule> {
        Ok(self.given()?.unwrap_or_default())
    }
}

/// Names an argument in a message, with no more than the start of its text.
fn quote(name: &str, text: &str) -> String {
    const SHOWN: usize = 40;
    let start: String = text.chars().take(SHOWN).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("{name} `{}{more}`", start.escape_debug())
}

/// Reads a size. One too large for a machine word becomes the largest, for its limit to refuse.
fn size(name: &str, text: &str) -> anyhow::Result<usize> {
    match text.parse::<Natural>() {
        Ok(number) => Ok(number
            .to_u64()
            .and_then(|n| n.try_into().ok())
            .unwrap_or(usize::MAX)),
        Err(Error::TooManyDigits) => Ok(usize::MAX),
        Err(error) => Err(error).context(quote(name, text)),
    }
}
