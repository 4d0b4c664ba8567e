//! The values along a row or the diagonal, without the table.

use std::str::FromStr;

use super::error::{go_on, within};
use super::rows::Rows;
use super::table::Shape;
use super::{Error, Natural, Row, Tabulator, WideTable};
use crate::memory::with_capacity;

/// A line of the table: `row:X` or `diagonal` in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sequence {
    /// G(x, 0), G(x, 1) and so on.
    Row(usize),
    /// G(0, 0), G(1, 1) and so on.
    Diagonal,
}

impl Sequence {
    /// The most terms of a row up to [`Row::MAX`] in normal play under Wythoff's rule. Every other
    /// sequence must lie within the largest [`WideTable`].
    pub const MAX_PERIODIC_COUNT: usize = 10_000_000;
}

impl FromStr for Sequence {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let malformed = Error::Expected("`diagonal`, or `row:X` with a whole number X from 0 up");
        match text.to_ascii_lowercase().split_once(':') {
            Some(("row", x)) => match x.trim().parse::<Natural>() {
                Ok(x) => Ok(Self::Row(x.saturated())),
                Err(_) => Err(malformed),
            },
            None if text.eq_ignore_ascii_case("diagonal") => Ok(Self::Diagonal),
            _ => Err(malformed),
        }
    }
}

impl Tabulator {
    /// The first `count` terms of a sequence.
    pub fn sequence(
        &self,
        sequence: Sequence,
        count: usize,
        progress: impl FnMut(f64),
    ) -> Result<Vec<u32>, Error> {
        let within = |what, number: usize, limit: usize| within(what, number as u64, limit as u64);
        if let Sequence::Row(x) = sequence {
            within("the row", x, WideTable::MAX_SIZE - 1)?;
            if x <= Row::MAX && self.has_automaton() {
                within("the number of terms", count, Sequence::MAX_PERIODIC_COUNT)?;
                let bytes = 4 * count as u64 + Rows::bytes(x + 1, count);
                return self.within_memory(bytes, || self.by_automaton(x, count, progress));
            }
        }
        within("the number of terms", count, WideTable::MAX_SIZE)?;
        let square = |n| match sequence {
            Sequence::Row(x) => (x, n),
            Sequence::Diagonal => (n, n),
        };
        let Some((x, y)) = count.checked_sub(1).map(square) else {
            return Ok(Vec::new());
        };
        let (height, width) = (x.min(y) + 1, x.max(y) + 1);
        Ok(self
            .values(Shape { height, width }, (0..count).map(square), progress)?
            .1)
    }

    fn by_automaton(
        &self,
        x: usize,
        count: usize,
        mut progress: impl FnMut(f64),
    ) -> Result<Vec<u32>, Error> {
        let (mut rows, mut terms) = (Rows::new(x + 1), with_capacity(count)?);
        for y in 0..count {
            if y.is_multiple_of(1 << 12) {
                go_on(&self.stop)?;
                progress(y as f64 / count as f64);
            }
            rows.reach(&y.into(), &self.stop)?;
            terms.push(rows.value(x, &y.into()).0.saturated() as u32);
        }
        Ok(terms)
    }
}
