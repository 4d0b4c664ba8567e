//! A fault in the input, with its place and the text around it.

use std::ops::Range;

/// Characters of the offending line that are kept on each side of the fault, and of the fault.
const CONTEXT: usize = 60;

/// Something wrong with an input: where it is and why. None of its text holds a control character.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {}", .0.line, .0.column, .0.cause)]
pub struct Error(Box<Detail>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Detail {
    line: u64,
    column: u64,
    cause: String,
    excerpt: Option<(String, Range<usize>)>,
    asks_for_format: bool,
}

impl Error {
    pub(crate) fn new(line: u64, column: u64, cause: impl Into<String>) -> Self {
        let cause = cause.into().chars().map(printable).collect();
        Self(Box::new(Detail {
            line,
            column,
            cause,
            excerpt: None,
            asks_for_format: false,
        }))
    }

    /// Adds the offending line, given as the text before, at and after the fault.
    pub(crate) fn showing(mut self, before: &str, fault: &str, after: &str) -> Self {
        let surplus = before.chars().count().saturating_sub(CONTEXT);
        let mut text = String::from(if surplus > 0 { "…" } else { "" });
        text.extend(before.chars().skip(surplus).map(printable));
        let start = text.len();
        text.extend(fault.chars().take(CONTEXT).map(printable));
        let end = text.len();
        let mut rest = fault.chars().skip(CONTEXT).chain(after.chars());
        text.extend(rest.by_ref().take(CONTEXT).map(printable));
        text.extend(rest.next().map(|_| '…'));
        self.0.excerpt = Some((text, start..end));
        self
    }

    /// The same place with another cause, for a fault that shows only much later.
    pub(crate) fn because(&self, cause: impl Into<String>) -> Self {
        let mut error = Self::new(self.0.line, self.0.column, cause);
        error.0.excerpt.clone_from(&self.0.excerpt);
        error
    }

    pub(crate) fn asking_for_format(mut self) -> Self {
        self.0.asks_for_format = true;
        self
    }

    /// Whether the cause ends by asking which format was meant. A front can add how to say so.
    pub fn asks_for_format(&self) -> bool {
        self.0.asks_for_format
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.0.column
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The offending line, cut short if it is long, and the bytes of it that are at fault.
    pub fn excerpt(&self) -> Option<(&str, Range<usize>)> {
        let (text, fault) = self.0.excerpt.as_ref()?;
        Some((text, fault.clone()))
    }
}

/// Replaces what could steer a terminal: control characters and changes of writing direction.
pub(crate) fn printable(character: char) -> char {
    match character {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    }
}
