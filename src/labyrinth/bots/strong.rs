//! The bot that looks ahead.

use super::Bot;
use super::options::{self, SQUARES, Stage};
use crate::labyrinth::Turn;
use crate::labyrinth::boxed::{SIDE, View};
use crate::labyrinth::plan::Grid;
use crate::labyrinth::plan::Word;
use crate::random::Random;

/// Plans a turn ahead and allows for the opponents' pushes.
#[derive(Clone, Debug)]
pub struct Strong {
    random: Random,
}

impl Strong {
    /// The same seed gives the same play.
    pub fn new(seed: u64) -> Self {
        Self {
            random: Random::new(seed),
        }
    }
}

impl Bot for Strong {
    fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
        let (piece, goals) = options::task(view)?;
        let mut shifts: Vec<_> = Stage::new(view.table()).shifts().collect();
        self.random.shuffle(&mut shifts);
        let mut choices = Vec::new();
        for shift in shifts {
            let goals = shift.slide.carry_marks(goals);
            let (mut chances, mut replies) = ([0; SQUARES], 0);
            for reply in shift.stage.shifts() {
                let winning = reply.stage.winning_squares(reply.slide.carry_marks(goals));
                reply
                    .slide
                    .carry_pieces_back(winning)
                    .indices()
                    .for_each(|at| chances[at] += 1000);
                replies += 1;
            }
            for end in options::squares(shift.reach(piece)) {
                let score = (
                    goals.squares.meets(Word::of(end)),
                    chances[end.index(SIDE)] / replies,
                );
                choices.push((score, shift, end));
            }
        }
        let (_, shift, end) = choices.into_iter().max_by_key(|choice| choice.0)?;
        shift.turn(view.table(), end)
    }
}
