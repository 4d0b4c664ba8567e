//! Reading an opponent: their goal and their style, by Bayes's rule over their last few turns.

use super::goals;
use super::options::Options;
use super::styles::{self, ByStyle, Follower, Mover};
use crate::labyrinth::bots::belief;
use crate::labyrinth::bots::cards::Cards;
use crate::labyrinth::bots::chance::{self, CERTAIN, Guess};
use crate::labyrinth::bots::shifts::{self, Stage};
use crate::labyrinth::boxed::{Played, View};
use crate::labyrinth::grid::{Grid, Word};
use crate::random::Random;

/// How many of an opponent's turns are weighed, at most, for their goal.
const MEMORY: usize = 4;
/// One turn in this many is played for no reason that the bot knows.
const WHIM: i64 = 50;
/// Such a turn is this many times rarer if it passes up the goal.
const PASSING_WHIM: i64 = 16;

/// The chance of each goal that `seat` may have, and of each style. At least `fewest` of their
/// turns are weighed, since those on the way to an earlier goal still show their style.
pub fn read(
    view: &View<'_>,
    seat: usize,
    fewest: usize,
    random: &mut Random,
) -> (Vec<Guess>, ByStyle) {
    let mut own = Cards::at(view.goals().iter().map(|&goal| view.place(goal)));
    let possible = match view.face_up(seat).filter(|hand| !hand.is_empty()) {
        Some(hand) => {
            let places = hand.iter().map(|&treasure| view.table().place(treasure));
            chance::guesses([(Cards::at(places), 1)])
        }
        None => goals::possible(view.table(), seat, own, random),
    };
    let mut odds: Vec<ByStyle> = possible.iter().map(|guess| [guess.chance; _]).collect();
    // Their goals and the viewer's, as they were at each turn in the past.
    let mut theirs = Vec::from_iter(possible.iter().map(|guess| guess.goal));
    let mut weighed = 0;
    for (number, played) in view.history().iter().enumerate().rev() {
        let (mover, slide) = (played.before.to_move(), shifts::slide_of(&played.turn));
        let found = played.found.map(|_| Cards::at([played.turn.end()]));
        match found {
            Some(card) if mover == seat => theirs = vec![card],
            Some(card) if mover == view.seat() => own = card,
            _ => {}
        }
        theirs
            .iter_mut()
            .for_each(|goal| *goal = goal.before(slide));
        own = own.before(slide);
        if weighed >= if theirs.len() > 1 { MEMORY } else { fewest } {
            break;
        }
        if mover == seat {
            weighed += 1;
            let follows = (seat + 1) % view.table().players().len() == view.seat();
            let history = &view.history()[..=number];
            let fits = likelihoods(history, &theirs, follows.then_some(own), random);
            // One goal, once it is known, stands for every guess.
            for (odds, fit) in odds.iter_mut().zip(fits.iter().cycle()) {
                *odds = std::array::from_fn(|style| odds[style].max(1) * fit[style]);
            }
            let scale = odds.iter().flatten().sum::<i64>() / (CERTAIN << 8) + 1;
            odds.iter_mut().flatten().for_each(|odds| *odds /= scale);
        }
    }
    let total = odds.iter().flatten().sum::<i64>().max(1);
    let style = |style: usize| odds.iter().map(|odds| odds[style]).sum::<i64>() * CERTAIN / total;
    let goals = (possible.iter().zip(&odds)).map(|(guess, odds)| (guess.goal, odds.iter().sum()));
    let goals = chance::likely(chance::guesses(goals));
    (goals, std::array::from_fn(style))
}

/// For each of `goals` and each style, how likely the last turn of `history` was. `wanted` is what
/// the player after it was heading for, if that is known.
fn likelihoods(
    history: &[Played],
    goals: &[Cards],
    wanted: Option<Cards>,
    random: &mut Random,
) -> Vec<ByStyle> {
    let (played, earlier) = history.split_last().expect("there is a last turn");
    let (table, turn) = (&played.before, &played.turn);
    let (players, seat) = (table.players(), table.to_move());
    let next = (seat + 1) % players.len();
    let watched = goals::as_watched(earlier, table, next, belief::MEMORY, random);
    let suspected = chance::likely(watched);
    // Nobody sees through a player who has yet to make a move toward their goal.
    let has_begun = earlier.last().is_some_and(|last| last.found.is_none());
    let aims = wanted
        .filter(|_| has_begun)
        .map(|goal| chance::guesses([(goal, 1)]));
    let follower = Follower {
        piece: players[next].piece,
        suspected: &suspected,
        aims: aims.as_ref().unwrap_or(&suspected),
        is_finishing: table.is_last_goal(&players[next]),
    };
    let mover = Mover {
        later: goals::later(table, seat),
        is_finishing: table.is_last_goal(&players[seat]),
    };
    let piece = Word::of(players[seat].piece);
    let options = Options::new(&Stage::new(table), piece, goals.to_vec());
    let forecast = styles::forecast(&options, &mover, &follower);
    let (chosen, (_, walk)) = (options.turns().enumerate())
        .find(|(_, (shift, walk))| shift.begins(turn) && turn.end() == Some(walk.end))
        .expect("a played turn is legal");
    let likelihood = |(goal, turns): (usize, &Vec<ByStyle>)| {
        let can_collect = options.turns().any(|(_, walk)| walk.steps[goal] == 0);
        let whim = match (walk.steps[goal], played.found) {
            (0, None) => return [0; _],
            (1.., _) if can_collect => CERTAIN / PASSING_WHIM,
            _ => CERTAIN,
        };
        turns[chosen].map(|chance| WHIM * chance + whim / turns.len() as i64 + 1)
    };
    forecast.iter().enumerate().map(likelihood).collect()
}
