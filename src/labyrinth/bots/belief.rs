//! Guessing an opponent's goal from the turns that everyone saw.

use super::cards::Cards;
use super::chance::{self, Guess};
use super::shifts::{self, SLIDES, Stage};
use crate::labyrinth::boxed::{Goal, Played, Table, Treasure, View};
use crate::labyrinth::grid::{Grid, Slide, Word};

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
    let hunt = Vec::from_iter(hunt.map(|played| (played, Range::new(&played.before))));
    let weighed = unseen(view).map(|treasure| {
        let card = |table: &Table| Cards::at([table.place(treasure)]);
        let fit = |(played, range): &(&Played, Range)| range.fit(played, card(&played.before));
        (card(table), hunt.iter().map(fit).product())
    });
    // If the turns rule out every treasure, there is no guess at all.
    let mut guesses = chance::guesses(weighed.filter(|&(_, weight)| weight > 0));
    guesses.retain(|guess| guess.chance > 0);
    guesses
}

/// Where the player to move can end their turn, for each of [`SLIDES`].
pub(super) struct Range([Word; 12]);

impl Range {
    pub(super) fn new(table: &Table) -> Self {
        let piece = Word::of(table.players()[table.to_move()].piece);
        let mut ends = [Word::EMPTY; 12];
        for shift in Stage::new(table).shifts() {
            let is_same = |slide: &Slide<Word>| slide.push == shift.slide.push;
            let push = SLIDES.iter().position(is_same).expect("all are listed");
            ends[push] = ends[push] | shift.reach(piece);
        }
        Self(ends)
    }

    /// How near to `goal` any turn can end.
    pub(super) fn nearest(&self, goal: Cards) -> u32 {
        let legal = SLIDES
            .iter()
            .zip(self.0)
            .filter(|(_, ends)| !ends.is_empty());
        let steps = legal.map(|(slide, ends)| shifts::gap(ends, goal.after(slide).squares()));
        steps.fold(u32::MAX, u32::min)
    }

    /// How well `played`, which had this range and collected nothing, suits one who wants `goal`.
    pub(super) fn fit(&self, played: &Played, goal: Cards) -> i64 {
        let moved = goal.after(shifts::slide_of(&played.turn)).squares();
        let end = played.turn.end();
        let chosen = end.map_or(0, |end| shifts::distance(end, moved));
        fit_by_distance(chosen, self.nearest(goal))
    }
}

/// People seldom pass up their treasure, and tend to end as near to it as they can.
pub(super) fn fit_by_distance(chosen: u32, nearest: u32) -> i64 {
    match (chosen, nearest) {
        (0, _) => 0,
        (_, 0) => 1,
        _ => (256 >> (2 * (chosen - nearest))).max(4),
    }
}
