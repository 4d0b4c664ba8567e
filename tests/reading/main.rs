//! What the reader reports, and the checking of somebody's answers.

mod board;
mod check;
#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
#[path = "../common/mod.rs"]
mod common;
mod layouts;
mod stray_case;
mod warnings;

use kibitzer::contest::{self, Options};
use kibitzer::text;

fn placed(fault: &text::Error) -> String {
    format!("{}:{}: {}", fault.line(), fault.column(), fault.cause())
}

/// The answer and the warnings, or the error. Each is `line:column: cause`.
fn read_with(options: &Options, input: &str) -> Result<(String, Vec<String>), String> {
    let (mut answer, mut warnings) = (Vec::new(), Vec::new());
    let warn = |warning| warnings.push(placed(&warning));
    match contest::solve(input.as_bytes(), &mut answer, options, warn) {
        Ok(_) => Ok((String::from_utf8(answer).unwrap(), warnings)),
        Err(contest::Error::Input(fault)) => Err(placed(&fault)),
        Err(other) => Err(other.to_string()),
    }
}

fn read(input: &str) -> Result<(String, Vec<String>), String> {
    read_with(&Options::default(), input)
}
