//! Places one Grundy value row after row, under any rule (after Blass and Fraenkel).
//!
//! A square has the value v exactly when it has no smaller value and no move to a square of value
//! v. So v goes to each square in turn that is neither *filled* by a smaller value nor *attacked*
//! by the squares that v already has.

mod bits;
mod ride;
mod rook;
mod rookless;

use std::ops::Range;

use super::Rule;
use crate::memory::OutOfMemory;
pub(super) use bits::window;
use ride::Ride;
use rook::RookPlacer;
use rookless::RooklessPlacer;

/// The squares of one value so far, and the lines that they attack.
pub(super) enum Placer {
    Rook(RookPlacer),
    Rookless(RooklessPlacer),
}

impl Placer {
    /// For the rows `0..height` and the columns `0..width`, where `height <= width`.
    pub(super) fn new(rule: &Rule, height: usize, width: usize) -> Result<Self, OutOfMemory> {
        Ok(match rule.has_rook() {
            true => Self::Rook(RookPlacer::new(rule, height, width)?),
            false => Self::Rookless(RooklessPlacer::new(rule, height, width)?),
        })
    }

    /// About how many bytes [`new`](Self::new) asks for.
    pub(super) fn bytes(rule: &Rule, height: usize, width: usize) -> u64 {
        let steps = rule.steps_within(height, width);
        let rides = steps
            .rides
            .iter()
            .map(|&step| Ride::bytes(step, height, width));
        let own = match rule.has_rook() {
            true => 4 * height + width / 4,
            false => RooklessPlacer::bytes(&steps, width),
        };
        (size_of::<Self>() + own) as u64 + rides.sum::<u64>()
    }

    /// The first column of row `x` that a placer searches. With the rook's moves, the squares
    /// left of the diagonal are known as mirrors.
    pub(super) fn first_column(rule: &Rule, x: usize) -> usize {
        if rule.has_rook() { x } else { 0 }
    }

    /// Starts on another value.
    pub(super) fn clear(&mut self) {
        match self {
            Self::Rook(placer) => placer.clear(),
            Self::Rookless(placer) => placer.clear(),
        }
    }

    /// Whether it is known to have no square in the rows from `x` on, which need not be visited.
    pub(super) fn is_spent(&self, x: usize) -> bool {
        matches!(self, Self::Rook(placer) if placer.is_spent(x))
    }

    /// Adds to `found` the columns of row `x`'s squares, rising. `columns` starts at the
    /// [first](Self::first_column), or past some that cannot have the value, and `filled` gives
    /// the 64 bits from a column on. Rows must come in order from 0, with none left out.
    #[inline]
    pub(super) fn place(
        &mut self,
        x: usize,
        columns: Range<usize>,
        filled: impl Fn(usize) -> u64,
        found: &mut Vec<usize>,
    ) {
        match self {
            Self::Rook(placer) => found.extend(placer.place(x, columns, filled)),
            Self::Rookless(placer) => placer.place(x, columns, filled, found),
        }
    }
}
