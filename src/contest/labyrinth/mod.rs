//! Labyrinth as a contest problem.

mod kinds;
mod simpler;

use std::io::{self, Write};

use super::bulk::{Backoff, answer_clean};
use super::generate::{Schedule, case_count};
use super::problem::{Job, Output, Problem};
use super::shrink::simpler_cases;
use super::validate::{Checker, Line};
use super::{Error, Kind, Reason};
use crate::labyrinth::clean::Layout;
use crate::labyrinth::format::{Band, GRAMMAR, answer};
use crate::labyrinth::{Board, Boards, Card};
use crate::random::Random;
use crate::text::{Done, Grammar, Vectors};

/// The statement's board.
const SIDE: u8 = 7;
const END: &str = "0 0 0 0\n";

pub(super) struct Labyrinth;

impl Problem for Labyrinth {
    fn name(&self) -> &'static str {
        "labyrinth"
    }

    fn sample(&self) -> &'static str {
        include_str!("../../../samples/labyrinth.txt")
    }

    fn grammar(&self) -> Grammar {
        GRAMMAR
    }

    fn solve(&self, job: Job, out: Output) -> Result<(), Error> {
        let mut boards = Boards::from_scanner(job.scanner);
        let mut backoff = Backoff::default();
        while let Some(board) = boards.next() {
            out.write_all(answer(board?.wins()).as_bytes())?;
            if backoff.is_due() {
                let mut run = (Done::default(), Ok(()));
                boards.scanner.lend(|pending, source| {
                    if let Some(layout) = Layout::learn(pending, Vectors::fastest()) {
                        run = answer_clean(
                            &layout,
                            (pending, source),
                            u64::MAX,
                            job.options.threads,
                            out,
                        );
                    }
                    run.0.lines
                })?;
                run.1?;
                boards.games += run.0.cases;
                backoff.record(run.0.cases);
            }
        }
        Ok(())
    }

    fn explain(
        &self,
        job: Job,
        each: &mut dyn FnMut(Reason) -> io::Result<()>,
    ) -> Result<(), Error> {
        for board in Boards::from_scanner(job.scanner) {
            let board = board?;
            let turn = board.winning_turn();
            each(Reason::Labyrinth(board, turn))?;
        }
        Ok(())
    }

    fn validate(&self, checker: &mut Checker) -> Option<()> {
        const HEADER: &str = "a game's four numbers or `0 0 0 0`";
        let mut line = checker.line(HEADER)?;
        loop {
            let fields = checker.fields(&line, 4, HEADER)?;
            if fields.iter().all(|field| &line.text[field.clone()] == "0") {
                return Some(());
            }
            for field in fields {
                checker.integer(&line, field, 1..=SIDE.into(), "a row or column");
            }
            for row in 0..=SIDE {
                let mut pending = Some(checker.line("a blank line")?);
                if let Some(blank) = pending.take_if(|line| line.text.trim().is_empty()) {
                    checker.fields(&blank, 0, "a blank line");
                } else if let Some(line) = &pending {
                    checker.fault(line, line.whole(), "a blank line must come before this one");
                }
                for band in Band::ALL {
                    let line = pending.take().or_else(|| checker.line("a line of cards"))?;
                    check_band(
                        checker,
                        &line,
                        band,
                        if row < SIDE { SIDE.into() } else { 1 },
                    )?;
                }
            }
            line = checker.line(HEADER)?;
            // The statement leaves open whether a blank line follows the spare.
            if line.text.is_empty() {
                line = checker.line(HEADER)?;
            }
        }
    }

    fn kinds(&self) -> Vec<Kind> {
        kinds::ALL
            .iter()
            .map(|kind| Kind {
                name: kind.name,
                about: kind.about,
                valid: true,
            })
            .collect()
    }

    fn generate(
        &self,
        kind: Option<usize>,
        count: Option<u64>,
        random: &mut Random,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let mut schedule = Schedule::new(kinds::ALL.map(|kind| kind.win), kind);
        for _ in 0..case_count(count)? {
            let (kind, win) = schedule.next(random);
            write!(out, "{}", kinds::ALL[kind].make(win, random))?;
        }
        Ok(out.write_all(END.as_bytes())?)
    }

    fn simpler(&self, input: &str) -> Box<dyn Iterator<Item = String>> {
        let boards = Boards::new(input.as_bytes())
            .map_while(Result::ok)
            .collect();
        let write =
            |boards: Vec<Board>| boards.iter().map(Board::to_string).collect::<String>() + END;
        Box::new(simpler_cases(boards, simpler::simpler).map(write))
    }
}

/// Gives up on a blank line, after which every line would be out of step.
fn check_band(checker: &mut Checker, line: &Line, band: Band, cards: usize) -> Option<()> {
    let what = if cards == 1 {
        "one line of the spare card"
    } else {
        "one line of 7 cards"
    };
    for field in checker.fields(line, cards, what).unwrap_or_default() {
        if band
            .read(line.text[field.clone()].as_bytes(), Card::BLANK)
            .is_none()
        {
            checker.fault(line, field, band.rule());
        }
    }
    (!line.text.is_empty()).then_some(())
}
