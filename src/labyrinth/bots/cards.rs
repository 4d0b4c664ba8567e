//! A set of the boxed game's 50 cards as one word.

use crate::labyrinth::Direction::{East, North, South, West};
use crate::labyrinth::Square;
use crate::labyrinth::grid::{Grid, Slide, Word};

/// Cards by where they lie: bits 0 to 48 are the squares, as in [`Word`], and bit 49 is the spare.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cards(pub(super) u64);

impl Cards {
    pub(super) const SPARE: Self = Self(1 << 49);

    /// The cards on these squares, where `None` is the spare.
    pub(super) fn at(places: impl IntoIterator<Item = Option<Square>>) -> Self {
        let card = |place: Option<_>| place.map_or(Self::SPARE, |square| Word::of(square).into());
        places.into_iter().map(card).collect()
    }

    #[inline(always)]
    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn count(self) -> i64 {
        self.0.count_ones().into()
    }

    pub(super) fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub(super) fn squares(self) -> Word {
        Word::from_bits(self.0 & !Self::SPARE.0)
    }

    /// These cards and their neighbours on the board, through walls too.
    pub(super) fn widened(self) -> Self {
        let squares = self.squares();
        let sideways = (squares & Word::HAS_EAST).step(East) | squares.step(West) & Word::HAS_EAST;
        let near = sideways | squares.step(North) | squares.step(South);
        Self(self.0 | near.bits() & (Self::SPARE.0 - 1))
    }

    /// Where these cards lie after a push.
    #[inline(always)]
    pub(super) fn after(self, slide: &Slide<Word>) -> Self {
        let squares = slide.carry(self.squares(), self.meets(Self::SPARE));
        Self(squares.bits() | (u64::from(self.meets(slide.exit.into())) * Self::SPARE.0))
    }

    /// Where these cards lay before a push.
    #[inline(always)]
    pub(super) fn before(self, slide: &Slide<Word>) -> Self {
        self.after(&slide.reversed())
    }
}

impl From<Word> for Cards {
    #[inline(always)]
    fn from(squares: Word) -> Self {
        Self(squares.bits())
    }
}

/// The union.
impl FromIterator<Self> for Cards {
    fn from_iter<Sets: IntoIterator<Item = Self>>(sets: Sets) -> Self {
        Self(sets.into_iter().fold(0, |all, more| all | more.0))
    }
}
