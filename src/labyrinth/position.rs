//! A position of either game.

use std::str::FromStr;

use super::boxed::{Game, View};
use super::{Board, IllegalTurn, NotationError, Push, Solo, Square};
use crate::saved::{Damage, SavedGame};

/// Where either game stands. It reads the text of both.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(
    clippy::large_enum_variant,
    reason = "positions are handled one at a time"
)]
pub enum Position {
    /// One piece and one target.
    Solo(Solo),
    /// The boxed game.
    Boxed(Game),
}

/// Why there is nothing to plan or advise.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoGoal {
    /// Somebody has won.
    #[error("the game is over")]
    GameOver,
    /// The position does not say what this seat, counted from 0, seeks or where that lies.
    #[error("seat {} is to move, and the position does not say where its goal lies", .0 + 1)]
    Unknown(usize),
    /// It is another seat's turn, or the bot gave no legal one.
    #[error("the bot has no legal turn for this seat")]
    NoTurn,
}

impl View<'_> {
    /// The [`board`](Self::board) of each goal, of which there is at least one.
    pub fn boards(&self) -> Result<Vec<Board>, NoGoal> {
        match self.goals() {
            _ if self.table().winner().is_some() => Err(NoGoal::GameOver),
            [] => Err(NoGoal::Unknown(self.seat())),
            goals => Ok(goals.iter().map(|&goal| self.board(goal)).collect()),
        }
    }
}

impl Position {
    /// The last push, which the next may not undo.
    pub fn last_push(&self) -> Option<Push> {
        match self {
            Self::Solo(game) => game.last_push(),
            Self::Boxed(game) => game.table().last_push(),
        }
    }

    /// The same position, reached by a card that went in at `insert`.
    pub fn after(self, insert: Square) -> Result<Self, IllegalTurn> {
        match self {
            Self::Solo(game) => game.after(insert).map(Self::Solo),
            Self::Boxed(mut game) => {
                game.table.last_push = Some(game.table.maze.check_entry(insert)?);
                Ok(Self::Boxed(game))
            }
        }
    }

    /// The piece to move alone in the maze, once with each of its goals.
    pub fn boards(&self) -> Result<Vec<Board>, NoGoal> {
        match self {
            Self::Solo(game) if game.is_won() => Err(NoGoal::GameOver),
            Self::Solo(game) => Ok(vec![game.board().clone()]),
            Self::Boxed(game) => game.view().boards(),
        }
    }

    /// Where a saved game stands, with its history.
    pub(crate) fn of(saved: &SavedGame) -> Result<Self, Damage> {
        saved.replay::<_, Box<dyn std::error::Error>>(
            |start| Ok(start.parse()?),
            |position, text| match position {
                Self::Solo(game) => Ok(game.play(&text.parse()?).map(drop)?),
                Self::Boxed(game) => Ok(game.record(&text.parse()?)?),
            },
        )
    }
}

/// Whether a start is one of the boxed game, of any version. No cards begin like these.
pub(crate) fn is_boxed(start: &str) -> bool {
    let start = start.trim_start();
    start.starts_with("boxed") || start.starts_with(['v', 'V'])
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match is_boxed(text) {
            true => text.parse().map(Self::Boxed),
            false => text.parse().map(Self::Solo),
        }
    }
}
