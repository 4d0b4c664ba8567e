//! How to read and answer an input.

use super::Game;
use crate::wythoff::Rule;

/// How to read an input. Start from the default and set fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The game, or `None` to work it out from the content.
    pub game: Option<Game>,
    /// Refuse a move that breaks the rules, rather than play it with a warning.
    pub strict: bool,
    /// The most threads to use; 0 picks a number for this machine. Answers do not depend on it.
    pub threads: usize,
    /// The discs' moves, or `None` for the statement's. With any game but Wythoff it is an error.
    pub rule: Option<Rule>,
}
