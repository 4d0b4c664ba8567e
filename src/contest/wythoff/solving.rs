//! Answers Wythoff input.

use std::io::{self, Read};

use super::Wythoff;
use crate::contest::bulk::Bulk;
use crate::contest::problem::{Job, Output, Solving};
use crate::contest::{Case, Error, Options, Reason};
use crate::cpu::Vectors;
use crate::text::Grammar;
use crate::wythoff::fast_reader::Lines;
use crate::wythoff::format::{GRAMMAR, answer};
use crate::wythoff::method::takes_large_sweep;
use crate::wythoff::{Position, Positions, Rule, Solver};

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
        let mut bulk = Bulk::new(job.options.threads);
        let mut gap = "";
        while let Some(position) = positions.next() {
            let mut write = |win| {
                out.write_all(std::mem::replace(&mut gap, " ").as_bytes())?;
                out.write_all(answer(win).as_bytes())
            };
            let position = position?;
            if takes_large_sweep(solver.rule(), position.discs()) {
                let wins = in_one_sweep(position, &mut positions, &mut solver)?;
                wins.into_iter().try_for_each(write)?;
                continue;
            }
            let win = solver.wins(&position);
            write(win.map_err(|complaint| positions.locate(&complaint))?)?;
            if let Some((boards, ahead @ FEW..)) = positions.lines_ahead()
                && *solver.rule() == Rule::WYTHOFF
            {
                let lines = |ahead: &[u8]| Lines::like(ahead, boards, Vectors::fastest());
                let answered = bulk.answer(&mut positions.scanner, lines, ahead, out)?;
                positions.skip_ahead(answered);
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
                let analysis = match job.options.is_hurried && position.discs().len() == 1 {
                    true => solver.analyze_quickly(&position, false),
                    false => solver.certify(&position),
                };
                let mut analysis = analysis.map_err(|complaint| positions.locate(&complaint))?;
                analysis.moves.truncate(1);
                let reason = Reason::Wythoff(position, analysis);
                each(Case { number, reason })?;
            }
        }
        positions.scanner.warnings.into_iter().for_each(job.warn);
        Ok(number)
    }
}

fn solver(options: &Options) -> Solver {
    let solver = Solver::new(options.rule.clone().unwrap_or_default());
    let solver = solver.threads(options.threads).stop(options.stop.clone());
    options.memory.into_iter().fold(solver, Solver::memory)
}

/// Answers `first` and many positions after it, for the price of one sweep.
fn in_one_sweep(
    first: Position,
    positions: &mut Positions<impl Read>,
    solver: &mut Solver,
) -> Result<Vec<bool>, Error> {
    const MAX_DISCS: usize = 100_000;
    let mut discs = first.discs().to_vec();
    let mut batch = vec![(first, positions.places.clone())];
    while discs.len() < MAX_DISCS
        && let Some(position) = positions.next().transpose()?
    {
        discs.extend_from_slice(position.discs());
        batch.push((position, positions.places.clone()));
    }
    // If this fails, the position at fault fails again below, where its place is known.
    let _ = solver.grundies(&discs);
    let wins = batch.into_iter().map(|(position, places)| {
        positions.places = places;
        let win = solver.wins(&position);
        Ok(win.map_err(|complaint| positions.locate(&complaint))?)
    });
    wins.collect()
}
