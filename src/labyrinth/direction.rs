//! The four ways that a card can face.

/// A side of a card, or the way a line of cards slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Toward row 1.
    North,
    /// Toward the last column.
    East,
    /// Toward the last row.
    South,
    /// Toward column 1.
    West,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction half a turn away.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) const fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }
}
