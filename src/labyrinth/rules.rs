//! What makes a turn legal.

use super::{Board, Card, Maze, Push, Square, Turn};

/// The rule that a turn breaks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalTurn {
    /// Somebody has won.
    #[error("the game is over")]
    GameOver,
    /// No line slides from this square.
    #[error("a card goes in only at the end of an even row or column, not at {0}")]
    NoEntry(Square),
    /// The push reverses the one before it.
    #[error("a push may not undo the one before it, as inserting at {0} would")]
    Undo(Square),
    /// The card is not the spare.
    #[error("the card that goes in must be the spare, {}, in some rotation, not {}", spare.glyph(), card.glyph())]
    NotTheSpare {
        /// The card in the turn.
        card: Card,
        /// The spare card.
        spare: Card,
    },
    /// The walk is empty or starts elsewhere.
    #[error("a walk starts where the piece stands after the push, on {0}")]
    WrongStart(Square),
    /// The walk jumps or goes through a wall.
    #[error("a walk follows the paths, and no corridor leads from {from} to {to}")]
    NoPath {
        /// The last square that the piece gets to.
        from: Square,
        /// The square that it cannot go on to.
        to: Square,
    },
}

impl Maze {
    pub(crate) fn check_entry(&self, insert: Square) -> Result<Push, IllegalTurn> {
        self.push_at(insert).ok_or(IllegalTurn::NoEntry(insert))
    }

    /// The push that inserts `card` at `insert`, if the rules allow it after `previous`.
    pub(crate) fn check_push(
        &self,
        insert: Square,
        card: Card,
        previous: Option<Push>,
    ) -> Result<Push, IllegalTurn> {
        let push = self.check_entry(insert)?;
        if push.undoes(previous) {
            return Err(IllegalTurn::Undo(insert));
        }
        let spare = self.spare();
        if !spare.rotations().any(|rotation| rotation == card) {
            return Err(IllegalTurn::NotTheSpare { card, spare });
        }
        Ok(push)
    }

    /// `turn` with its whole walk, and where that ends, if a piece on `start` can make it. The
    /// turn's push has been made.
    pub(crate) fn check_walk(
        &self,
        start: Square,
        turn: &Turn,
    ) -> Result<(Turn, Square), IllegalTurn> {
        let path = match turn.path[..] {
            [to] => self
                .path(start, to)
                .ok_or(IllegalTurn::NoPath { from: start, to })?,
            [first, ..] if first == start => turn.path.clone(),
            _ => return Err(IllegalTurn::WrongStart(start)),
        };
        let end = path[1..].iter().try_fold(start, |from, &to| {
            let joined = self.neighbours(from).any(|next| next == to);
            joined.then_some(to).ok_or(IllegalTurn::NoPath { from, to })
        })?;
        Ok((Turn { path, ..*turn }, end))
    }
}

impl Board {
    /// The board after inserting `card` at `insert`, before any walk. The push may not undo
    /// `previous`; give `None` on the first turn, or to lift that rule.
    pub fn pushed(
        &self,
        insert: Square,
        card: Card,
        previous: Option<Push>,
    ) -> Result<Self, IllegalTurn> {
        Ok(self.shifted(self.maze.check_push(insert, card, previous)?, card))
    }
}

impl Turn {
    /// The turn whose `push` made `shifted`, with a shortest walk between two joined squares.
    pub(crate) fn walking(shifted: &Maze, push: Push, start: Square, end: Square) -> Self {
        Self {
            insert: push.entry(),
            card: shifted.card(push.entry()),
            path: shifted.path(start, end).expect("the squares are joined"),
        }
    }
}
