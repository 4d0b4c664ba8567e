//! Blocks for the rules that the queen's does not serve.

use super::band::{Band, LANES, Shape, slot};
use super::block::{Block, Tally};
use super::shelf::Shelf;
use crate::memory::{OutOfMemory, zeros};
use crate::wythoff::Rule;
use crate::wythoff::placer::{Placer, window};

/// Keeps and counts a square with its mirror, for which one left of the diagonal waits.
#[inline]
fn record(band: Band, shelf: &mut Shelf, (x, y): (usize, usize), value: usize) -> Tally {
    if y < x {
        return Tally::default();
    }
    let (step, lane) = slot(x, y);
    shelf.put(step, lane, value);
    let squares = 1 + u64::from(x != y && y < band.shape.height);
    Tally {
        squares,
        sum: squares * value as u64,
        max: value as u32,
    }
}

/// Nim's values are x xor y, so there is nothing to search for.
pub(super) struct Nim {
    first: usize,
    /// Below this in both coordinates, 0 and 1 change places.
    swapped: usize,
}

impl Nim {
    pub fn new(misere: bool) -> Self {
        let swapped = if misere { 2 } else { 0 };
        Self { first: 0, swapped }
    }
}

impl Block for Nim {
    type Open = ();

    fn all_open(&self, _: Band) -> Result<(), OutOfMemory> {
        Ok(())
    }

    fn length(&self) -> usize {
        256
    }

    fn restart(&mut self, first: usize) {
        self.first = first;
    }

    fn sweep(&mut self, band: Band, (): &mut (), shelf: &mut Shelf) -> Tally {
        let mut tally = Tally::default();
        for x in band.rows() {
            let start = (x ^ self.first) / self.length() * self.length();
            for y in start.max(x)..band.shape.width.min(start + self.length()) {
                tally += record(band, shelf, (x, y), x ^ y ^ usize::from(y < self.swapped));
            }
        }
        tally
    }
}

/// A [`Placer`] for each value.
pub(super) struct AnyRule<'a> {
    rule: &'a Rule,
    misere: bool,
    first: usize,
    placers: Vec<Placer>,
    /// Whether it has met a row with an open square. Until then there is nothing to place or attack.
    has_started: bool,
}

pub(super) struct FilledRow {
    first_column: usize,
    /// A bit for each column from that one on that has its value.
    filled: Vec<u64>,
    /// The first of those bits that is clear.
    first_open: usize,
}

impl<'a> AnyRule<'a> {
    pub fn new(rule: &'a Rule, misere: bool, shape: Shape) -> Result<Self, OutOfMemory> {
        let (count, _) = Self::placers(rule, shape);
        let placers = (0..count).map(|_| Placer::new(rule, shape.height, shape.width));
        Ok(Self {
            rule,
            misere,
            first: 0,
            has_started: false,
            placers: placers.collect::<Result<_, _>>()?,
        })
    }

    /// How many placers a block has, and the bytes of each.
    fn placers(rule: &Rule, shape: Shape) -> (u64, u64) {
        const BUDGET: u64 = 4 << 20;
        let bytes = Placer::bytes(rule, shape.height, shape.width);
        // Without the rook's moves there may be only a few values to share among the threads.
        let most = if rule.has_rook() { LANES as u64 } else { 1 };
        ((BUDGET / bytes).clamp(1, most), bytes)
    }

    /// About how much memory a sweep takes.
    pub fn bytes(rule: &Rule, shape: Shape, threads: usize) -> u64 {
        let (count, each) = Self::placers(rule, shape);
        let searched = |x| (shape.width - Placer::first_column(rule, x)) as u64;
        threads as u64 * count * each + (0..shape.height).map(searched).sum::<u64>() / 8
    }
}

impl Block for AnyRule<'_> {
    type Open = Vec<FilledRow>;

    fn all_open(&self, band: Band) -> Result<Self::Open, OutOfMemory> {
        let row = |x| {
            let first_column = Placer::first_column(self.rule, x);
            Ok(FilledRow {
                first_column,
                filled: zeros((band.shape.width - first_column) / 64 + 2)?,
                first_open: 0,
            })
        };
        band.rows().map(row).collect()
    }

    fn length(&self) -> usize {
        self.placers.len()
    }

    fn restart(&mut self, first: usize) {
        self.first = first;
        self.has_started = false;
        self.placers.iter_mut().for_each(Placer::clear);
    }

    fn sweep(&mut self, band: Band, rows: &mut Self::Open, shelf: &mut Shelf) -> Tally {
        let (mut tally, mut found) = (Tally::default(), Vec::new());
        let is_full = |row: &FilledRow| row.first_column + row.first_open >= band.shape.width;
        self.has_started = self.has_started || !rows.iter().all(is_full);
        if !self.has_started {
            return tally;
        }
        for (value, placer) in (self.first..).zip(&mut self.placers) {
            if placer.is_spent(band.corner) {
                continue;
            }
            for (x, row) in band.rows().zip(rows.iter_mut()) {
                let mut start = row.first_column + row.first_open;
                if self.misere && value == 0 {
                    start = start.max(self.rule.dead_ends(x));
                }
                let filled = |y| window(&row.filled, y - row.first_column);
                placer.place(x, start..band.shape.width, filled, &mut found);
                for y in found.drain(..) {
                    let bit = y - row.first_column;
                    row.filled[bit / 64] |= 1 << (bit % 64);
                    tally += record(band, shelf, (x, y), value);
                }
                while row.filled[row.first_open / 64] >> (row.first_open % 64) & 1 == 1 {
                    row.first_open += 1;
                }
            }
        }
        tally
    }
}
