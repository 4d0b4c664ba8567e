//! The losing positions of one board, or its squares of another value, without a table.

use std::ops::Range;

use super::error::within;
use super::limits;
use super::placer::{Placer, window};
use super::{Error, Rule, Tabulator};
use crate::Stop;
use crate::memory::{self, zeros};

/// Reading the clock costs about as much as placing a value in a row.
const PLACINGS_BETWEEN_LOOKS: usize = 64;

/// The losing positions `(x, y)` with `x <= y` and `x + y` up to a bound, by rising `x` and then
/// `y`. [`Tabulator::pairs`] gives those of misère play, or the squares of any other value.
///
/// ```
/// use kibitzer::wythoff::{LosingPairs, Rule};
///
/// let pairs: Vec<_> = LosingPairs::new(&Rule::WYTHOFF, 11)?.collect();
/// assert_eq!(pairs, [(0, 0), (1, 2), (3, 5), (4, 7)]);
/// # Ok::<(), kibitzer::wythoff::Error>(())
/// ```
pub struct LosingPairs {
    rule: Rule,
    misere: bool,
    /// One for each value up to the one wanted.
    placers: Vec<Placer>,
    /// The columns that smaller values have in the current row, a bit each.
    filled: Vec<u64>,
    /// The columns that all values have in the last row placed.
    found: Vec<usize>,
    /// The part of those that is still to be given.
    waiting: Range<usize>,
    rows: Range<usize>,
    max_sum: usize,
    stop: Stop,
    placings: usize,
}

impl LosingPairs {
    /// The largest bound on `x + y`.
    pub const MAX_SUM: u64 = limits::PAIR_SUM;
    /// The same under a rule without the rook's moves, where most squares may be losing.
    pub const MAX_ROOKLESS_SUM: u64 = 200_000;
    /// The most memory that the search may take. Long rides reach it before the largest bound.
    pub const MAX_MEBIBYTES: u64 = 2_048;

    /// The losing positions of `rule` with `x + y <= max_sum`.
    pub fn new(rule: &Rule, max_sum: u64) -> Result<Self, Error> {
        Tabulator::new(rule.clone()).pairs(0, max_sum)
    }

    /// Whether every pair has been given, which tells the list's end from a [`Stop`].
    pub fn is_complete(&self) -> bool {
        self.rows.is_empty() && self.waiting.is_empty()
    }

    /// All the pairs that are still to come, as `[x, y]`. Unlike `collect`, this refuses a list
    /// that would not fit, and one that a [`Stop`] has cut short.
    pub fn in_memory(mut self) -> Result<Vec<[u64; 2]>, Error> {
        memory::check(self.fewest() * size_of::<[u64; 2]>() as u64)?;
        let mut pairs = Vec::new();
        for (x, y) in &mut self {
            memory::reserve(&mut pairs, 1)?;
            pairs.push([x, y]);
        }
        self.is_complete().then_some(pairs).ok_or(Error::Stopped)
    }

    /// A bound from below on the pairs to come, by which the longest lists are refused at once.
    ///
    /// Far enough from the edges, every square is losing or has a move to one that is. With k
    /// steps, a losing square accounts for k + 1 squares at most, and a pair for two losing ones.
    fn fewest(&self) -> u64 {
        let is_all_won = self.misere && self.rule == Rule::NONE;
        if self.rule.has_rook() || self.placers.len() != 1 || self.rows.start > 0 || is_all_won {
            return 0;
        }
        let mut steps = 0;
        (self.rule).each_step(self.max_sum, self.max_sum, |_, _| steps += 1);
        let side = self.max_sum.saturating_sub(2 * Rule::MAX_STEP) as u64;
        side * side / 2 / (steps + 1) / 2
    }

    fn place_row(&mut self, x: usize) {
        // Moves lower x + y, so squares past the bound decide nothing within it.
        let columns = Placer::first_column(&self.rule, x)..self.max_sum - x + 1;
        let mut newest = 0;
        self.found.clear();
        for (value, placer) in self.placers.iter_mut().enumerate() {
            let mut columns = columns.clone();
            if value == 0 {
                if self.misere {
                    columns.start = columns.start.max(self.rule.dead_ends(x));
                }
                placer.place(x, columns, |_| 0, &mut self.found);
                continue;
            }
            for &y in &self.found[newest..] {
                self.filled[y / 64] |= 1 << (y % 64);
            }
            newest = self.found.len();
            placer.place(x, columns, |y| window(&self.filled, y), &mut self.found);
        }
        self.found[..newest]
            .iter()
            .for_each(|y| self.filled[y / 64] = 0);
        self.waiting = newest + self.found[newest..].partition_point(|&y| y < x)..self.found.len();
    }
}

impl Tabulator {
    /// The squares of one value with `x <= y` and `x + y <= max_sum`. Those of 0 are the losing ones.
    pub fn pairs(&self, value: u64, max_sum: u64) -> Result<LosingPairs, Error> {
        let (what, limit) = match self.rule.has_rook() {
            true => ("the largest x + y", LosingPairs::MAX_SUM),
            false => (
                "without the rook's moves, the largest x + y",
                LosingPairs::MAX_ROOKLESS_SUM,
            ),
        };
        within(what, max_sum, limit)?;
        // G(x, y) <= x + y + 1, so no square has a larger value.
        let values = if value > max_sum + 1 { 0 } else { value + 1 };
        let max_sum = max_sum as usize;
        let (height, width) = (max_sum / 2 + 1, max_sum + 1);
        let bytes = values * Placer::bytes(&self.rule, height, width);
        let what = match value {
            0 => "the memory in MiB that these rides need for so large an x + y",
            _ => "the memory in MiB that this value and all below it need for so large an x + y",
        };
        within(what, bytes >> 20, LosingPairs::MAX_MEBIBYTES)?;
        self.within_memory(bytes, || {
            let placers = (0..values).map(|_| Placer::new(&self.rule, height, width));
            Ok(LosingPairs {
                rule: self.rule.clone(),
                misere: self.misere,
                placers: placers.collect::<Result<_, _>>()?,
                filled: zeros(if values > 1 { width / 64 + 2 } else { 0 })?,
                found: Vec::new(),
                waiting: 0..0,
                rows: 0..if values > 0 { height } else { 0 },
                max_sum,
                stop: self.stop.clone(),
                placings: PLACINGS_BETWEEN_LOOKS,
            })
        })
    }
}

impl Iterator for LosingPairs {
    type Item = (u64, u64);

    fn next(&mut self) -> Option<(u64, u64)> {
        loop {
            if let Some(index) = self.waiting.next() {
                return Some((self.rows.start as u64 - 1, self.found[index] as u64));
            }
            if self.placings >= PLACINGS_BETWEEN_LOOKS {
                if self.stop.is_due() {
                    return None;
                }
                self.placings = 0;
            }
            let x = self.rows.next()?;
            self.place_row(x);
            self.placings += self.placers.len();
        }
    }
}

impl std::fmt::Debug for LosingPairs {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("LosingPairs")
            .field("rows", &self.rows)
            .finish_non_exhaustive()
    }
}

#[test]
fn no_list_is_shorter_than_its_bound() {
    for rule in [
        "none",
        "none+leap:0,1",
        "none+leap:1000,1000",
        "none+ride:1,1",
    ] {
        for misere in [false, true] {
            let tabulator = Tabulator::new(rule.parse().unwrap()).misere(misere);
            let pairs = tabulator.pairs(0, 4_000).unwrap();
            assert!(pairs.fewest() <= pairs.count() as u64, "{rule}");
        }
    }
}
