//! Validates and generates Wythoff input.

use std::io::Write;

use super::kinds::{self, Maker};
use super::values::Disc;
use super::{Wythoff, extremes, package, text_of};
use crate::contest::checker::Checker;
use crate::contest::kind::{Schedule, case_count};
use crate::contest::package::Sources;
use crate::contest::problem::Setting;
use crate::contest::{Error, Kind, Variant};
use crate::random::Random;

impl Setting for Wythoff {
    fn validate(&self, variant: &Variant, checker: &mut Checker) -> Option<()> {
        let (coordinates, max) = (2 * variant.boards(), variant.max());
        let what = format!("{coordinates} coordinates");
        checker.max_line = (coordinates * (max.to_string().len() + 1) + 1).next_multiple_of(1000);
        let count = checker.count("positions")?;
        for position in 1..=count {
            let line = checker.line(format_args!("position {position} of {count}"))?;
            for field in checker
                .fields(&line, coordinates, &what)
                .unwrap_or_default()
            {
                checker.integer(&line, field, 0..=max, "a coordinate");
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
        variant: &Variant,
        kind: Option<usize>,
        count: Option<u64>,
        random: &mut Random,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let count = case_count(count)?;
        let maker = Maker::new(variant)?;
        let mut schedule = Schedule::new(&maker.orders, kind, count).ok_or_else(|| {
            Error::Request("this variant has no positions of that kind, or too few".to_owned())
        })?;
        writeln!(out, "{count}")?;
        while let Some(order) = schedule.next(random) {
            out.write_all(text_of(&maker.make(order, random)).as_bytes())?;
        }
        Ok(())
    }

    fn extremes(
        &self,
        variant: &Variant,
        random: &mut Random,
    ) -> Result<Vec<(String, String)>, Error> {
        let write = |(name, positions): (&str, Vec<Vec<Disc>>)| {
            let lines: String = positions.iter().map(|discs| text_of(discs)).collect();
            (name.to_owned(), format!("{}\n{lines}", positions.len()))
        };
        Ok(extremes::all(&Maker::new(variant)?, random)
            .map(write)
            .into())
    }

    fn sources(&self, variant: &Variant) -> Result<Sources, Error> {
        package::sources(variant)
    }
}
