//! How likely a player is to choose each of their turns, in each of three styles of play.

use super::options::{Opening, Options, Walk, holding};
use crate::bits::ones;
use crate::labyrinth::Square;
use crate::labyrinth::bots::cards::Cards;
use crate::labyrinth::bots::chance::{self, CERTAIN, Guess, share_of_all};

/// A value for each style. A *hasty* player heads straight for the goal. A *sharp* one looks a
/// round ahead and always plays what looks best. A *wary* one also minds who has room to move, and
/// sees through a bluff.
pub type ByStyle = [i64; 3];

/// What each style likes in a turn, in hundredths of a doubling of its odds. The sharp weights
/// are those that best foretold the turns of `strong`, and the wary ones those of a `master` that
/// went by `Future`'s scores alone. The hasty ones are `greedy`'s rule, played loosely.
#[rustfmt::skip]
const LIKES: [ByStyle; TERMS] = [
//  hasty  sharp   wary
    [  600,  8898,  1643], // It collects.
    [    0,  3893,  1012], // It does, and leaves the next goal in reach.
    [    0,  5749,   878], // It does not, and leaves the goal in reach.
    [    0,   130,   313], // The same, whichever answer comes.
    [    0,  5447,    43], // It leaves a goal in reach that wins.
    [    0,   320,   836], // The same, whichever answer comes.
    [ -400,  -108,    -9], // For each step left to the goal.
    [    0,   238,   674], // It leaves every card in reach.
    [    0, -6119,  -459], // The follower can reach their suspected goal.
    [    0,  -190,  -601], // They can reach their true goal.
    [    0, -7423, -2056], // They can reach a goal that wins.
    [    0,  -221, -1221], // They can reach every card.
];
const TERMS: usize = 12;

/// A turn that wins is liked this much more, in doublings.
const WINNING: i64 = 100;

/// The player whose turn is foretold, besides what their [`Options`] say.
pub struct Mover {
    /// The cards that may be their goal after this one.
    pub later: Cards,
    /// Whether reaching their goal wins.
    pub is_finishing: bool,
}

/// The player after them.
pub struct Follower<'a> {
    pub piece: Square,
    /// What a watcher takes their goal to be.
    pub suspected: &'a [Guess],
    /// What it is, as far as that is known.
    pub aims: &'a [Guess],
    pub is_finishing: bool,
}

/// For each of the mover's goals, the chance of each of [`Options::turns`] in each style.
pub fn forecast(options: &Options, mover: &Mover, follower: &Follower<'_>) -> Vec<Vec<ByStyle>> {
    let count = options.turns().count();
    let mut by_goal = Vec::from_iter(options.goals.iter().map(|_| Vec::with_capacity(count)));
    for push in &options.pushes {
        let aftermath = Aftermath::new(push, follower);
        for walk in &push.walks {
            for (goal, turns) in by_goal.iter_mut().enumerate() {
                let terms = aftermath.terms(mover, walk, goal, options.goals[goal]);
                let wins = mover.is_finishing && walk.steps[goal] == 0;
                turns.push(std::array::from_fn(|style| {
                    let parts = terms
                        .iter()
                        .zip(LIKES)
                        .map(|(term, likes)| term * likes[style]);
                    parts.sum::<i64>() / 100 + WINNING * CERTAIN * i64::from(wins)
                }));
            }
        }
    }
    by_goal.iter_mut().for_each(|turns| into_chances(turns));
    by_goal
}

/// Turns how much each turn is liked into the chance that it is played.
fn into_chances(turns: &mut [ByStyle]) {
    for style in 0..LIKES[0].len() {
        let best = turns
            .iter()
            .map(|turn| turn[style])
            .fold(i64::MIN, i64::max);
        let mut total = 0;
        for turn in &mut *turns {
            turn[style] = chance::odds(best - turn[style]);
            total += turn[style];
        }
        let share = CERTAIN * CERTAIN / total;
        for turn in &mut *turns {
            turn[style] = turn[style] * share / CERTAIN;
        }
    }
}

/// What one of the mover's pushes leaves to the follower.
struct Aftermath {
    /// The chance of each answer, from a follower who takes the suspected goal if they can.
    chances: Vec<i64>,
    /// The last four terms of [`LIKES`].
    terms: [i64; 4],
}

impl Aftermath {
    fn new(push: &Opening, follower: &Follower<'_>) -> Self {
        let answers = push.answered(follower.piece);
        let reached: Cards = answers.iter().copied().collect();
        let threat = chance::chance_of(follower.suspected, reached);
        // The suspicion may be wrong, so a ninth of the chance is always spread evenly.
        let mut chances = vec![(CERTAIN - threat * 8 / 9) / answers.len() as i64; answers.len()];
        for guess in follower.suspected {
            let ways = holding(&answers, guess.goal);
            let share = guess.chance * 8 / 9 / i64::from(ways.count_ones().max(1));
            ones(ways).for_each(|way| chances[way] += share);
        }
        let (real, room) = (
            chance::chance_of(follower.aims, reached),
            share_of_all(reached),
        );
        let terms = match follower.is_finishing {
            true => [0, 0, threat, room],
            false => [threat, real, 0, room],
        };
        Self { chances, terms }
    }

    /// The terms of [`LIKES`] for a walk after this push, and for the mover's goal of this number.
    fn terms(&self, mover: &Mover, walk: &Walk, number: usize, goal: Cards) -> [i64; TERMS] {
        let mut terms = [0; TERMS];
        if walk.steps[number] == 0 {
            let later = mover.later.without(goal);
            let answers = walk.in_reach.iter().zip(&self.chances);
            let covered = answers.map(|(cards, chance)| chance * cards.among(later).count());
            terms[..2].copy_from_slice(&[CERTAIN, covered.sum::<i64>() / later.count().max(1)]);
        } else {
            let ways = walk.ways[number];
            let ready = ones(ways).map(|way| self.chances[way]).sum();
            let sure = CERTAIN * i64::from(ways.count_ones() as usize == self.chances.len());
            terms[if mover.is_finishing { 4 } else { 2 }..][..2].copy_from_slice(&[ready, sure]);
            terms[6] = CERTAIN * i64::from(walk.steps[number]);
        }
        terms[7] = walk.room;
        terms[8..].copy_from_slice(&self.terms);
        terms
    }
}
