//! The opponents' turns that follow one of the bot's pushes, and what each walk is then worth.
//!
//! A score counts treasures gained on the opponents, in hundredths, times [`CERTAIN`]. The main
//! weights began as a regression of the lead that followed on these quantities, over its games.

use super::situation::{Candidate, Rival, Situation};
use crate::labyrinth::Square;
use crate::labyrinth::bots::cards::Cards;
use crate::labyrinth::bots::chance::{self, CERTAIN, Guess, share_of_all};
use crate::labyrinth::bots::replies::{ByReply, Replies};
use crate::labyrinth::bots::shifts::{SHIFTS, Shift};
use crate::random::Random;

// What the bot has.
/// A treasure collected now.
const COLLECT: i64 = 108;
/// The goal in reach next turn.
const READY: i64 = 57;
/// Every card in reach next turn.
const ROOM: i64 = 10;
/// Less, if the goal is then out of reach: for each step to it.
const STEP: i64 = 4;
/// Less, in the same case: for the watcher's knowing it.
const EXPOSED: i64 = 5;
/// More, for the last treasure. Home is hard to reach, and without this the bot would rather stay
/// ready to collect than collect.
const LAST_TREASURE: i64 = 40;
/// [`READY`] to [`EXPOSED`] count this many percent when the goal wins.
const FINISHING: i64 = 150;
/// The game going on until the bot's next turn.
const ALIVE: i64 = 100;

// What the opponents have.
/// Their goal in reach.
const THREAT: i64 = 90;
/// Every card in reach.
const RIVAL_ROOM: i64 = 26;
/// Less: for each step beyond the first by which they fall short of their goal.
const RIVAL_STEP: i64 = 3;
/// These count this many percent when their goal wins.
const RIVAL_FINISHING: i64 = 200;
/// They count this many percent for an opponent after the next, whom others hinder too.
const LATER: i64 = 60;
/// The same if their goal wins, since the player before them then does all to stop it.
const LATER_FINISHING: i64 = 15;

// How an opponent likes a push, in tenths of a doubling of its odds.
/// It keeps the bot from the goal that they suspect.
const REPLY_BLOCK: i64 = 100;
/// The same, where that goal would win.
const REPLY_LAST_BLOCK: i64 = 300;

/// How many of the last opponent's pushes a drawn future holds.
const SAMPLE: usize = 12;

/// One of the bot's pushes, and what the opponents may do after it.
pub struct Future {
    /// Those of the latest opponent so far.
    replies: Replies,
    /// What that opponent wants.
    guesses: Vec<Guess>,
    /// The chance that no opponent wins.
    alive: i64,
    /// What the opponents have.
    cost: i64,
    /// The highest chance that one of them can reach their goal.
    pub worst_threat: i64,
}

/// How a candidate fares in a future.
pub struct Outcome {
    /// The chance that the goal is in reach next turn.
    pub ready: i64,
    /// The share of all cards that are.
    pub room: i64,
    pub score: i64,
}

impl Future {
    /// Every reply of the next player. With two players that is the whole future.
    pub fn new(situation: &Situation, shift: Shift) -> Self {
        let rival = &situation.rivals[0];
        let replies = Replies::new(vec![shift], rival.piece);
        let guesses = rival.guesses.clone();
        Self {
            replies,
            guesses,
            alive: CERTAIN,
            cost: 0,
            worst_threat: 0,
        }
        .charged(rival, 100)
    }

    /// One way in which the other opponents may go on from [`Self::new`]. Each is dealt a goal,
    /// and all but the last a push.
    pub fn drawn(&self, situation: &Situation, random: &mut Random) -> Self {
        let mut goal = chance::draw(&self.guesses, random);
        let mut go_on = |past: &Self, rival: &Rival| {
            let replies = past.replies.sample(goal, 1, random).then(rival.piece);
            goal = chance::draw(&rival.guesses, random);
            let guesses = chance::guesses([(goal, 1)]);
            let percent = match rival.is_finishing {
                true => LATER_FINISHING,
                false => LATER,
            };
            Self {
                replies,
                guesses,
                ..*past
            }
            .charged(rival, percent)
        };
        let second = go_on(self, &situation.rivals[1]);
        let mut last = situation.rivals[2..]
            .iter()
            .fold(second, |past, rival| go_on(&past, rival));
        if Self::width(situation) == SAMPLE {
            last.replies = last.replies.sample(goal, SAMPLE, random);
        }
        last
    }

    /// How many of the last opponent's pushes [`Self::drawn`] keeps, at most. Near the end they
    /// look hard for a block, which a sample would miss.
    pub fn width(situation: &Situation) -> usize {
        if situation.goals_left > 2 {
            SAMPLE
        } else {
            SHIFTS
        }
    }

    /// The cards that the latest opponent can reach.
    pub fn reached(&self) -> Cards {
        self.replies.reached()
    }

    /// The share of all cards that the latest opponent can reach.
    pub fn room(&self) -> i64 {
        share_of_all(self.replies.reached())
    }

    /// The chance that the latest opponent can reach their goal.
    pub fn threat(&self) -> i64 {
        chance::chance_of(&self.guesses, self.replies.reached())
    }

    /// Adds `percent` of what `rival` has, whose replies these are.
    fn charged(mut self, rival: &Rival, percent: i64) -> Self {
        let reached = self.replies.reached();
        let threat = chance::chance_of(&rival.guesses, reached);
        let steps = chance::steps_short(&rival.guesses, reached);
        let room = self.room();
        self.worst_threat = self.worst_threat.max(threat);
        let mut cost = THREAT * threat + RIVAL_ROOM * room - RIVAL_STEP * steps;
        if rival.is_finishing {
            cost = cost * RIVAL_FINISHING / 100;
            self.alive = self.alive * (CERTAIN - threat * percent / 100) / CERTAIN;
        }
        self.cost += cost * rival.importance / CERTAIN * percent / 100;
        self
    }

    /// The score of a turn that has `prospects` besides what it collects.
    fn score(&self, collects: bool, is_finishing: bool, prospects: i64) -> i64 {
        let prospects = if is_finishing {
            prospects * FINISHING / 100 + LAST_TREASURE * CERTAIN * i64::from(collects)
        } else {
            prospects
        };
        let own = (ALIVE + COLLECT * i64::from(collects)) * CERTAIN + prospects;
        own * self.alive / CERTAIN - self.cost
    }

    /// How each of `candidates` fares, which all begin with this future's push.
    pub fn outcomes(&self, candidates: &[&Candidate]) -> Vec<Outcome> {
        let odds = Vec::from_iter(
            self.guesses
                .iter()
                .map(|guess| self.replies.odds(guess.goal)),
        );
        let ends: Vec<Square> = candidates.iter().map(|candidate| candidate.end).collect();
        let outcome = |(candidate, in_reach): (&&Candidate, &ByReply<Cards>)| {
            let in_reach = &in_reach[..self.replies.count()];
            let ready = self.readiness(candidate, in_reach, &odds);
            let room = chance::mean_share(in_reach);
            let (steps, exposed) = (candidate.steps, candidate.exposed);
            let stuck = (STEP * steps + EXPOSED * exposed) * (CERTAIN - ready) / CERTAIN;
            let prospects = READY * ready + ROOM * room - stuck;
            let score = self.score(candidate.collects, candidate.is_finishing, prospects);
            Outcome { ready, room, score }
        };
        candidates
            .iter()
            .zip(&self.replies.cards_in_reach(&ends))
            .map(outcome)
            .collect()
    }

    /// The chance that the bot's goal is in reach after the last opponent's push. They like a push
    /// by `odds`, a list for each guess at their goal, and by how well it blocks what they suspect.
    fn readiness(&self, candidate: &Candidate, in_reach: &[Cards], odds: &[ByReply<i64>]) -> i64 {
        let block = match candidate.is_finishing {
            true => REPLY_LAST_BLOCK,
            false => REPLY_BLOCK,
        };
        let (mut feared, mut ready) = ([0; SHIFTS], [0; SHIFTS]);
        for (reply, &cards) in in_reach.iter().enumerate() {
            feared[reply] = chance::chance_of(&candidate.suspected, cards);
            ready[reply] = chance::chance_of(&candidate.aims, cards);
        }
        let feared = &feared[..in_reach.len()];
        let least = feared.iter().copied().fold(CERTAIN, i64::min);
        let mut blocking = [0; SHIFTS];
        for (blocking, feared) in blocking.iter_mut().zip(feared) {
            *blocking = chance::odds((feared - least) * block / 10);
        }
        let mut sum = 0;
        for (guess, odds) in self.guesses.iter().zip(odds) {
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
}
