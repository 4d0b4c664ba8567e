//! What a sequence of pushes leads to, whatever the walks between them.

use super::grid::Grid;
use super::layout::{Layout, Marks, Slide};
use crate::labyrinth::{Board, Card};

/// The cards, the target, and every square where the piece could be.
#[derive(Clone, Copy)]
pub(super) struct Node<G> {
    pub(super) layout: Layout<G>,
    pub(super) pieces: G,
    pub(super) target: Marks<G>,
}

impl<G: Grid> Node<G> {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            layout: Layout::new(&board.maze),
            pieces: G::of(board.piece),
            target: Marks::new([board.target]),
        }
    }

    /// After inserting `card` and walking anywhere.
    #[inline(always)]
    pub(super) fn after(&self, slide: &Slide<G>, card: Card) -> Self {
        let layout = self.layout.shifted(slide, card);
        Self {
            layout,
            pieces: layout.links().flood(slide.carry_pieces(self.pieces)),
            target: slide.carry_marks(self.target),
        }
    }

    /// After inserting all the spare's rotations at once. Opening more sides takes no walk
    /// away, so pushes that fail like this fail with every choice of rotations.
    #[inline(always)]
    pub(super) fn after_relaxed(&self, slide: &Slide<G>) -> Self {
        let blank = self.layout.spare == Card::BLANK;
        self.after(slide, if blank { Card::BLANK } else { Card::CROSS })
    }

    #[inline(always)]
    pub(super) fn is_won(&self) -> bool {
        self.pieces.meets(self.target.squares)
    }
}
