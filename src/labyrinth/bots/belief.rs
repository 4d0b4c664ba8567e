//! Guessing an opponent's goal from the turns that everyone saw.

use super::shifts::{self, Shift, Stage};
use crate::labyrinth::boxed::{Goal, Played, Table, Treasure, View};
use crate::labyrinth::grid::{Grid, Marks, Word};

/// A probability of 1. Whole numbers keep seeded games the same on every platform.
pub(super) const CERTAIN: i64 = 1 << 16;
/// How many of an opponent's turns are weighed.
pub(super) const MEMORY: usize = 4;

/// A card that an opponent may be heading for.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) goal: Marks<Word>,
    pub(super) chance: i64,
}

/// The treasures in known places that are neither collected nor among the viewer's goals.
pub(super) fn unseen(view: &View<'_>) -> impl Iterator<Item = Treasure> {
    Treasure::all().filter(|treasure| {
        let table = view.table();
        !table.is_found(*treasure)
            && table.known_place(*treasure).is_some()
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
            chance: hunt
                .clone()
                .map(|played| fit(played, Marks::new([played.before.place(treasure)])))
                .product(),
        })
        .collect();
    let total: i64 = guesses.iter().map(|guess| guess.chance).sum();
    for guess in &mut guesses {
        guess.chance = guess.chance * CERTAIN / total.max(1);
    }
    guesses.retain(|guess| guess.chance > 0);
    guesses
}

/// How well a turn that collected nothing suits a player who wants `goal`.
pub(super) fn fit(played: &Played, goal: Marks<Word>) -> i64 {
    let moved = shifts::slide_of(&played.turn).carry_marks(goal).squares;
    let chosen = played
        .turn
        .end()
        .map_or(0, |end| shifts::distance(end, moved));
    fit_by_distance(chosen, nearest(&played.before, goal))
}

/// How near to `goal` any turn of the player to move can end.
pub(super) fn nearest(table: &Table, goal: Marks<Word>) -> u32 {
    let piece = Word::of(table.players()[table.to_move()].piece);
    let nearest_after = |shift: Shift| {
        let goal = shift.slide.carry_marks(goal).squares;
        shifts::squares(shift.reach(piece)).map(move |end| shifts::distance(end, goal))
    };
    let stage = Stage::new(table);
    stage
        .shifts()
        .flat_map(nearest_after)
        .fold(u32::MAX, u32::min)
}

/// People seldom pass up their treasure, and tend to end as near to it as they can.
pub(super) fn fit_by_distance(chosen: u32, nearest: u32) -> i64 {
    match (chosen, nearest) {
        (0, _) => 0,
        (_, 0) => 1,
        _ => (256 >> (2 * (chosen - nearest))).max(4),
    }
}
