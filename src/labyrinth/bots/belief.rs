//! Guessing an opponent's goal from the turns that everyone saw.

use super::cards::Cards;
use super::chance::{self, Guess};
use super::shifts::{self, Shift, Stage};
use crate::labyrinth::boxed::{Goal, Played, Table, Treasure, View};
use crate::labyrinth::grid::{Grid, Word};

/// How many of an opponent's turns are weighed.
pub(super) const MEMORY: usize = 4;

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
        return chance::guesses([(Cards::at([Some(player.home)]), 1)]);
    }
    let theirs = view
        .history()
        .iter()
        .rev()
        .filter(|played| played.before.to_move() == seat);
    let hunt = theirs
        .take_while(|played| played.found.is_none())
        .take(MEMORY);
    let weighed = unseen(view).map(|treasure| {
        let card = |table: &Table| Cards::at([table.place(treasure)]);
        let fits = hunt.clone().map(|played| fit(played, card(&played.before)));
        (card(table), fits.product())
    });
    // If the turns rule out every treasure, there is no guess at all.
    let mut guesses = chance::guesses(weighed.filter(|&(_, weight)| weight > 0));
    guesses.retain(|guess| guess.chance > 0);
    guesses
}

/// How well a turn that collected nothing suits a player who wants `goal`.
pub(super) fn fit(played: &Played, goal: Cards) -> i64 {
    let moved = goal.after(shifts::slide_of(&played.turn)).squares();
    let chosen = played
        .turn
        .end()
        .map_or(0, |end| shifts::distance(end, moved));
    fit_by_distance(chosen, nearest(&played.before, goal))
}

/// How near to `goal` any turn of the player to move can end.
pub(super) fn nearest(table: &Table, goal: Cards) -> u32 {
    let piece = Word::of(table.players()[table.to_move()].piece);
    let nearest_after = |shift: Shift| {
        let goal = goal.after(shift.slide).squares();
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
