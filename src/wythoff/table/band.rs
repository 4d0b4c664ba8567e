//! How a table is cut up, and what passes over it.
//!
//! Only the squares with y >= x are worked. With 4 lanes in place of 32, and a tile's squares
//! marked by its letter:
//!
//! ```text
//!                       y = 4  5  6  7  8  9  10 11 12
//!          / lane 3  x = 4  a0 a1 a2 a3 b0 b1 b2 b3 c0      step:  the squares of one antidiagonal,
//!   band  |  lane 2  x = 5     a2 a3 b0 b1 b2 b3 c0 c1             such as the three marked b0
//!         |  lane 1  x = 6        b0 b1 b2 b3 c0 c1 c2      tile:  4 steps in a row, such as b0 to b3
//!          \ lane 0  x = 7           b2 b3 c0 c1 c2 c3      block: the values 0 to 63, then 64 to
//!   band  ...        x = 8              ...                        127...; each sweeps every band
//! ```
//!
//! No move stays within a step, so a vector works all its lanes at once. A block goes down the
//! bands, and along each from tile to tile, giving its values to the squares that can take them.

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
