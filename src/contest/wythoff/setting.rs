//! Validates and generates Wythoff input.

use std::io::Write;

use super::{BOARDS, TOP, Wythoff, kinds, line};
use crate::contest::checker::Checker;
use crate::contest::kind::{Schedule, case_count};
use crate::contest::problem::Setting;
use crate::contest::{Error, Kind};
use crate::random::Random;

impl Setting for Wythoff {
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
}
