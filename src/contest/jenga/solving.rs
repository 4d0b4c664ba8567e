//! Answers Jenga input.

use std::io;

use super::Jenga;
use crate::contest::problem::{Job, Output, Solving};
use crate::contest::{Case, Error, Reason};
use crate::jenga::format::GRAMMAR;
use crate::jenga::{Game, Replay};
use crate::text::Grammar;

impl Solving for Jenga {
    fn grammar(&self) -> Grammar {
        GRAMMAR
    }

    fn answers(&self) -> &'static [&'static str] {
        &[
            "The tower never collapses",
            "The tower collapses after removing _",
            "The tower collapses after placing _",
        ]
    }

    fn solve(&self, job: Job, out: Output) -> Result<(), Error> {
        Ok(writeln!(out, "{}", replay(job)?.answer())?)
    }

    fn explain(
        &self,
        job: Job,
        each: &mut dyn FnMut(Case) -> io::Result<()>,
    ) -> Result<u64, Error> {
        let is_wanted = job.options.wants(1);
        let reason = Reason::Jenga(Box::new(replay(job)?));
        if is_wanted {
            each(Case { number: 1, reason })?;
        }
        Ok(1)
    }
}

fn replay(job: Job) -> Result<Replay, Error> {
    let replay = Replay::from_scanner(job.scanner, Game::default())?;
    replay.warnings().iter().cloned().for_each(job.warn);
    Ok(replay)
}
