//! Sets of squares as bits.
//!
//! Square `(row, column)` is bit `(row - 1) * STRIDE + column - 1`, low words first. With a
//! stride of 7:
//!
//! ```text
//!  0  1  2  3  4  5  6
//!  7  8  9 10 11 12 13      a step east is a shift up by 1,
//! ...                       a step south a shift up by STRIDE
//! 42 43 44 45 46 47 48
//! ```
//!
//! A smaller board lies in the top left corner, and the rest is blank cards.

use std::ops::{BitAnd, BitOr, Not};

use crate::labyrinth::{Direction, Square};

/// A set of squares.
pub(crate) trait Grid:
    Copy + Eq + Send + Sync + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const EMPTY: Self;
    /// The squares from which a step east stays in the row.
    const HAS_EAST: Self;

    fn of(square: Square) -> Self;

    /// Every square moved one step. A step off the side lands in another row: mask first.
    fn step(self, toward: Direction) -> Self;

    fn is_empty(self) -> bool;

    /// The rows that hold a member, and the columns. Bit 0 is line 1.
    fn lines(self) -> [u64; 2];

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// This set if `condition` holds, else the empty one.
    #[inline(always)]
    fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }
}

/// A grid with each word given by an expression. `array::from_fn` is not always inlined.
macro_rules! words {
    (|$at:ident| $word:expr) => {{
        let mut words = [0; WORDS];
        let mut $at = 0;
        while $at < WORDS {
            words[$at] = $word;
            $at += 1;
        }
        Self(words)
    }};
}

/// A grid for sides up to `STRIDE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Words<const WORDS: usize, const STRIDE: u32>([u64; WORDS]);

/// The grid of the boxed game.
pub(crate) type Word = Words<1, 7>;

impl Word {
    pub(crate) const fn from_bits(bits: u64) -> Self {
        Self([bits])
    }

    pub(crate) const fn bits(self) -> u64 {
        self.0[0]
    }

    /// The members' places in reading order on a 7 x 7 board.
    pub(crate) fn indices(self) -> impl Iterator<Item = usize> {
        crate::bits::ones(self.bits())
    }
}

impl<const WORDS: usize, const STRIDE: u32> Words<WORDS, STRIDE> {
    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        words!(|at| {
            let below = if at > 0 { self.0[at - 1] } else { 0 };
            self.0[at] << bits | below >> (64 - bits)
        })
    }

    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        words!(|at| {
            let above = if at + 1 < WORDS { self.0[at + 1] } else { 0 };
            self.0[at] >> bits | above << (64 - bits)
        })
    }
}

impl<const WORDS: usize, const STRIDE: u32> Grid for Words<WORDS, STRIDE> {
    const EMPTY: Self = Self([0; WORDS]);
    const HAS_EAST: Self = {
        let mut words = [0; WORDS];
        let mut bit = 0;
        while bit < STRIDE * STRIDE {
            words[bit as usize / 64] |= ((bit % STRIDE + 1 < STRIDE) as u64) << (bit % 64);
            bit += 1;
        }
        Self(words)
    };

    #[inline]
    fn of(square: Square) -> Self {
        let bit = square.index(STRIDE as u8);
        let (word, mask) = (bit / 64, 1 << (bit % 64));
        words!(|at| u64::from(at == word) * mask)
    }

    #[inline(always)]
    fn step(self, toward: Direction) -> Self {
        match toward {
            Direction::North => self.down(STRIDE),
            Direction::East => self.up(1),
            Direction::South => self.up(STRIDE),
            Direction::West => self.down(1),
        }
    }

    #[inline(always)]
    fn lines(self) -> [u64; 2] {
        let (mut rows, mut columns) = (0, 0);
        for row in 0..STRIDE {
            let (at, offset) = ((row * STRIDE / 64) as usize, row * STRIDE % 64);
            let mut members = self.0[at] >> offset;
            if offset + STRIDE > 64 {
                members |= self.0[at + 1] << (64 - offset);
            }
            members &= (1 << STRIDE) - 1;
            rows |= u64::from(members != 0) << row;
            columns |= members;
        }
        [rows, columns]
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        let mut any = 0;
        for word in &self.0 {
            any |= word;
        }
        any == 0
    }
}

impl<const WORDS: usize, const STRIDE: u32> BitAnd for Words<WORDS, STRIDE> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        words!(|at| self.0[at] & other.0[at])
    }
}

impl<const WORDS: usize, const STRIDE: u32> BitOr for Words<WORDS, STRIDE> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        words!(|at| self.0[at] | other.0[at])
    }
}

impl<const WORDS: usize, const STRIDE: u32> Not for Words<WORDS, STRIDE> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        words!(|at| !self.0[at])
    }
}
