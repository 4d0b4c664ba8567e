//! Sums of Wythoff's game as a contest problem.

mod kinds;
mod simpler;

use std::io::{self, Write};
use std::sync::LazyLock;

use super::bulk::{Backoff, answer_clean};
use super::generate::{Schedule, case_count};
use super::problem::{Job, Output, Problem};
use super::shrink::simpler_cases;
use super::validate::Checker;
use super::{Error, Kind, Reason};
use crate::random::Random;
use crate::text::{Done, Grammar, Vectors};
use crate::wythoff::clean::{Lines, SmallValues};
use crate::wythoff::format::{BOARDS, GRAMMAR};
use crate::wythoff::{Positions, Solver};

/// The statement's largest coordinate.
const TOP: u8 = 100;

/// A position within the statement's ranges, as `[x, y]` for each board.
type Discs = [[u8; 2]; BOARDS];

static VALUES: LazyLock<SmallValues> = LazyLock::new(|| {
    SmallValues::new(&mut Solver::default()).expect("a table this small is within every limit")
});

pub(super) struct Wythoff;

pub(super) const fn answer(win: bool) -> &'static str {
    if win { "W" } else { "L" }
}

impl Problem for Wythoff {
    fn name(&self) -> &'static str {
        "wythoff"
    }

    fn sample(&self) -> &'static str {
        include_str!("../../../samples/wythoff.txt")
    }

    fn grammar(&self) -> Grammar {
        GRAMMAR
    }

    fn solve(&self, job: Job, out: Output) -> Result<(), Error> {
        /// Fewer lines than this do not repay the fast reader's table.
        const FEW: u64 = 32;
        let mut positions = Positions::from_scanner(job.scanner);
        let mut solver = Solver::default().threads(job.options.threads);
        let mut backoff = Backoff::default();
        let mut gap = "";
        while let Some(position) = positions.next() {
            let win = solver
                .wins(&position?)
                .map_err(|complaint| positions.locate(&complaint))?;
            out.write_all(std::mem::replace(&mut gap, " ").as_bytes())?;
            out.write_all(answer(win).as_bytes())?;
            if let Some((boards, ahead @ FEW..)) = positions.lines_ahead()
                && backoff.is_due()
            {
                let lines = Lines {
                    values: &VALUES,
                    boards,
                    vectors: Vectors::fastest(),
                };
                let mut run = (Done::default(), Ok(()));
                positions.scanner.lend(|pending, source| {
                    run = answer_clean(&lines, (pending, source), ahead, job.options.threads, out);
                    run.0.lines
                })?;
                run.1?;
                positions.skip_ahead(run.0.cases);
                backoff.record(run.0.cases);
            }
        }
        Ok(out.write_all(b"\n")?)
    }

    fn explain(
        &self,
        job: Job,
        each: &mut dyn FnMut(Reason) -> io::Result<()>,
    ) -> Result<(), Error> {
        let mut positions = Positions::from_scanner(job.scanner);
        let mut solver = Solver::default().threads(job.options.threads);
        while let Some(position) = positions.next() {
            let position = position?;
            let analysis = solver
                .certify(&position)
                .map_err(|complaint| positions.locate(&complaint))?;
            each(Reason::Wythoff(position, analysis))?;
        }
        Ok(())
    }

    fn validate(&self, checker: &mut Checker) -> Option<()> {
        let count = checker.count("positions")?;
        for position in 1..=count {
            let line = checker.line(format_args!("position {position} of {count}"))?;
            for field in checker
                .fields(&line, 2 * BOARDS, "20 coordinates")
                .unwrap_or_default()
            {
                checker.integer(&line, field, 0..=TOP.into(), "a coordinate");
            }
        }
        Some(())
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
        let count = case_count(count)?;
        let mut schedule = Schedule::new(kinds::ALL.map(|kind| kind.win), kind);
        writeln!(out, "{count}")?;
        for _ in 0..count {
            let (kind, win) = schedule.next(random);
            out.write_all(line(&(kinds::ALL[kind].make)(win, random)).as_bytes())?;
        }
        Ok(())
    }

    fn simpler(&self, input: &str) -> Box<dyn Iterator<Item = String>> {
        let narrow = |position: crate::wythoff::Position| -> Option<Discs> {
            let small =
                |coordinate: u64| u8::try_from(coordinate).ok().filter(|&small| small <= TOP);
            let discs = position.discs().iter().map(|disc| {
                disc.to_u64()
                    .and_then(|(x, y)| Some([small(x)?, small(y)?]))
            });
            discs.collect::<Option<Vec<_>>>()?.try_into().ok()
        };
        // Input past the statement's ranges is left as it is.
        let positions: Option<Vec<Discs>> = Positions::new(input.as_bytes())
            .map(|position| narrow(position.ok()?))
            .collect();
        let write = |positions: Vec<Discs>| {
            format!(
                "{}\n{}",
                positions.len(),
                positions.iter().map(line).collect::<String>()
            )
        };
        Box::new(simpler_cases(positions.unwrap_or_default(), simpler::simpler).map(write))
    }
}

fn line(discs: &Discs) -> String {
    let mut text = String::with_capacity(8 * BOARDS);
    for &coordinate in discs.as_flattened() {
        text.push_str(itoa::Buffer::new().format(coordinate));
        text.push(' ');
    }
    text.pop();
    text + "\n"
}

fn nim_sum(discs: &[[u8; 2]]) -> u8 {
    discs.iter().fold(0, |sum, &disc| sum ^ VALUES.of(disc))
}

/// The statement's squares that have a value, nearest the origin first.
fn squares_of(value: u8) -> &'static [[u8; 2]] {
    static BY_VALUE: LazyLock<Vec<Vec<[u8; 2]>>> = LazyLock::new(|| {
        let mut squares: Vec<[u8; 2]> = (0..=TOP)
            .flat_map(|x| (0..=TOP).map(move |y| [x, y]))
            .collect();
        squares.sort_by_key(|&[x, y]| x + y);
        let mut by_value = vec![Vec::new(); 256];
        squares
            .into_iter()
            .for_each(|square| by_value[usize::from(VALUES.of(square))].push(square));
        by_value
    });
    &BY_VALUE[usize::from(value)]
}
