//! The opponents' turns that follow one of the bot's pushes, and what each walk is then worth.
//!
//! A score counts treasures gained on the opponents, in hundredths, times [`CERTAIN`]. The weights
//! are a regression of the lead that followed on these quantities, over the bot's own games.

use super::chance;
use super::replies::{ByReply, Replies};
use super::situation::{Candidate, Rival, Situation};
use crate::labyrinth::Square;
use crate::labyrinth::bots::belief::CERTAIN;
use crate::labyrinth::bots::cards::Cards;
use crate::labyrinth::bots::shifts::{self, SHIFTS, Shift};
use crate::random::Random;

// What the bot has.
/// A treasure collected now.
const COLLECT: i64 = 108;
/// The goal in reach next turn.
const READY: i64 = 65;
/// Every card in reach next turn.
const ROOM: i64 = 20;
/// Less, if the goal is then out of reach: for each step to it.
const STEP: i64 = 3;
/// Less, in the same case: for the watcher's knowing it.
const EXPOSED: i64 = 20;
/// These last four count this many percent when the goal wins.
const FINISHING: i64 = 150;
/// The game going on until the bot's next turn.
const ALIVE: i64 = 100;

// What the opponents have.
/// Their goal in reach.
const THREAT: i64 = 84;
/// Every card in reach.
const RIVAL_ROOM: i64 = 20;
/// Less: for each step beyond the first by which they fall short of their goal.
const RIVAL_STEP: i64 = 3;
/// These count this many percent when their goal wins.
const RIVAL_FINISHING: i64 = 200;

// How an opponent likes a push, in tenths of a doubling of its odds.
/// It keeps the bot from the goal that they suspect.
const REPLY_BLOCK: i64 = 100;
/// The same, where that goal would win.
const REPLY_LAST_BLOCK: i64 = 300;

/// One push by each opponent but the last, drawn by its odds, and every push of the last.
pub struct Future {
    replies: Replies,
    /// The chance that the next player can reach their goal.
    pub next_threat: i64,
    /// The chance that no opponent wins.
    alive: i64,
    /// What the opponents have.
    cost: i64,
}

/// How a candidate fares in a future.
pub struct Outcome {
    /// The chance that the goal is in reach next turn.
    pub ready: i64,
    pub score: i64,
}

impl Future {
    pub fn new(situation: &Situation, shift: Shift, random: &mut Random) -> Self {
        let first = &situation.rivals[0];
        let replies = Replies::new(vec![shift], first.piece);
        let next_threat = chance::chance_of(&first.guesses, replies.reached());
        let mut future = Self {
            replies,
            next_threat,
            alive: CERTAIN,
            cost: 0,
        };
        future.charge(first);
        for (mover, next) in situation.rivals.iter().zip(&situation.rivals[1..]) {
            let guess = chance::draw(mover.guesses.iter().map(|guess| guess.chance), random);
            let odds = future.replies.odds(mover.guesses[guess].goal);
            let line = future
                .replies
                .followed_by(chance::draw(odds.into_iter(), random));
            future.replies = Replies::new(line, next.piece);
            future.charge(next);
        }
        future
    }

    /// Adds what `rival` has, whose replies these are.
    fn charge(&mut self, rival: &Rival) {
        let reached = self.replies.reached();
        let threat = chance::chance_of(&rival.guesses, reached);
        let short = |goal| (self.replies.nearest(goal) - 1).max(0) * CERTAIN;
        let (steps, room) = (chance::mean(&rival.guesses, short), share_of_all(reached));
        let mut cost = THREAT * threat + RIVAL_ROOM * room - RIVAL_STEP * steps;
        if rival.is_finishing {
            cost = cost * RIVAL_FINISHING / 100;
            self.alive = self.alive * (CERTAIN - threat) / CERTAIN;
        }
        self.cost += cost * rival.importance / CERTAIN;
    }

    /// The score of a turn that has `prospects` besides what it collects.
    fn score(&self, collects: bool, is_finishing: bool, prospects: i64) -> i64 {
        let prospects = if is_finishing {
            prospects * FINISHING / 100
        } else {
            prospects
        };
        let own = (ALIVE + COLLECT * i64::from(collects)) * CERTAIN + prospects;
        own * self.alive / CERTAIN - self.cost
    }

    /// A score that no walk exceeds, among those that collect or those that do not.
    pub fn ceiling(&self, situation: &Situation, collects: bool) -> i64 {
        self.score(
            collects,
            situation.is_finishing(collects),
            (READY + ROOM) * CERTAIN,
        )
    }

    /// How each of `candidates` fares, which all begin with this future's push.
    pub fn outcomes(&self, situation: &Situation, candidates: &[&Candidate]) -> Vec<Outcome> {
        let rival = situation.rivals.last().expect("there is an opponent");
        let odds: Vec<_> = rival
            .guesses
            .iter()
            .map(|guess| self.replies.odds(guess.goal))
            .collect();
        let ends: Vec<Square> = candidates.iter().map(|candidate| candidate.end).collect();
        let outcome = |(candidate, in_reach): (&&Candidate, ByReply<Cards>)| {
            let in_reach = &in_reach[..self.replies.count()];
            let ready = readiness(situation, candidate, in_reach, &odds);
            let room =
                in_reach.iter().copied().map(share_of_all).sum::<i64>() / in_reach.len() as i64;
            let steps = chance::mean(&candidate.aims, |goal| {
                let goal = goal.after(candidate.shift.slide).squares();
                i64::from(shifts::distance(candidate.end, goal).min(7)) * CERTAIN
            });
            let exposed = chance::mean(&candidate.aims, |goal| {
                chance::chance_of(&candidate.suspected, goal)
            });
            let stuck = (STEP * steps + EXPOSED * exposed) * (CERTAIN - ready) / CERTAIN;
            let prospects = READY * ready + ROOM * room - stuck;
            let score = self.score(candidate.collects, candidate.is_finishing, prospects);
            Outcome { ready, score }
        };
        candidates
            .iter()
            .zip(self.replies.cards_in_reach(&ends))
            .map(outcome)
            .collect()
    }
}

/// The chance that the bot's goal is in reach after the last opponent's push. They like a push
/// by `odds`, a list for each goal that they may have, and by how well it blocks what they suspect.
fn readiness(
    situation: &Situation,
    candidate: &Candidate,
    in_reach: &[Cards],
    odds: &[ByReply<i64>],
) -> i64 {
    let rival = situation.rivals.last().expect("there is an opponent");
    let block = match candidate.is_finishing {
        true => REPLY_LAST_BLOCK,
        false => REPLY_BLOCK,
    };
    let (mut feared, mut ready) = ([CERTAIN; SHIFTS], [0; SHIFTS]);
    for (reply, &cards) in in_reach.iter().enumerate() {
        feared[reply] = chance::chance_of(&candidate.suspected, cards);
        ready[reply] = chance::chance_of(&candidate.aims, cards);
    }
    let least = feared.into_iter().fold(CERTAIN, i64::min);
    let blocking = feared.map(|feared| chance::odds((feared - least) * block / 10));
    let mut sum = 0;
    for (guess, odds) in rival.guesses.iter().zip(odds) {
        let (mut total, mut good) = (0, 0);
        for reply in 0..in_reach.len() {
            let weight = odds[reply] * blocking[reply];
            total += weight;
            good += weight * ready[reply];
        }
        sum += guess.chance * (good / total);
    }
    sum / CERTAIN
}

fn share_of_all(cards: Cards) -> i64 {
    i64::from(cards.0.count_ones()) * CERTAIN / 50
}
