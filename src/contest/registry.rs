//! From a game's name to its code.

use super::problem::Problem;
use super::{Game, jenga, labyrinth, wythoff};

impl Game {
    pub(super) fn problem(self) -> &'static dyn Problem {
        match self {
            Self::Labyrinth => &labyrinth::Labyrinth,
            Self::Wythoff => &wythoff::Wythoff,
            Self::Jenga => &jenga::Jenga,
        }
    }
}
