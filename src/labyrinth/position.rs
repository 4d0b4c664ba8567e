//! A position of either game, and the record that leads to one.

use std::str::FromStr;

use serde::Deserialize;

use super::boxed::{Game, View};
use super::{Board, IllegalTurn, NotationError, Push, Solo, Square};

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

    fn play(&mut self, text: &str) -> Result<(), Box<dyn std::error::Error>> {
        match self {
            Self::Solo(game) => drop(game.play(&text.parse()?)?),
            Self::Boxed(game) => game.record(&text.parse()?)?,
        }
        Ok(())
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

/// A game as the board, its links and a match save it.
#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Record {
    pub start: String,
    #[serde(default)]
    pub moves: Vec<String>,
    /// How many of the moves are on the board, if not all.
    pub ply: Option<usize>,
}

impl Record {
    pub(crate) fn position(&self) -> Result<Position, NotationError> {
        let length = self.moves.len();
        let played = self.moves.get(..self.ply.unwrap_or(length));
        let played = played.ok_or_else(|| {
            NotationError::new("ply", format_args!("this game has only {length} moves"))
        })?;
        let mut position: Position = self.start.parse()?;
        for (number, text) in (1..).zip(played) {
            let blame = |cause| NotationError::new("moves", format_args!("move {number}: {cause}"));
            position.play(text).map_err(blame)?;
        }
        Ok(position)
    }
}
