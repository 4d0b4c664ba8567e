//! How to read and answer an input.

use super::Game;
use crate::Stop;
use crate::wythoff::Rule;

/// How to read an input. Start from the default and set fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The game, or `None` to work it out from the content.
    pub game: Option<Game>,
    /// Make every warning an error: a move that breaks the rules, or text with a second reading.
    pub strict: bool,
    /// The most threads to use; 0 picks a number for this machine. Answers do not depend on it.
    pub threads: usize,
    /// The discs' moves, or `None` for the statement's. With any game but Wythoff it is an error.
    pub rule: Option<Rule>,
    /// Answer only this case, counted from 1. The others are still read, but not solved.
    pub case: Option<u64>,
    /// Ends the job early, with an error.
    pub stop: Stop,
    /// Tells how many bytes are free, in place of the system. A sum that needs more is refused.
    pub memory: Option<fn() -> u64>,
    /// Leave a lone Wythoff board's value out of its reason, if that would take seconds.
    pub(crate) is_hurried: bool,
}

impl Options {
    pub(super) fn wants(&self, case: u64) -> bool {
        self.case.is_none_or(|wanted| wanted == case)
    }
}
