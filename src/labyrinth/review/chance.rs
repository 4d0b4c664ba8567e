//! Each seat's chance of winning.

use std::fmt;

use serde::{Serialize, Serializer};

use super::model::{self, Weights};
use crate::labyrinth::boxed::Game;

/// An estimated chance, in ten-thousandths so that it is the same on every machine. Its JSON is a
/// number from 0 to 1, and its text is such as `about 57%`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance(pub(super) u16);

impl Chance {
    /// The chance of what is sure to happen.
    pub const CERTAIN: Self = Self(10_000);

    /// From 0 to 1.
    pub fn fraction(self) -> f64 {
        f64::from(self.0) / f64::from(Self::CERTAIN.0)
    }

    /// To the nearest whole percent.
    pub fn percent(self) -> u8 {
        ((self.0 + 50) / 100) as u8
    }

    /// Chances in proportion to `odds`, which come to exactly 1.
    pub(super) fn shares(odds: &[i64]) -> Vec<Self> {
        let (mut whole, mut left) = (odds.iter().sum::<i64>(), i64::from(Self::CERTAIN.0));
        let share = |&odds: &i64| {
            let share = (odds * left + whole / 2).checked_div(whole).unwrap_or(0);
            (whole, left) = (whole - odds, left - share);
            Self(share as u16)
        };
        odds.iter().map(share).collect()
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "about {}%", self.percent())
    }
}

impl Serialize for Chance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.fraction())
    }
}

/// Each seat's chance of winning if all play as well as `master`. It uses the goal of each seat
/// where the game knows it, so give it [`View::game`](crate::labyrinth::boxed::View::game) to
/// keep the others' goals secret.
pub fn chances(game: &Game) -> Vec<Chance> {
    model::chances(game, Weights::fitted(game.table()))
}
