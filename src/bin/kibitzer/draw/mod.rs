//! Pictures for the terminal. Colour only ever repeats what a character already says.

pub mod jenga;
pub mod labyrinth;
pub mod wythoff;

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use kibitzer::contest::{Case, Reason};

pub const HEADING: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const MARK: Style = AnsiColor::Yellow.on_default().bold();
pub const FAINT: Style = Style::new().dimmed();

/// One of an input's cases, set off from the one before it.
pub fn case(out: &mut impl Write, case: &Case) -> io::Result<()> {
    if case.number > 1 {
        writeln!(out)?;
    }
    lone_case(out, case)
}

/// A contest case's answer and the reason for it.
pub fn lone_case(out: &mut impl Write, case: &Case) -> io::Result<()> {
    writeln!(
        out,
        "{HEADING}Case {}: {}{HEADING:#}",
        case.number,
        case.reason.answer()
    )?;
    match &case.reason {
        Reason::Labyrinth(board, turn) => labyrinth::explain(out, board, turn.as_ref()),
        Reason::Wythoff(position, analysis) => wythoff::explain(out, position, analysis),
        Reason::Jenga(replay) => jenga::explain(out, replay),
        _ => Ok(()),
    }
}

/// `1 turn`, `2 turns`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
