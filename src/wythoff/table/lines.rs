//! Numbers the lines of a step, such as 1,2, so that lanes in a row are on lines in a row.
//!
//! The step adds 3, its *lap*, to x + y. So each line stays on the antidiagonals with one remainder
//! by 3, and each remainder has its own run of numbers:
//!
//! ```text
//!        y = 0   1   2   3   4
//! x = 0      a2  b2  c2  a3  b3       the letter is the remainder
//! x = 1      b1  c1  a2  b2  c2       a2 is the line through 0,0, 1,2 and 2,4
//! x = 2      c0  a1  b1  c1  a2
//! ```
//!
//! A line that crosses the main diagonal goes on, in the mirror, as a line of the mirrored step. So
//! one numbering serves 1,2 and 2,1, as one serves rows and columns: a square is on its own line
//! and on its mirror's.

use super::band::{LANES, Shape};

pub(super) struct Lines {
    /// For each x + y, the number of the line where x = 0. Each row takes 1 from it.
    origins: Vec<u32>,
}

/// Lanes that hang over the table's edge are on lines too.
fn padded_width(shape: Shape) -> usize {
    shape.width + 2 * LANES
}

impl Lines {
    /// The numbers for one remainder.
    fn run(a: usize, shape: Shape) -> usize {
        padded_width(shape) + a + 2
    }

    /// How many numbers the step `a,b` takes, with `LANES` to spare at each end.
    pub fn count((a, b): (usize, usize), shape: Shape) -> usize {
        (a + b) * Self::run(a, shape) + 2 * LANES
    }

    /// About how many bytes [`new`](Self::new) asks for.
    pub fn bytes(shape: Shape) -> u64 {
        4 * (shape.height + shape.width) as u64
    }

    pub fn new((a, b): (usize, usize), shape: Shape) -> Self {
        let (lap, run) = (a + b, Self::run(a, shape));
        // This keeps the number of the last row's first square from falling below 0.
        let first = LANES + b * padded_width(shape) / lap + a + 1;
        let origin = |sum| (first + sum % lap * run + sum / lap * a) as u32;
        let origins = (0..shape.height + padded_width(shape))
            .map(origin)
            .collect();
        Self { origins }
    }

    /// The line of a square, and that of its mirror.
    #[inline(always)]
    pub fn through(&self, x: usize, y: usize) -> [usize; 2] {
        let origin = self.origins[x + y] as usize;
        [origin - x, origin - y]
    }
}
