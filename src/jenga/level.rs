//! One level of a tower.

use super::limits;

/// The slots that hold a block: bit 0 is `A`, so `AC` is `0b101`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Level(u16);

/// Every level's number of blocks and moment. The referee asks twice a level for each move.
static TOTALS: [[u8; 2]; 1 << limits::MAX_WIDTH] = {
    let mut totals = [[0; 2]; 1 << limits::MAX_WIDTH];
    let mut slots = 1;
    while slots < totals.len() {
        let [count, moment] = totals[slots & (slots - 1)];
        totals[slots] = [count + 1, moment + 2 * slots.trailing_zeros() as u8 + 1];
        slots += 1;
    }
    totals
};

impl Level {
    pub(super) const EMPTY: Self = Self(0);

    pub(super) const fn full(width: u8) -> Self {
        Self((1 << width) - 1)
    }

    pub(super) const fn has(self, slot: u8) -> bool {
        self.0 >> slot & 1 == 1
    }

    pub(super) const fn with(self, slot: u8) -> Self {
        Self(self.0 | 1 << slot)
    }

    pub(super) const fn without(self, slot: u8) -> Self {
        Self(self.0 & !(1 << slot))
    }

    pub(super) const fn count(self) -> usize {
        TOTALS[self.0 as usize][0] as usize
    }

    /// The sum of the blocks' centres across the level, in half widths.
    pub(super) const fn moment(self) -> i64 {
        TOTALS[self.0 as usize][1] as i64
    }

    pub(super) fn slots(self) -> impl Iterator<Item = u8> + Clone {
        crate::bits::ones(self.0.into()).map(|slot| slot as u8)
    }

    /// From the near edge of the first block to the far edge of the last.
    pub(super) fn span(self) -> Option<[u8; 2]> {
        (self.0 != 0).then(|| [self.0.trailing_zeros() as u8, self.0.ilog2() as u8 + 1])
    }

    /// At width 3, whether the level spans the middle slot: `ABC`, `AB`, `BC`, `AC` or `B`.
    pub(super) const fn is_sound(self) -> bool {
        self.has(1) || self.count() == 2
    }
}

/// An `[x, y]` pair from its parts across a level's blocks and along them. An odd level's slots
/// are counted along `x`, and the table is level 0.
pub(super) fn oriented<T>(level: usize, across: T, along: T) -> [T; 2] {
    if level % 2 == 1 {
        [across, along]
    } else {
        [along, across]
    }
}
