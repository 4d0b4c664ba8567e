//! A value under a rule with the rook's moves, where a row has it at most once.
//!
//! The value 1 under Wythoff's rule, where `0` is filled, `-` is attacked and `m` is a mirror:
//!
//! ```text
//! y =    0 1 2 3 4 5 6
//! x = 0  0 1                0,0 is filled, so 0,1 is the first
//! x = 1  m                  1,0 mirrors 0,1, so this row has its square
//! x = 2      1              nothing attacks 2,2
//! x = 3        - - 0 1      3,3 is on the diagonal of 2,2, and 3,4 on that of 0,1
//! ```

use std::ops::Range;

use super::bits::{Bits, Look};
use super::ride::Ride;
use crate::memory::{OutOfMemory, zeros};
use crate::wythoff::Rule;

pub(in crate::wythoff) struct RookPlacer {
    r: usize,
    width: usize,
    /// One more than the column of each row's square, or 0 for none yet.
    mates: Vec<u32>,
    columns: Bits,
    /// By y - x. Only squares with y >= x are searched; the others are their mirrors.
    diagonals: Bits,
    /// The least that is not among them.
    first_diagonal: usize,
    /// Squares of the last r - 1 rows. Each attacks one more diagonal with every row.
    spreading: Vec<(usize, usize)>,
    rides: Vec<Ride>,
    leaps: Vec<(usize, usize)>,
}

impl RookPlacer {
    pub(super) fn new(rule: &Rule, height: usize, width: usize) -> Result<Self, OutOfMemory> {
        let steps = rule.steps_within(height, width);
        let ride = |step| Ride::new(step, height, width);
        Ok(Self {
            r: rule.r(),
            width,
            mates: zeros(height)?,
            columns: Bits::new(width)?,
            diagonals: Bits::new(width + rule.r())?,
            first_diagonal: 0,
            spreading: Vec::new(),
            rides: steps
                .rides
                .into_iter()
                .map(ride)
                .collect::<Result<_, _>>()?,
            leaps: steps.leaps,
        })
    }

    pub(super) fn clear(&mut self) {
        self.mates.fill(0);
        self.columns.clear();
        self.diagonals.clear();
        self.first_diagonal = 0;
        self.spreading.clear();
        self.rides.iter_mut().for_each(Ride::clear);
    }

    /// The column of row `x`'s square, if it is in `columns`.
    pub(super) fn place(
        &mut self,
        x: usize,
        columns: Range<usize>,
        filled: impl Fn(usize) -> u64,
    ) -> Option<usize> {
        self.rides.iter_mut().for_each(|ride| ride.enter_row(x));
        if self
            .spreading
            .first()
            .is_some_and(|&(row, _)| row + self.r == x)
        {
            self.spreading.remove(0);
        }
        // No move raises y, so a square's lower diagonals open up only where they cross its column.
        for &(_, y) in self.spreading.iter().filter(|&&(_, y)| y >= x) {
            self.diagonals.insert(y - x);
        }
        if let Some(mirrored) = self.mate(x) {
            self.attack_from(x, mirrored);
            return None;
        }
        self.first_diagonal = self.diagonals.next_gap(self.first_diagonal);
        let start = columns.start.max(x + self.first_diagonal);
        let y = self.search(x, start..columns.end, filled)?;
        self.mates[x] = y as u32 + 1;
        if let Some(mate) = self.mates.get_mut(y) {
            *mate = x as u32 + 1;
        }
        self.columns.insert(y);
        self.attack_from(x, y);
        Some(y)
    }

    /// Whether every square from the row `x` on is on an attacked diagonal.
    pub(super) fn is_spent(&self, x: usize) -> bool {
        x + self.first_diagonal >= self.width
    }

    fn mate(&self, x: usize) -> Option<usize> {
        (self.mates[x] as usize).checked_sub(1)
    }

    fn attack_from(&mut self, x: usize, y: usize) {
        debug_assert!(y < self.width);
        self.diagonals
            .insert_all(y.saturating_sub(x)..(y + self.r).saturating_sub(x));
        if self.r > 1 && y > x {
            // An earlier square up to r columns to the right has nothing left to add to this one.
            let is_overtaken = |&(_, column): &(usize, usize)| (y..=y + self.r).contains(&column);
            while self.spreading.last().is_some_and(is_overtaken) {
                self.spreading.pop();
            }
            self.spreading.push((x, y));
        }
        self.rides.iter_mut().for_each(|ride| ride.attack_from(y));
    }

    fn search(
        &self,
        x: usize,
        columns: Range<usize>,
        filled: impl Fn(usize) -> u64,
    ) -> Option<usize> {
        let mut y = columns.start;
        while y < columns.end {
            let mut look = Look::new(filled(y));
            look.at(&self.columns, y);
            look.at(&self.diagonals, y - x);
            self.rides.iter().for_each(|ride| ride.show(y, &mut look));
            let Look { mut closed, stride } = look;
            while closed != u64::MAX {
                let open = y + closed.trailing_ones() as usize;
                if !self.is_leapt_on(x, open) {
                    return (open < columns.end).then_some(open);
                }
                closed |= closed + 1;
            }
            y += stride;
        }
        None
    }

    fn is_leapt_on(&self, x: usize, y: usize) -> bool {
        let lands = |&(a, b): &(usize, usize)| b <= y && self.mate(x - a) == Some(y - b);
        self.leaps.iter().take_while(|&&(a, _)| a <= x).any(lands)
    }
}
