//! What a game provides in order to be a contest problem.

use std::io::{self, Read, Write};

use super::validate::Checker;
use super::{Error, Kind, Options, Reason};
use crate::random::Random;
use crate::text::{self, Grammar, Scanner};

/// One input on its way to being answered.
pub(super) struct Job<'a> {
    /// At the very start of the input, heading and all.
    pub scanner: Scanner<&'a mut (dyn Read + Send)>,
    pub options: &'a Options,
    pub warn: &'a mut dyn FnMut(text::Error),
}

pub(super) type Output<'a> = &'a mut (dyn Write + Send);

pub(super) trait Problem: Sync {
    fn name(&self) -> &'static str;

    fn sample(&self) -> &'static str;

    /// How to know this game's input.
    fn grammar(&self) -> Grammar;

    /// Writes what the judge expects.
    fn solve(&self, job: Job, out: Output) -> Result<(), Error>;

    /// Hands on the reason for each case's answer, in order.
    fn explain(
        &self,
        job: Job,
        each: &mut dyn FnMut(Reason) -> io::Result<()>,
    ) -> Result<(), Error>;

    /// Reports every departure from the statement, up to where the input should end.
    /// Returning `None` gives up after a fault that leaves the rest meaningless.
    fn validate(&self, checker: &mut Checker) -> Option<()>;

    fn kinds(&self) -> Vec<Kind>;

    /// Writes one input. `kind` is an index into [`kinds`](Self::kinds), or `None` for a mix of
    /// the valid ones. A `count` that cannot be met is refused before anything is written.
    fn generate(
        &self,
        kind: Option<usize>,
        count: Option<u64>,
        random: &mut Random,
        out: &mut dyn Write,
    ) -> Result<(), Error>;

    /// Inputs that are strictly simpler than `input`, the boldest first. They need not be valid.
    fn simpler(&self, input: &str) -> Box<dyn Iterator<Item = String>>;
}
