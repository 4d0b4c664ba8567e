//! Answers Wythoff input.

use std::io;

use super::{VALUES, Wythoff};
use crate::contest::bulk::{Backoff, answer_fast};
use crate::contest::problem::{Job, Output, Solving};
use crate::contest::{Case, Error, Options, Reason};
use crate::cpu::Vectors;
use crate::text::{Done, Grammar};
use crate::wythoff::fast_reader::Lines;
use crate::wythoff::format::{GRAMMAR, answer};
use crate::wythoff::{Positions, Rule, Solver};

impl Solving for Wythoff {
    fn grammar(&self) -> Grammar {
        GRAMMAR
    }

    fn answers(&self) -> &'static [&'static str] {
        const { &[answer(true), answer(false)] }
    }

    fn solve(&self, job: Job, out: Output) -> Result<(), Error> {
        /// Fewer lines than this do not repay the fast reader's table.
        const FEW: u64 = 32;
        let mut positions = Positions::from_scanner(job.scanner);
        let mut solver = solver(job.options);
        let mut backoff = Backoff::default();
        let mut gap = "";
        while let Some(position) = positions.next() {
            let win = solver
                .wins(&position?)
                .map_err(|complaint| positions.locate(&complaint))?;
            out.write_all(std::mem::replace(&mut gap, " ").as_bytes())?;
            out.write_all(answer(win).as_bytes())?;
            if let Some((boards, ahead @ FEW..)) = positions.lines_ahead()
                && *solver.rule() == Rule::WYTHOFF
                && backoff.is_due()
            {
                let lines = Lines {
                    values: &VALUES,
                    boards,
                    vectors: Vectors::fastest(),
                };
                let mut run = (Done::default(), Ok(()));
                positions.scanner.lend(|pending, source| {
                    run = answer_fast(&lines, (pending, source), ahead, job.options.threads, out);
                    run.0.lines
                })?;
                run.1?;
                positions.skip_ahead(run.0.cases);
                backoff.record(run.0.cases);
            }
        }
        positions.scanner.warnings.into_iter().for_each(job.warn);
        Ok(out.write_all(b"\n")?)
    }

    fn explain(
        &self,
        job: Job,
        each: &mut dyn FnMut(Case) -> io::Result<()>,
    ) -> Result<u64, Error> {
        let mut number = 0;
        let mut positions = Positions::from_scanner(job.scanner);
        let mut solver = solver(job.options);
        while let Some(position) = positions.next() {
            let position = position?;
            number += 1;
            if job.options.wants(number) {
                let analysis = solver
                    .certify(&position)
                    .map_err(|complaint| positions.locate(&complaint))?;
                let reason = Reason::Wythoff(position, analysis);
                each(Case { number, reason })?;
            }
        }
        positions.scanner.warnings.into_iter().for_each(job.warn);
        Ok(number)
    }
}

fn solver(options: &Options) -> Solver {
    Solver::new(options.rule.clone().unwrap_or_default())
        .threads(options.threads)
        .stop(options.stop.clone())
}
