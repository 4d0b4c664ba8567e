//! The contest's question: can one push and one walk reach the target?

pub(super) mod bitboard;

use std::cmp::Reverse;

use super::{Board, Card, Push, Turn};
use bitboard::Bitboard;

impl Board {
    /// Whether some turn ends on the target.
    pub fn wins(&self) -> bool {
        match Bitboard::of(self) {
            Some(board) => board.wins(),
            None => self.winning_turns().next().is_some(),
        }
    }

    /// The winning turn with the shortest walk, if any turn wins.
    pub fn winning_turn(&self) -> Option<Turn> {
        if Bitboard::of(self).is_some_and(|board| !board.wins()) {
            return None;
        }
        self.winning_turns().min_by_key(|turn| turn.path.len())
    }

    /// The turn that ends nearest the target. Among equals, it lets the piece reach most squares.
    pub fn closest_turn(&self) -> Turn {
        self.closest_turn_after(None)
    }

    /// The same, among the turns that do not undo `previous`.
    pub(crate) fn closest_turn_after(&self, previous: Option<Push>) -> Turn {
        let legal = self.outcomes().filter(|(push, ..)| !push.undoes(previous));
        let attempts = legal.map(|(push, _, after)| {
            let reach = after.maze.reach(after.piece);
            let gap = |square| after.target.map_or(u32::MAX, |goal| goal.distance(square));
            let end = reach.iter().copied().min_by_key(|&square| gap(square));
            let end = end.unwrap_or(after.piece);
            ((gap(end), Reverse(reach.len())), push, after, end)
        });
        let best = attempts.min_by_key(|&(rank, ..)| rank);
        let (_, push, after, end) = best.expect("every maze has a push");
        Turn::walking(&after.maze, push, after.piece, end)
    }

    /// Every push with every way to turn the spare, and the board that it leaves.
    pub(crate) fn outcomes(&self) -> impl Iterator<Item = (Push, Card, Board)> {
        self.maze.pushes().flat_map(move |push| {
            self.maze
                .spare()
                .rotations()
                .map(move |card| (push, card, self.shifted(push, card)))
        })
    }

    pub(crate) fn winning_turns(&self) -> impl Iterator<Item = Turn> {
        self.outcomes().filter_map(|(push, card, after)| {
            let path = after.maze.path(after.piece, after.target?)?;
            Some(Turn {
                insert: push.entry(),
                card,
                path,
            })
        })
    }
}
