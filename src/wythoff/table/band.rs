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

pub(super) const LANES: usize = 32;

/// The squares with `x <= y`, `x < height` and `y < width`. The rest are their mirrors.
#[derive(Clone, Copy, Default)]
pub(in crate::wythoff) struct Shape {
    pub height: usize,
    pub width: usize,
}

impl Shape {
    /// The squares of its rows, those left of the diagonal included.
    pub fn squares(self) -> u64 {
        self.height as u64 * self.width as u64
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

/// Some squares of a tile: an item for each step, a bit for each lane.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Lanes(pub(super) [u32; LANES]);

impl Lanes {
    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, step| all | step) == 0
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, squares: &Self) {
        for step in 0..LANES {
            self.0[step] ^= squares.0[step];
        }
    }

    /// A bit for each step that has one of them.
    #[inline(always)]
    pub(super) fn steps(&self) -> u32 {
        let (mut flags, mut steps) = ([0_u8; LANES], 0);
        for (flag, &lanes) in flags.iter_mut().zip(&self.0) {
            *flag = u8::from(lanes != 0);
        }
        for &eight in flags.as_chunks().0.iter().rev() {
            // The product gathers the low bits of eight bytes in its top byte.
            steps =
                steps << 8 | u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        }
        steps as u32
    }

    #[inline(always)]
    pub(super) fn count(&self) -> u32 {
        self.0.iter().map(|step| step.count_ones()).sum()
    }
}

/// The positions of the set bits, rising.
#[inline(always)]
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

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
