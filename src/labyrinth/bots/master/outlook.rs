//! The bot's chance of winning a standard game for two, when its turn has come round again.
//!
//! Its *lead* is a weighted sum of terms. Its odds double with each unit of the lead over the
//! square root of the goals that both have left, so a lead counts for more near the end.
//! The chance serves to rank turns. It is bolder than the one that a review shows.

use super::options::holding;
use crate::bits::ones;
use crate::labyrinth::bots::cards::Cards;
use crate::labyrinth::bots::chance::{self, CERTAIN, Guess, share_of_all};

/// In hundredths. docs/engine.md says how they were fitted.
#[rustfmt::skip]
const WEIGHTS: [i64; TERMS] = [
     836, // For each goal that it leads by, with any that it takes now.
     238, // Being to move.
    -274, // It can take its goal now.
     228, // It can, and would then have every card within a step.
     110, // It can, with every push.
     130, // It cannot, but can reach every card.
      19, // It cannot, and its goal has been guessed.
     -18, // It cannot: for each step that it falls short.
     -26, // It has only home left.
     -45, // The same: for each step that it falls short of home.
    -345, // The opponent's goal is in reach after its push.
      -6, // More, if it has no goal to take and so is free to block.
    -195, // More, if that is so whichever of its pushes it plays.
    -152, // They can reach every card.
     -10, // Their goal is new.
      21, // They have only home left.
];
const TERMS: usize = 16;

/// A position with the bot to move, and one guess at the opponent's goal.
pub struct Outlook<'a> {
    /// For each of the bot's pushes, the cards that it can then walk to.
    pub own: &'a [Cards],
    /// For each, the cards that the opponent's next turn can get to.
    pub theirs: &'a [Cards],
    /// The goals that the bot has left, home among them.
    pub own_left: i64,
    pub their_left: i64,
    pub home: Cards,
    /// The opponent's goal, or all that it may be if they have just collected.
    pub their_goals: Cards,
    /// The chance that a watcher has guessed the bot's goal.
    pub exposed: i64,
}

impl Outlook<'_> {
    /// The bot's chance, over what its goal may be.
    pub fn chance(&self, aims: &[Guess]) -> i64 {
        let share = CERTAIN / self.their_goals.count().max(1);
        let threat = |cards: &Cards| share * cards.among(self.their_goals).count();
        let threats = Vec::from_iter(self.theirs.iter().map(threat));
        let is_lost = self.their_left == 1 && !threats.contains(&0);
        chance::mean(aims, |goal| {
            let ways = holding(self.own, goal);
            let own_left = self.own_left - i64::from(ways != 0);
            if own_left == 0 || is_lost {
                return CERTAIN * i64::from(own_left == 0);
            }
            let terms = self.terms(goal, ways, &threats);
            let parts = terms
                .iter()
                .zip(WEIGHTS)
                .map(|(term, weight)| term * weight);
            let root = ((own_left + self.their_left) * CERTAIN).isqrt();
            let doublings = parts.sum::<i64>() * CERTAIN.isqrt() / (100 * root);
            let (own, theirs) = (
                chance::odds(0.max(-doublings)),
                chance::odds(0.max(doublings)),
            );
            CERTAIN * own / (own + theirs)
        })
    }

    /// The terms of [`WEIGHTS`], if `ways` are the pushes that take the bot to `goal`. It is taken
    /// to play one of those if there are any.
    fn terms(&self, goal: Cards, ways: u64, threats: &[i64]) -> [i64; TERMS] {
        let takes = ways != 0;
        let pushes = if takes {
            ways
        } else {
            (1 << self.own.len()) - 1
        };
        let (mut reached, mut threat, mut least, mut room) = (Cards::default(), 0, CERTAIN, 0);
        for push in ones(pushes) {
            reached.0 |= self.own[push].0;
            (threat, least) = (threat + threats[push], least.min(threats[push]));
            room += share_of_all(self.theirs[push]);
        }
        let count = i64::from(pushes.count_ones());
        let own_left = self.own_left - i64::from(takes);
        let when = |condition: bool, term: i64| term * i64::from(condition);
        let (is_homing, is_threatened) = (own_left == 1, self.their_left == 1);
        [
            CERTAIN * (self.their_left - own_left),
            CERTAIN,
            when(takes, CERTAIN),
            when(takes, share_of_all(reached.widened())),
            when(takes, CERTAIN * count / self.own.len() as i64),
            when(!takes, share_of_all(reached)),
            when(!takes && !is_homing, self.exposed),
            when(!takes && !is_homing, steps(reached, goal)),
            when(is_homing, CERTAIN),
            when(is_homing, steps(reached, self.home)),
            threat / count,
            when(!takes, threat / count),
            least,
            when(!is_threatened, room / count),
            when(self.their_goals.count() > 1, CERTAIN),
            when(is_threatened, CERTAIN),
        ]
    }
}

/// The lead in goals, times [`CERTAIN`], that gives this chance when both have `goals_left` in all.
pub fn lead_for(chance: i64, goals_left: i64) -> i64 {
    // The logarithm to base 2, along straight lines between the powers.
    let log = |odds: i64| {
        let whole = odds.max(1).ilog2();
        i64::from(whole) * CERTAIN + ((odds.max(1) * CERTAIN) >> whole)
    };
    let root = (goals_left * CERTAIN).isqrt();
    (log(chance) - log(CERTAIN - chance)) * 100 * root / (WEIGHTS[0] * CERTAIN.isqrt())
}

/// The steps beyond the first, up to 4, from `cards` to `goal` if there were no walls.
fn steps(cards: Cards, goal: Cards) -> i64 {
    let chance = CERTAIN;
    chance::steps_short(&[Guess { goal, chance }], cards)
}
