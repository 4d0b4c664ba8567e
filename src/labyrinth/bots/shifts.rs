//! The boxed game's pushes and walks on bit grids, which all the bots share.

use std::sync::LazyLock;

use crate::labyrinth::boxed::{SIDE, Table, View};
use crate::labyrinth::grid::{BitMaze, Grid, Marks, Slide, Word};
use crate::labyrinth::{Card, Push, Square, Turn};

pub(super) const SQUARES: usize = SIDE as usize * SIDE as usize;

static SLIDES: LazyLock<Vec<Slide<Word>>> = LazyLock::new(|| Slide::all(SIDE));

/// The cards between two turns.
#[derive(Clone, Copy)]
pub(super) struct Stage {
    pub(super) maze: BitMaze<Word>,
    last_push: Option<Push>,
}

/// A push with a rotation, and what it leads to.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    pub(super) slide: &'static Slide<Word>,
    card: Card,
    pub(super) stage: Stage,
}

impl Stage {
    pub(super) fn new(table: &Table) -> Self {
        Self {
            maze: BitMaze::new(table.maze()),
            last_push: table.last_push(),
        }
    }

    /// Every legal way to insert the spare.
    pub(super) fn shifts(&self) -> impl Iterator<Item = Shift> {
        let legal = SLIDES
            .iter()
            .filter(|slide| !slide.push.undoes(self.last_push));
        legal.flat_map(move |slide| {
            self.maze.spare.rotations().map(move |card| {
                let maze = self.maze.shifted(slide, card);
                Shift {
                    slide,
                    card,
                    stage: Self {
                        maze,
                        last_push: Some(slide.push),
                    },
                }
            })
        })
    }

    /// The squares from which one turn reaches any of `goals`.
    pub(super) fn winning_squares(&self, goals: Marks<Word>) -> Word {
        self.shifts().fold(Word::EMPTY, |squares, shift| {
            let goals = shift.slide.carry_marks(goals).squares;
            squares
                | shift
                    .slide
                    .carry_pieces_back(shift.stage.maze.links().flood(goals))
        })
    }
}

impl Shift {
    /// Where a piece can walk that stood on `piece` before the push.
    pub(super) fn reach(&self, piece: Word) -> Word {
        self.stage
            .maze
            .links()
            .flood(self.slide.carry_pieces(piece))
    }

    /// The cards that such a piece can walk to, by where they lay before the push.
    pub(super) fn cards_reached(&self, piece: Word) -> Marks<Word> {
        let squares = self.reach(piece);
        self.slide.reversed().carry_marks(Marks {
            squares,
            on_spare: false,
        })
    }

    /// This push and a walk to `end`, for the player to move.
    pub(super) fn turn(&self, table: &Table, end: Square) -> Option<Turn> {
        table.turn(self.slide.push.entry(), self.card, end).ok()
    }
}

/// The viewer's piece and goals, if it is their turn.
pub(super) fn task(view: &View<'_>) -> Option<(Word, Marks<Word>)> {
    let table = view.table();
    (table.to_move() == view.seat() && table.winner().is_none()).then(|| {
        let goals = Marks::new(view.goals().iter().map(|&goal| view.place(goal)));
        (Word::of(table.players()[view.seat()].piece), goals)
    })
}

pub(super) fn squares(set: Word) -> impl Iterator<Item = Square> {
    set.indices().map(|index| Square::from_index(index, SIDE))
}

/// Steps from `square` to the nearest of `goals` if there were no walls. A goal on the spare card
/// is farther than any on the board.
pub(super) fn distance(square: Square, goals: Word) -> u32 {
    let steps = squares(goals).map(|goal| goal.distance(square));
    steps.min().unwrap_or(2 * u32::from(SIDE) - 1)
}
