//! What a player may be heading for, and what a watcher would take it to be.

use crate::labyrinth::Square;
use crate::labyrinth::bots::belief::Range;
use crate::labyrinth::bots::cards::Cards;
use crate::labyrinth::bots::chance::{self, CERTAIN, Guess};
use crate::labyrinth::bots::shifts;
use crate::labyrinth::boxed::{Played, Table, Treasure};
use crate::random::Random;

/// How many hands stand for all that a player of a children's game may hold.
const HANDS: usize = 16;

/// What `seat` may be heading for if it is not among `known`, before any turn is weighed.
pub fn possible(table: &Table, seat: usize, known: Cards, random: &mut Random) -> Vec<Guess> {
    let player = &table.players()[seat];
    let mut cards = treasure_cards(table);
    cards.retain(|(card, _)| !card.meets(known));
    match (table.rules(), player.remaining) {
        (_, 0) => chance::guesses([(Cards::at([Some(player.home)]), 1)]),
        (rules, size @ 2..) if rules.is_any_order() => {
            let count = if size < cards.len() { HANDS } else { 1 };
            let hand = |_| {
                random.shuffle(&mut cards);
                (cards.iter().take(size).map(|&(card, _)| card).collect(), 1)
            };
            chance::guesses((0..count).map(hand))
        }
        _ => chance::guesses(cards),
    }
}

/// The cards that may be the goal of `seat` after their present one.
pub fn later(table: &Table, seat: usize) -> Cards {
    let player = &table.players()[seat];
    match (table.rules(), player.remaining) {
        (rules, 1) if rules.ends_at_home() => Cards::at([Some(player.home)]),
        _ => treasure_cards(table)
            .iter()
            .map(|&(card, _)| card)
            .collect(),
    }
}

/// The cards that may hold a treasure not yet found, each with its odds. Treasures whose place
/// nobody has entered are spread over the loose cards that are left.
fn treasure_cards(table: &Table) -> Vec<(Cards, i64)> {
    let lying = || Treasure::all().filter(|&treasure| !table.is_found(treasure));
    let known = lying().filter_map(|treasure| table.known_place(treasure));
    let unknown = (lying().count() - known.clone().count()) as i64;
    let mut cards: Vec<_> = known.map(|place| (Cards::at([place]), CERTAIN)).collect();
    if unknown > 0 {
        let loose = table.maze().squares().filter(|square| !square.is_fixed());
        let mut blank: Vec<Option<Square>> = loose.map(Some).chain([None]).collect();
        blank.retain(|&place| table.treasure_at(place).is_none());
        let odds = unknown * CERTAIN / blank.len() as i64;
        cards.extend(blank.into_iter().map(|place| (Cards::at([place]), odds)));
    }
    cards
}

/// What a watcher takes the goal of `seat` to be after `history`, which led to `table`. They go by
/// how near to each goal the last `memory` turns of that seat ended, since it last collected.
pub fn as_watched(
    history: &[Played],
    table: &Table,
    seat: usize,
    mut memory: usize,
    random: &mut Random,
) -> Vec<Guess> {
    let mut guesses = possible(table, seat, Cards::default(), random);
    let mut then = Vec::from_iter(guesses.iter().map(|guess| guess.goal));
    for played in history.iter().rev() {
        let is_theirs = played.before.to_move() == seat;
        if then.len() < 2 || memory == 0 || is_theirs && played.found.is_some() {
            break;
        }
        let slide = shifts::slide_of(&played.turn);
        then.iter_mut().for_each(|goal| *goal = goal.before(slide));
        if is_theirs {
            memory -= 1;
            let range = Range::new(&played.before);
            let revise = |(guess, &then): (&Guess, &Cards)| {
                (guess.goal, guess.chance.max(1) * range.fit(played, then))
            };
            guesses = chance::guesses(guesses.iter().zip(&then).map(revise));
        }
    }
    guesses
}
