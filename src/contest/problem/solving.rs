//! Reading and answering a problem's input.

use std::io::{self, Read, Write};

use crate::contest::{Case, Error, Options};
use crate::text::{self, Grammar, Scanner};

/// One input on its way to being answered.
pub(in crate::contest) struct Job<'a> {
    /// At the very start of the input, heading and all.
    pub scanner: Scanner<&'a mut (dyn Read + Send)>,
    pub options: &'a Options,
    pub warn: &'a mut dyn FnMut(text::Error),
}

pub(in crate::contest) type Output<'a> = &'a mut (dyn Write + Send);

pub(in crate::contest) trait Solving {
    /// How to know this game's input.
    fn grammar(&self) -> Grammar;

    /// Every form that a case's answer can take, with `_` for a last word that varies.
    fn answers(&self) -> &'static [&'static str];

    /// Writes what the judge expects.
    fn solve(&self, job: Job, out: Output) -> Result<(), Error>;

    /// Hands on each case that the options want, in order, and tells how many there are in all.
    fn explain(&self, job: Job, each: &mut dyn FnMut(Case) -> io::Result<()>)
    -> Result<u64, Error>;
}
