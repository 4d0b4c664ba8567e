//! How a table is cut into bands of rows, and what passes over them.
//!
//! A band is stored by antidiagonals, since the squares of one never depend on each other. With
//! `corner` its first row, *step* t has a *lane* for each row, the last row first:
//!
//! ```text
//!              y = corner ...
//! lane 31      0 1 2 3 4 5      x = corner
//! lane 30        2 3 4 5 6      x = corner + 1          (the numbers are steps)
//! lane 29          4 5 6 7      x = corner + 2
//! ```

use std::ops::Range;

use super::Table;
use crate::wythoff::Error;

pub(super) const LANES: usize = 32;

/// The squares with `x <= y`, `x < height` and `y < width`. The rest are their mirrors.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pub(super) height: usize,
    pub(super) width: usize,
}

impl Shape {
    pub(super) fn square(size: usize) -> Result<Self, Error> {
        match size {
            1..=Table::MAX_SIZE => Ok(Self {
                height: size,
                width: size,
            }),
            _ => Err(Error::TableSize),
        }
    }

    pub(super) fn bands(self) -> impl Iterator<Item = Band> {
        (0..self.height).step_by(LANES).map(move |corner| Band {
            shape: self,
            corner,
        })
    }
}

/// The step and the lane of a square in its band.
#[inline]
pub(super) fn slot(x: usize, y: usize) -> (usize, usize) {
    let down = x % LANES;
    (y - x + 2 * down, LANES - 1 - down)
}

/// The values of one step, in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Step(pub(super) [u16; LANES]);

#[derive(Clone, Copy)]
pub(super) struct Band {
    pub(super) shape: Shape,
    pub(super) corner: usize,
}

impl Band {
    pub(super) fn rows(self) -> Range<usize> {
        self.corner..self.shape.height.min(self.corner + LANES)
    }

    /// How many steps cover the band, rounded up to whole tiles.
    pub(super) fn steps(self) -> usize {
        (self.shape.width - self.corner + LANES - 1).next_multiple_of(LANES)
    }
}

/// The number, sum and largest of some values in the rows `0..height`, mirrors included.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) squares: usize,
    pub(super) sum: u64,
    pub(super) max: u16,
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.squares += other.squares;
        self.sum += other.sum;
        self.max = self.max.max(other.max);
    }
}

/// Consecutive Grundy values, which are placed together a band at a time.
pub(super) trait Block: Send {
    /// What a band remembers from one block to the next: which squares are still open.
    type Open: Send;

    fn all_open(band: Band) -> Result<Self::Open, Error>;

    /// How many values it holds.
    fn length(&self) -> usize;

    /// Forgets what it has placed and takes the values from `first` on.
    fn restart(&mut self, first: usize);

    /// Places its values in the next band, which already has all smaller ones. `values` is empty
    /// when only a summary is wanted.
    fn sweep(&mut self, band: Band, open: &mut Self::Open, values: &mut [Step]) -> Tally;
}
