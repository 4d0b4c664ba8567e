//! The boxed game's pushes and walks on bit grids, which all the bots share.

use std::sync::LazyLock;

use super::cards::Cards;
use crate::labyrinth::boxed::{SIDE, Table, View};
use crate::labyrinth::grid::{BitMaze, Grid, Slide, Word};
use crate::labyrinth::{Card, Push, Square, Turn};
use crate::random::Random;

pub(super) const SQUARES: usize = SIDE as usize * SIDE as usize;
/// The most pushes and rotations in one turn.
pub(super) const SHIFTS: usize = 48;

/// The steps to a goal on the spare card, which is farther than any on the board.
const TO_THE_SPARE: u32 = 2 * SIDE as u32 - 1;

pub(super) static SLIDES: LazyLock<Vec<Slide<Word>>> = LazyLock::new(|| Slide::all(SIDE));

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
        self.slides().flat_map(move |slide| {
            let cards = self.maze.spare.rotations();
            cards.map(move |card| self.shift(slide, card))
        })
    }

    /// The one of [`Self::shifts`] that [`Random::pick`] would give, without making the rest.
    pub(super) fn random_shift(&self, random: &mut Random) -> Shift {
        let mut cards = self.maze.spare.rotations();
        let rotations = cards.clone().count();
        let number = random.below(self.slides().count() * rotations);
        let chosen = self
            .slides()
            .nth(number / rotations)
            .zip(cards.nth(number % rotations));
        let (slide, card) = chosen.expect("the number is below their count");
        self.shift(slide, card)
    }

    fn slides(&self) -> impl Iterator<Item = &'static Slide<Word>> {
        SLIDES
            .iter()
            .filter(|slide| !slide.push.undoes(self.last_push))
    }

    #[inline(always)]
    fn shift(&self, slide: &'static Slide<Word>, card: Card) -> Shift {
        let (maze, last_push) = (self.maze.shifted(slide, card), Some(slide.push));
        let stage = Self { maze, last_push };
        Shift { slide, card, stage }
    }

    /// Where the card may not go in.
    #[inline(always)]
    pub(super) fn barred_entry(&self) -> Word {
        self.last_push
            .map_or(Word::EMPTY, |push| Word::of(push.reversed().entry()))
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
    pub(super) fn cards_reached(&self, piece: Word) -> Cards {
        Cards::from(self.reach(piece)).before(self.slide)
    }

    /// Whether `turn` begins with this push and rotation.
    pub(super) fn begins(&self, turn: &Turn) -> bool {
        (self.slide.push.entry(), self.card) == (turn.insert, turn.card)
    }

    /// This push and a walk to `end`, for the player to move.
    pub(super) fn turn(&self, table: &Table, end: Square) -> Option<Turn> {
        table.turn(self.slide.push.entry(), self.card, end).ok()
    }
}

/// Where pieces end up after a line of pushes.
#[inline]
pub(super) fn carry_pieces(line: &[Shift], pieces: Word) -> Word {
    (line.iter()).fold(pieces, |pieces, shift| shift.slide.carry_pieces(pieces))
}

/// The viewer's piece and goals, if it is their turn.
pub(super) fn task(view: &View<'_>) -> Option<(Word, Cards)> {
    let table = view.table();
    (table.to_move() == view.seat() && table.winner().is_none()).then(|| {
        let goals = Cards::at(view.goals().iter().map(|&goal| view.place(goal)));
        (Word::of(table.players()[view.seat()].piece), goals)
    })
}

/// The push of a turn that was played.
pub(super) fn slide_of(turn: &Turn) -> &'static Slide<Word> {
    let slide = SLIDES
        .iter()
        .find(|slide| slide.push.entry() == turn.insert);
    slide.expect("a played turn is legal")
}

pub(super) fn squares(set: Word) -> impl Iterator<Item = Square> {
    set.indices().map(|index| Square::from_index(index, SIDE))
}

/// Steps from `square` to the nearest of `goals` if there were no walls.
pub(super) fn distance(square: Square, goals: Word) -> u32 {
    let steps = squares(goals).map(|goal| goal.distance(square));
    steps.min().unwrap_or(TO_THE_SPARE)
}

/// The least [`distance`] from any of `squares`, of which there is at least one.
pub(super) fn gap(squares: Word, goals: Word) -> u32 {
    if goals.is_empty() {
        return TO_THE_SPARE;
    }
    let (mut near, mut steps) = (Cards::from(squares), 0);
    while !near.meets(goals.into()) {
        (near, steps) = (near.widened(), steps + 1);
    }
    steps
}
