//! Guessing what the players are heading for, from the turns that everyone saw.

use crate::labyrinth::Square;
use crate::labyrinth::bots::belief;
use crate::labyrinth::bots::cards::Cards;
use crate::labyrinth::bots::chance::{self, CERTAIN, Guess};
use crate::labyrinth::bots::replies::{ByReply, Replies};
use crate::labyrinth::bots::shifts::{self, SHIFTS, Stage};
use crate::labyrinth::boxed::{Played, Rules, Table, Treasure};
use crate::labyrinth::grid::{Grid, Word};
use crate::random::Random;

/// How many of an opponent's turns are weighed.
const MEMORY: usize = 6;
/// How many hands stand for all that a player of the children's game may hold.
const HANDS: usize = 16;

// What a good player likes in a turn, in tenths of a doubling of its odds.
/// Collecting.
const TURN_COLLECT: i64 = 300;
/// Having their goal in reach next turn.
const TURN_READY: i64 = 100;
/// Ending a step nearer to their goal.
const TURN_STEP: i64 = 6;
/// Keeping the next player from their goal.
const TURN_BLOCK: i64 = 100;
/// The same, where that goal would win.
const TURN_LAST_BLOCK: i64 = 400;
/// One turn in this many is played for no reason that the bot knows.
const WHIM: i64 = 50;
/// Such a turn is this many times rarer if it passes up the goal.
const PASSING_WHIM: i64 = 16;

/// What `seat` may be heading for if it is not among `known`, before any turn is weighed.
pub fn possible(table: &Table, seat: usize, known: Cards, random: &mut Random) -> Vec<Guess> {
    let player = &table.players()[seat];
    let mut cards = treasure_cards(table);
    cards.retain(|(card, _)| !card.meets(known));
    match (table.rules(), player.remaining) {
        (_, 0) => chance::guesses([(Cards::at([Some(player.home)]), 1)]),
        (Rules::Children, size @ 2..) => {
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

/// `guesses` as a watcher revises them, who goes by how near to each goal `seat` has ended their
/// last `memory` turns.
pub fn as_watched(
    history: &[Played],
    seat: usize,
    guesses: Vec<Guess>,
    memory: usize,
) -> Vec<Guess> {
    revised(history, seat, guesses, memory, |_, played, goals| {
        Vec::from_iter(goals.iter().map(|&goal| belief::fit(played, goal)))
    })
}

/// `guesses` revised by how good the turns of `seat` would have been for each goal.
pub fn as_reasoned(
    history: &[Played],
    seat: usize,
    guesses: Vec<Guess>,
    random: &mut Random,
) -> Vec<Guess> {
    revised(history, seat, guesses, MEMORY, |earlier, played, goals| {
        likelihoods(earlier, played, goals, random)
    })
}

/// Bayes's rule over the turns of `seat` since they last collected. `fits` is given the history
/// before a turn, the turn, and the goals as they lay then.
fn revised(
    history: &[Played],
    seat: usize,
    mut guesses: Vec<Guess>,
    mut memory: usize,
    mut fits: impl FnMut(&[Played], &Played, &[Cards]) -> Vec<i64>,
) -> Vec<Guess> {
    let mut then: Vec<Cards> = guesses.iter().map(|guess| guess.goal).collect();
    for (number, played) in history.iter().enumerate().rev() {
        let is_theirs = played.before.to_move() == seat;
        if then.len() < 2 || memory == 0 || is_theirs && played.found.is_some() {
            break;
        }
        let slide = shifts::slide_of(&played.turn);
        then.iter_mut().for_each(|goal| *goal = goal.before(slide));
        if is_theirs {
            memory -= 1;
            let fits = fits(&history[..number], played, &then);
            let revise = |(guess, fit): (&Guess, i64)| (guess.goal, guess.chance.max(1) * fit);
            guesses = chance::guesses(guesses.iter().zip(fits).map(revise));
        }
    }
    guesses
}

/// For each of `goals`, how likely a good player who wants it is to play this very turn.
fn likelihoods(
    earlier: &[Played],
    played: &Played,
    goals: &[Cards],
    random: &mut Random,
) -> Vec<i64> {
    let (worths, chosen) = worths(earlier, played, goals, random);
    let slide = shifts::slide_of(&played.turn);
    let likelihood = |(goal, worths): (&Cards, Vec<i64>)| {
        if goal.after(slide).meets(Cards::at([played.turn.end()])) {
            return 0;
        }
        let best = *worths.iter().max().expect("there is always a turn");
        let odds = |worth: &i64| chance::odds(best - worth);
        let reasoned = odds(&worths[chosen]) * CERTAIN / worths.iter().map(odds).sum::<i64>();
        let whim = match belief::nearest(&played.before, *goal) {
            0 => CERTAIN / PASSING_WHIM,
            _ => CERTAIN,
        };
        WHIM * reasoned + whim / worths.len() as i64 + 1
    };
    goals.iter().zip(worths).map(likelihood).collect()
}

/// For each of `goals`, what every turn on offer was worth to a player who wants it, in doublings
/// of its odds. Also which of those turns was played.
fn worths(
    earlier: &[Played],
    played: &Played,
    goals: &[Cards],
    random: &mut Random,
) -> (Vec<Vec<i64>>, usize) {
    let (table, turn) = (&played.before, &played.turn);
    let players = table.players();
    let piece = Word::of(players[table.to_move()].piece);
    let next = (table.to_move() + 1) % players.len();
    let suspected = possible(table, next, Cards::default(), random);
    let suspected = chance::likely(as_watched(earlier, next, suspected, belief::MEMORY));
    let block = match table.is_last_goal(&players[next]) {
        true => TURN_LAST_BLOCK,
        false => TURN_BLOCK,
    };

    let (mut worths, mut chosen) = (vec![Vec::new(); goals.len()], 0);
    for shift in Stage::new(table).shifts() {
        let replies = Replies::new(vec![shift], players[next].piece);
        let threat = chance::chance_of(&suspected, replies.reached());
        let chances = reply_chances(&replies, &suspected);
        let ends: Vec<Square> = shifts::squares(shift.reach(piece)).collect();
        for (&end, in_reach) in ends.iter().zip(replies.cards_in_reach(&ends)) {
            if shift.begins(turn) && turn.end() == Some(end) {
                chosen = worths[0].len();
            }
            for (&goal, worths) in goals.iter().zip(&mut worths) {
                let ways = in_reach.iter().zip(&chances[..replies.count()]);
                let ready = ways.map(|(cards, chance)| chance * i64::from(cards.meets(goal)));
                let gain = match shifts::distance(end, goal.after(shift.slide).squares()) {
                    0 => TURN_COLLECT * CERTAIN,
                    steps => {
                        TURN_READY * ready.sum::<i64>() - TURN_STEP * i64::from(steps) * CERTAIN
                    }
                };
                worths.push((gain - block * threat) / 10);
            }
        }
    }
    (worths, chosen)
}

/// The chance of each reply from an opponent who thinks only of their own goal.
fn reply_chances(replies: &Replies, guesses: &[Guess]) -> ByReply<i64> {
    let mut chances = [0; SHIFTS];
    for guess in guesses {
        let odds = replies.odds(guess.goal);
        let share = guess.chance * CERTAIN / odds.iter().sum::<i64>();
        for (chance, odds) in chances.iter_mut().zip(odds) {
            *chance += odds * share / CERTAIN;
        }
    }
    chances
}
