//! A card and the four ways out of it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Direction, SetupError};

/// A card as it lies: the set of its open sides. Its text is their letters, such as `NS`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    /// The card with no open side.
    pub const BLANK: Self = Self(0);
    /// The card that is open on every side.
    pub const CROSS: Self = Self(15);

    /// Bit 0 is north, 1 east, 2 south and 3 west. Higher bits are dropped.
    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits & 15)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    /// Whether a path leads to this side.
    #[inline]
    pub const fn is_open(self, side: Direction) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    /// The same card with one side opened or closed.
    #[must_use]
    #[inline]
    pub const fn with(self, side: Direction, open: bool) -> Self {
        Self(self.0 & !(1 << side as u8) | (open as u8) << side as u8)
    }

    /// The card after a quarter turn clockwise.
    #[must_use]
    #[inline]
    pub const fn rotated(self) -> Self {
        Self::from_bits(self.0 << 1 | self.0 >> 3)
    }

    /// The one, two or four different ways the card can lie, starting with this one.
    pub fn rotations(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), move |card| {
            Some(card.rotated()).filter(|&next| next != self)
        })
    }

    /// The card as one box-drawing character, or `·` if it is blank.
    #[inline]
    pub const fn glyph(self) -> char {
        [
            '·', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼',
        ][self.0 as usize]
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let open = Direction::ALL
            .into_iter()
            .filter(|&side| self.is_open(side));
        out.pad(&open.map(Direction::letter).collect::<String>())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Card({self})")
    }
}

impl FromStr for Card {
    type Err = SetupError;

    fn from_str(letters: &str) -> Result<Self, SetupError> {
        letters.chars().try_fold(Self::BLANK, |card, letter| {
            Direction::ALL
                .into_iter()
                .find(|side| side.letter() == letter.to_ascii_uppercase())
                .filter(|&side| !card.is_open(side))
                .map(|side| card.with(side, true))
                .ok_or(SetupError::CardLetters)
        })
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let letters = String::deserialize(deserializer)?;
        letters.parse().map_err(serde::de::Error::custom)
    }
}
