//! `kibitzer notices`: the licences of the code in this program.

use std::process::ExitCode;

use crate::terminal;

/// `scripts/dist` generates the file, and sets the flag.
#[cfg(released)]
pub const TEXT: &str = include_str!(env!("KIBITZER_NOTICES"));

#[cfg(not(released))]
pub const TEXT: &str = concat!(
    "Kibitzer is offered under the MIT licence, which follows, or under Apache-2.0.\n\n",
    "This copy was built from source, so it lacks the notices of the code that it uses.\n",
    "To pass a copy on, build it with scripts/dist, which adds them.\n\n",
    include_str!("../../../LICENSE-MIT"),
);

pub fn run() -> anyhow::Result<ExitCode> {
    terminal::print(TEXT.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
