//! The legal moves without their walks, which a search can list in microseconds.

use std::fmt;
use std::sync::LazyLock;

use super::{SIDE, View};
use crate::labyrinth::grid::{BitMaze, Grid, Slide, Word};
use crate::labyrinth::{Card, Square, Turn};

static SLIDES: LazyLock<Vec<Slide<Word>>> = LazyLock::new(|| Slide::all(SIDE));

/// A [`Turn`] that gives only the end of its walk. Its text is such as `1,4:NS:3,5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the spare card goes in.
    pub insert: Square,
    /// The spare card as it is inserted.
    pub card: Card,
    /// Where the walk ends.
    pub end: Square,
}

impl From<Move> for Turn {
    fn from(Move { insert, card, end }: Move) -> Self {
        let path = vec![end];
        Self { insert, card, path }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Turn::from(*self).fmt(out)
    }
}

impl View<'_> {
    /// Every legal move, if it is the viewer's turn.
    pub fn moves(&self) -> Vec<Move> {
        self.moves_onto(|_| !Word::EMPTY)
    }

    /// Those of [`Self::moves`] that end on one of the viewer's goals.
    pub fn goal_moves(&self) -> Vec<Move> {
        self.moves_onto(|slide| {
            let places = self.goals.iter().map(|&goal| self.place(goal));
            let squares = places.filter_map(|place| slide.push.carry_card(place));
            squares.fold(Word::EMPTY, |goals, square| goals | Word::of(square))
        })
    }

    fn moves_onto(&self, wanted: impl Fn(&Slide<Word>) -> Word) -> Vec<Move> {
        let table = self.table;
        if table.to_move != self.seat || table.winner().is_some() {
            return Vec::new();
        }
        let maze = BitMaze::new(&table.maze);
        let piece = Word::of(table.players[self.seat].piece);
        let mut moves = Vec::new();
        for slide in SLIDES.iter() {
            if slide.push.undoes(table.last_push) {
                continue;
            }
            let (insert, start) = (slide.push.entry(), slide.carry_pieces(piece));
            let wanted = wanted(slide);
            for card in maze.spare.rotations() {
                let ends = maze.shifted(slide, card).links().flood(start) & wanted;
                let ends = ends.indices().map(|index| Square::from_index(index, SIDE));
                moves.extend(ends.map(|end| Move { insert, card, end }));
            }
        }
        moves
    }
}
