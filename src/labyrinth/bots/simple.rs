//! The two bots that do not look past their own turn.

use super::bot::Bot;
use super::shifts::{self, Stage};
use crate::labyrinth::boxed::View;
use crate::labyrinth::grid::Word;
use crate::labyrinth::{Square, Turn};
use crate::random;

/// Plays any legal turn, each as likely as the next.
#[derive(Clone, Debug)]
pub struct Random(random::Random);

impl Random {
    /// The same seed gives the same play.
    pub fn new(seed: u64) -> Self {
        Self(random::Random::new(seed))
    }
}

impl Bot for Random {
    fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
        cheapest(view, &mut self.0, |_, _| 0)
    }
}

/// Takes its goal if one turn reaches it, and else ends as near to it as it can, in rows plus
/// columns after the push. It picks among equal turns at random.
#[derive(Clone, Debug)]
pub struct Greedy(random::Random);

impl Greedy {
    /// The same seed gives the same play.
    pub fn new(seed: u64) -> Self {
        Self(random::Random::new(seed))
    }
}

impl Bot for Greedy {
    fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
        cheapest(view, &mut self.0, shifts::distance)
    }
}

/// One of the turns with the least `cost`, given the walk's end and the goals' squares.
fn cheapest(
    view: &View<'_>,
    random: &mut random::Random,
    cost: impl Fn(Square, Word) -> u32,
) -> Option<Turn> {
    let (piece, goals) = shifts::task(view)?;
    let (mut least, mut best) = (u32::MAX, Vec::new());
    for shift in Stage::new(view.table()).shifts() {
        let goals = goals.after(shift.slide).squares();
        for end in shifts::squares(shift.reach(piece)) {
            let cost = cost(end, goals);
            if cost < least {
                least = cost;
                best.clear();
            }
            if cost == least {
                best.push((shift, end));
            }
        }
    }
    let (shift, end) = random.pick(&best);
    shift.turn(view.table(), end)
}
