//! The periods of the rows, proved by a repeated state (Landman).
//!
//! G(x, y) lies between y - 2x and y + x. So what rows `0..=x` need in order to go on from a
//! column fits in windows of 3x + 1 values that slide along with it: a finite state. Once a state
//! comes back, all that follows repeats, with the values raised by the distance between the two.

use dashu_int::UBig;
use serde::Serialize;

use super::error::reserve;
use super::{Disc, Error, Natural, Nimber};

/// How a row of Wythoff's table repeats: G(row, y + period) = G(row, y) + period for every
/// y >= preperiod.
///
/// ```
/// let row = kibitzer::wythoff::Row::new(3)?;
/// assert_eq!((row.preperiod, row.period), (8, 6));
/// # Ok::<(), kibitzer::wythoff::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// Which row, from 0.
    pub row: usize,
    /// The least column from which it repeats.
    pub preperiod: usize,
    /// The least period.
    pub period: usize,
}

impl Row {
    /// The last row whose period can be asked for.
    pub const MAX: usize = 40;

    /// Finds and proves a row's least preperiod and period.
    pub fn new(row: usize) -> Result<Self, Error> {
        if row > Self::MAX {
            return Err(Error::Limit {
                what: "the row",
                limit: Self::MAX as u64,
            });
        }
        let rows = Rows::new(row + 1)?;
        let offset = |y| rows.offset(row, y);
        // The least period divides every other.
        let repeats = |period: usize| {
            (rows.start..rows.start + rows.period).all(|y| offset(y) == offset(y + period))
        };
        let mut divisors = (1..rows.period).filter(|period| rows.period % period == 0);
        let period = divisors
            .find(|&period| repeats(period))
            .unwrap_or(rows.period);
        let last_misfit = (0..rows.start).rfind(|&y| offset(y) != offset(y + period));
        Ok(Self {
            row,
            preperiod: last_misfit.map_or(0, |y| y + 1),
            period,
        })
    }
}

/// The first rows, to any length.
#[derive(Clone, Default)]
pub(super) struct Rows {
    height: usize,
    /// The machine's state at column `start` comes back `period` columns later.
    start: usize,
    period: usize,
    /// G(x, y) - y, column by column up to there.
    offsets: Vec<i8>,
}

impl Rows {
    pub(super) fn new(height: usize) -> Result<Self, Error> {
        // Brent's method: each state is compared with the one at the last power of two.
        let mut machine = Machine::new(height);
        let (mut start, mut saved) = (0, machine.clone());
        let mut offsets = reserve(0)?;
        for column in 1_usize.. {
            machine.advance(&mut offsets);
            if machine == saved {
                return Ok(Self {
                    height,
                    start,
                    period: column - start,
                    offsets,
                });
            }
            if column.is_power_of_two() {
                (start, saved) = (column, machine.clone());
            }
        }
        unreachable!()
    }

    pub(super) fn height(&self) -> usize {
        self.height
    }

    fn offset(&self, x: usize, y: usize) -> i8 {
        let y = y
            .checked_sub(self.start)
            .map_or(y, |past| self.start + past % self.period);
        self.offsets[y * self.height + x]
    }

    /// G(x, y), for x below the height.
    pub(super) fn value(&self, x: usize, y: &UBig) -> Nimber {
        let alike =
            usize::try_from(y).unwrap_or_else(|_| self.start + (y - self.start) % self.period);
        Nimber(Natural(match self.offset(x, alike) {
            offset @ 0.. => y + offset.unsigned_abs(),
            offset => y - offset.unsigned_abs(),
        }))
    }

    /// A superset of the squares of a value that a disc, in row `x` once sorted, can move to.
    pub(super) fn in_line_with(&self, disc: &Disc, x: usize, value: &Nimber) -> Vec<Disc> {
        let (y, target) = (&disc.sorted().1.0, &value.0.0);
        let column = (0..x).map(|row| (row, y.clone()));
        let diagonal = (1..=x).map(|step| (x - step, y - step));
        let from = target - UBig::from(x).min(target.clone());
        let row = (0..=3 * x).map(|step| (x, &from + step));
        let squares = column.chain(diagonal).chain(row);
        let hits = squares.filter(|(x, y)| self.value(*x, y) == *value);
        hits.map(|(x, y)| disc.oriented(x, y)).collect()
    }
}

#[derive(Clone, PartialEq, Eq)]
struct Machine {
    rows: Vec<u128>,
    diagonals: Vec<u128>,
}

impl Machine {
    fn new(height: usize) -> Self {
        Self {
            rows: vec![(1 << (2 * height)) - 1; height],
            diagonals: vec![0; height],
        }
    }

    fn advance(&mut self, offsets: &mut Vec<i8>) {
        let (mut column, mut above) = (0, 0);
        let zero = 2 * self.rows.len() as i8;
        for (row, diagonal) in self.rows.iter_mut().zip(&mut self.diagonals) {
            let seen = *row | column | above;
            let bit = !seen & (seen + 1);
            offsets.push(seen.trailing_ones() as i8 - zero);
            column |= bit;
            *row = (*row | bit) >> 1;
            above = std::mem::replace(diagonal, (above | bit) >> 1);
        }
    }
}
