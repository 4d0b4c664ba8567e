//! What the Wythoff commands share: the rule's flags, sizes, output names and progress.

use std::path::Path;

use anyhow::Context;
use indicatif::ProgressBar;
use kibitzer::wythoff::{Error, Natural, Rule, Tabulator};

use crate::terminal;

// Values here stay text until `run`, since clap would echo a bad one at any length.
#[derive(clap::Args)]
#[command(next_help_heading = "Rule")]
pub struct RuleArgs {
    /// The disc's moves: wythoff, nim, maharaja, r-wythoff:R, or none but the rides and leaps [default: wythoff]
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
pub fn quote(name: &str, text: &str) -> String {
    const SHOWN: usize = 40;
    let start: String = text.chars().take(SHOWN).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    // A path on Windows has backslashes.
    let escaped = start.escape_debug().to_string().replace(r"\\", r"\");
    format!("{name} `{escaped}{more}`")
}

/// Reads a size. One too large for a machine word becomes the largest, for its limit to refuse.
pub fn size(name: &str, text: &str) -> anyhow::Result<usize> {
    match text.parse::<Natural>() {
        Ok(number) => Ok(number
            .to_u64()
            .and_then(|n| n.try_into().ok())
            .unwrap_or(usize::MAX)),
        Err(Error::TooManyDigits) => Ok(usize::MAX),
        Err(error) => Err(error).context(quote(name, text)),
    }
}

/// Refuses an output name that cannot work before any time goes into the job. Gives the one of
/// `extensions` that it has.
pub fn output_extension<'a>(path: &Path, extensions: &[&'a str]) -> anyhow::Result<&'a str> {
    let name = quote("--out", &path.to_string_lossy());
    let given = path.extension().unwrap_or_default();
    let Some(extension) = extensions
        .iter()
        .find(|known| given.eq_ignore_ascii_case(known))
    else {
        let (last, others) = extensions.split_last().expect("some format");
        let others = match others {
            [] => String::new(),
            _ => format!(".{} or ", others.join(", .")),
        };
        anyhow::bail!("{name}: expected a name that ends in {others}.{last}");
    };
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    anyhow::ensure!(
        folder.is_none_or(Path::is_dir),
        "{name}: there is no such directory"
    );
    anyhow::ensure!(!path.is_dir(), "{name}: it is a directory");
    Ok(extension)
}

pub fn tabulator(rule: &Rule, misere: bool) -> Tabulator {
    Tabulator::new(rule.clone()).misere(misere)
}

/// The rule and the kind of play, for a caption.
pub fn game_name(rule: &Rule, misere: bool) -> String {
    format!("{rule}{}", if misere { ", misere" } else { "" })
}

/// A progress bar, and the function that tells it the share of the work done.
pub fn computing() -> (ProgressBar, impl Fn(f64)) {
    const STEPS: u64 = 1_000;
    let bar = terminal::progress(Some(STEPS)).with_message("computing");
    (bar.clone(), move |share| {
        bar.set_position((share * STEPS as f64) as u64)
    })
}
