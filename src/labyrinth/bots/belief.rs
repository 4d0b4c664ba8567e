//! Guessing an opponent's goal from the turns that everyone saw.

use super::shifts::{self, Stage};
use crate::labyrinth::boxed::{Goal, Played, Treasure, View};
use crate::labyrinth::grid::{Grid, Marks, Word};

/// A probability of 1. Whole numbers keep seeded games the same on every platform.
pub(super) const CERTAIN: i64 = 1 << 16;
/// How many of an opponent's turns are weighed.
const MEMORY: usize = 4;

/// A card that an opponent may be heading for.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) goal: Marks<Word>,
    pub(super) chance: i64,
}

/// The treasures that are neither collected nor among the viewer's goals.
pub(super) fn unseen(view: &View<'_>) -> impl Iterator<Item = Treasure> {
    Treasure::all().filter(|treasure| {
        let mut players = view.table().players().iter();
        !players.any(|player| player.found.contains(treasure))
            && !view.goals().contains(&Goal::Treasure(*treasure))
    })
}

/// What `seat` may be heading for, given their turns since they last collected a treasure.
pub(super) fn guesses(view: &View<'_>, seat: usize) -> Vec<Guess> {
    let table = view.table();
    let player = &table.players()[seat];
    if player.remaining == 0 {
        let goal = Marks::new([Some(player.home)]);
        return vec![Guess {
            goal,
            chance: CERTAIN,
        }];
    }
    let theirs = view
        .history()
        .iter()
        .rev()
        .filter(|played| played.before.to_move() == seat);
    let hunt = theirs
        .take_while(|played| played.found.is_none())
        .take(MEMORY);
    let mut guesses: Vec<Guess> = unseen(view)
        .map(|treasure| Guess {
            goal: Marks::new([table.place(treasure)]),
            chance: hunt.clone().map(|played| fit(played, treasure)).product(),
        })
        .collect();
    let total: i64 = guesses.iter().map(|guess| guess.chance).sum();
    for guess in &mut guesses {
        guess.chance = guess.chance * CERTAIN / total.max(1);
    }
    guesses.retain(|guess| guess.chance > 0);
    guesses
}

/// How well a turn that collected nothing suits a player who wants `treasure`. People seldom pass
/// up their treasure, and tend to end near it.
fn fit(played: &Played, treasure: Treasure) -> i64 {
    let table = &played.before;
    let piece = Word::of(table.players()[table.to_move()].piece);
    let goal = Marks::new([table.place(treasure)]);
    let (mut nearest, mut chosen) = (u32::MAX, 0);
    for shift in Stage::new(table).shifts() {
        let goal = shift.slide.carry_marks(goal).squares;
        let distance = |end| shifts::distance(end, goal);
        nearest = shifts::squares(shift.reach(piece))
            .map(distance)
            .fold(nearest, u32::min);
        if shift.slide.push.entry() == played.turn.insert {
            chosen = played.turn.path.last().copied().map_or(0, distance);
        }
    }
    match (chosen, nearest) {
        (0, _) => 0,
        (_, 0) => 1,
        _ => (256 >> (2 * (chosen - nearest))).max(4),
    }
}
