//! The losing positions of one board, without a table.

use super::placer::Placer;
use super::{Error, Rule};
use crate::Stop;

/// Reading the clock costs about as much as a row.
const ROWS_BETWEEN_LOOKS: usize = 256;

/// The losing positions `(x, y)` with `x <= y` and `x + y` up to a bound, by rising `x`.
///
/// ```
/// use kibitzer::wythoff::{LosingPairs, Rule};
///
/// let pairs: Vec<_> = LosingPairs::new(&Rule::WYTHOFF, 11)?.collect();
/// assert_eq!(pairs, [(0, 0), (1, 2), (3, 5), (4, 7)]);
/// # Ok::<(), kibitzer::wythoff::Error>(())
/// ```
pub struct LosingPairs {
    placer: Placer,
    rows: std::ops::Range<usize>,
    max_sum: usize,
    stop: Stop,
}

impl LosingPairs {
    /// The largest bound on `x + y`.
    pub const MAX_SUM: u64 = 100_000_000;
    /// The most memory that the search may take. Long rides reach it before the largest bound.
    pub const MAX_MEBIBYTES: u64 = 2_048;

    /// The losing positions of `rule` with `x + y <= max_sum`.
    pub fn new(rule: &Rule, max_sum: u64) -> Result<Self, Error> {
        if max_sum > Self::MAX_SUM {
            return Err(Error::Limit {
                what: "the largest x + y",
                limit: Self::MAX_SUM,
            });
        }
        let max_sum = max_sum as usize;
        let (height, width) = (max_sum / 2 + 1, max_sum + 1);
        if Placer::bytes(rule, height, width) >> 20 > Self::MAX_MEBIBYTES {
            return Err(Error::Limit {
                what: "the memory in MiB that these rides need for so large an x + y",
                limit: Self::MAX_MEBIBYTES,
            });
        }
        Ok(Self {
            placer: Placer::new(rule, height, width)?,
            rows: 0..height,
            max_sum,
            stop: Stop::new(),
        })
    }

    /// Ends the list early once `stop` is due.
    #[must_use]
    pub fn stop(mut self, stop: Stop) -> Self {
        self.stop = stop;
        self
    }

    /// Whether every pair has been given, which tells the list's end from a stop.
    pub fn is_complete(&self) -> bool {
        self.rows.is_empty()
    }
}

impl Iterator for LosingPairs {
    type Item = (u64, u64);

    fn next(&mut self) -> Option<(u64, u64)> {
        while !(self.rows.start.is_multiple_of(ROWS_BETWEEN_LOOKS) && self.stop.is_due()) {
            let x = self.rows.next()?;
            // Moves lower x + y, so squares past the bound decide nothing within it.
            if let Some(y) = self.placer.place(x, x..self.max_sum - x + 1, None) {
                return Some((x as u64, y as u64));
            }
        }
        None
    }
}

impl std::fmt::Debug for LosingPairs {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("LosingPairs")
            .field("rows", &self.rows)
            .finish_non_exhaustive()
    }
}
