//! What a sequence of pushes leads to, whatever the walks between them.

use crate::labyrinth::grid::{BitMaze, Grid, Slide};
use crate::labyrinth::{Board, Card};

/// The cards, the target, and every square where the piece could be.
#[derive(Clone, Copy)]
pub(super) struct Node<G> {
    pub(super) maze: BitMaze<G>,
    pub(super) pieces: G,
    /// Empty while the target is on the spare card.
    pub(super) target: G,
}

impl<G: Grid> Node<G> {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            maze: BitMaze::new(&board.maze),
            pieces: G::of(board.piece),
            target: board.target.map_or(G::EMPTY, G::of),
        }
    }

    /// After inserting `card` and walking anywhere.
    #[inline(always)]
    pub(super) fn after(&self, slide: &Slide<G>, card: Card) -> Self {
        let maze = self.maze.shifted(slide, card);
        Self {
            maze,
            pieces: maze.links().flood(slide.carry_pieces(self.pieces)),
            target: slide.carry(self.target, self.target.is_empty()),
        }
    }

    /// After inserting all the spare's rotations at once. Opening more sides takes no walk
    /// away, so pushes that fail like this fail with every choice of rotations.
    #[inline(always)]
    pub(super) fn after_relaxed(&self, slide: &Slide<G>) -> Self {
        let blank = self.maze.spare == Card::BLANK;
        self.after(slide, if blank { Card::BLANK } else { Card::CROSS })
    }

    #[inline(always)]
    pub(super) fn is_won(&self) -> bool {
        self.pieces.meets(self.target)
    }
}
