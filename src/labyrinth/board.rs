//! One piece looking for one target.

use super::{Card, Maze, Push, SetupError, Square};

/// A maze with a piece and a target: one game of the contest problem.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) maze: Maze,
    pub(crate) piece: Square,
    pub(crate) target: Option<Square>,
}

impl Board {
    /// A target of `None` is on the spare card.
    pub fn new(maze: Maze, piece: Square, target: Option<Square>) -> Result<Self, SetupError> {
        let side = maze.side();
        match [Some(piece), target]
            .into_iter()
            .flatten()
            .find(|square| !square.is_within(side))
        {
            Some(square) => Err(SetupError::OffBoard { square, side }),
            None => Ok(Self {
                maze,
                piece,
                target,
            }),
        }
    }

    /// The cards.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Where the piece stands.
    pub fn piece(&self) -> Square {
        self.piece
    }

    /// Where the target lies, or `None` while it is on the spare card.
    pub fn target(&self) -> Option<Square> {
        self.target
    }

    /// The board after inserting `card`, before any walk.
    pub(crate) fn shifted(&self, push: Push, card: Card) -> Self {
        let mut maze = self.maze.clone();
        maze.shift(push, card);
        Self {
            maze,
            piece: push.carry_piece(self.piece),
            target: push.carry_card(self.target),
        }
    }
}
