//! Validates and generates Wythoff input.

use super::kinds::{self, Maker};
use super::values::Disc;
use super::{Wythoff, extremes, package, text_of};
use crate::contest::checker::Checker;
use crate::contest::kind::{Schedule, case_count};
use crate::contest::package::Sources;
use crate::contest::problem::{Named, Pieces, Setting};
use crate::contest::{Error, Kind, Recipe, Variant};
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
        Vec::from(kinds::ALL.map(|kind| Kind::valid(kind.name, kind.about)))
    }

    fn generate<'a>(
        &self,
        recipe: &Recipe,
        kind: Option<usize>,
        random: &'a mut Random,
    ) -> Result<Pieces<'a>, Error> {
        let count = case_count(recipe.count)?;
        let maker = Maker::new(recipe)?;
        let mut schedule = Schedule::new(&maker.orders, kind, count).ok_or_else(|| {
            Error::Request("this variant has no positions of that kind, or too few".to_owned())
        })?;
        let lines =
            std::iter::from_fn(move || Some(text_of(&maker.make(schedule.next(random)?, random))));
        Ok(Box::new([format!("{count}\n")].into_iter().chain(lines)))
    }

    fn extremes(&self, recipe: &Recipe, random: &mut Random) -> Result<Named, Error> {
        let write = |(name, positions): (&str, Vec<Vec<Disc>>)| {
            let lines: String = positions.iter().map(|discs| text_of(discs)).collect();
            (name.to_owned(), format!("{}\n{lines}", positions.len()))
        };
        let inputs = extremes::all(&Maker::new(recipe)?, random);
        Ok(inputs.map(write).into())
    }

    fn sources(&self, variant: &Variant) -> Result<Sources, Error> {
        package::sources(variant)
    }
}
