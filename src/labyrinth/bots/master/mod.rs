//! The bot that reasons about what the others want, and about what they think it wants.
//! docs/bots.md has the method.

mod appraisal;
mod future;
mod goals;
mod situation;

use std::cmp::Reverse;

pub(crate) use self::appraisal::Appraisal;
pub use self::appraisal::Prospects;
pub(super) use self::goals::possible as possible_goals;

use self::future::Future;
use self::situation::{Candidate, Situation};
use super::bot::Bot;
use super::shifts::{Shift, Stage};
use crate::labyrinth::Turn;
use crate::labyrinth::boxed::{Table, View};
use crate::random::Random;

/// With more than two players, the candidates are cut to a quarter this many times.
const ROUNDS: usize = 4;

/// Works out each opponent's goal from how they play, blocks it, and hides its own. It keeps
/// nothing from turn to turn but its random numbers, so it can join a game at any point.
#[derive(Clone, Debug)]
pub struct Master {
    random: Random,
    nodes: usize,
}

impl Master {
    /// The budget of a new bot.
    pub const DEFAULT_NODES: usize = 150_000;

    /// The same seed and budget give the same play.
    pub fn new(seed: u64) -> Self {
        Self {
            random: Random::new(seed),
            nodes: Self::DEFAULT_NODES,
        }
    }

    /// Looks one turn on from about this many positions a turn, at most. However small the budget,
    /// it weighs every reply to each of its turns, which with two players is all that there is.
    #[must_use]
    pub fn nodes(self, nodes: usize) -> Self {
        Self { nodes, ..self }
    }

    fn choose(&mut self, situation: &Situation, table: &Table) -> Option<Turn> {
        let mut shifts: Vec<Shift> = Stage::new(table).shifts().collect();
        self.random.shuffle(&mut shifts);
        if situation.goals_left == 1 {
            for shift in &shifts {
                if let Some(end) = situation
                    .ends(shift)
                    .find(|&end| situation.collects(shift, end))
                {
                    return shift.turn(table, end);
                }
            }
        }
        let best = match situation.rivals.len() {
            1 => Self::best_of_all(situation, &shifts),
            _ => self.best_of_samples(situation, &shifts),
        }?;
        best.shift.turn(table, best.end)
    }

    /// With one opponent a push has one future, so the best turn is found exactly. Pushes that
    /// promise most go first, and walks whose ceiling is already beaten are skipped.
    fn best_of_all(situation: &Situation, shifts: &[Shift]) -> Option<Candidate> {
        let with_future = |&shift| (shift, Future::new(situation, shift));
        let mut futures: Vec<(Shift, Future)> = shifts.iter().map(with_future).collect();
        futures.sort_by_cached_key(|(shift, future)| {
            let collects = situation
                .ends(shift)
                .any(|end| situation.collects(shift, end));
            Reverse(future.ceiling(situation, collects))
        });
        let (mut highest, mut best) = (i64::MIN, None);
        for (shift, future) in futures {
            let has_hope =
                |&end: &_| future.ceiling(situation, situation.collects(&shift, end)) > highest;
            let ends = situation.ends(&shift).filter(has_hope);
            let candidates: Vec<_> = ends.map(|end| situation.candidate(shift, end)).collect();
            if candidates.is_empty() {
                break;
            }
            let outcomes = future.outcomes(&Vec::from_iter(&candidates));
            for (candidate, outcome) in candidates.into_iter().zip(outcomes) {
                if outcome.score > highest {
                    (highest, best) = (outcome.score, Some(candidate));
                }
            }
        }
        best
    }

    /// With more opponents the futures are sampled. Each round has an equal share of the budget,
    /// so the few candidates that last are tried in many futures.
    fn best_of_samples(&mut self, situation: &Situation, shifts: &[Shift]) -> Option<Candidate> {
        let mut field: Vec<Entrant> = Vec::new();
        for (push, &shift) in shifts.iter().enumerate() {
            let candidates = situation
                .ends(&shift)
                .map(|end| situation.candidate(shift, end));
            field.extend(candidates.map(|candidate| Entrant {
                push,
                candidate,
                total: 0,
            }));
        }
        let futures = Vec::from_iter(shifts.iter().map(|&shift| Future::new(situation, shift)));
        let share_a_push = |one: &Entrant, other: &Entrant| one.push == other.push;
        for _ in 0..ROUNDS {
            field.sort_by_key(|entrant| entrant.push);
            // Drawing a future costs about as much as trying six candidates in it.
            let cost =
                Future::width(situation) * (field.len() + 6 * field.chunk_by(share_a_push).count());
            let seed = self.random.bits();
            for group in field.chunk_by_mut(share_a_push) {
                for draw in 0..(self.nodes / ROUNDS / cost).max(1) {
                    // Every push meets the same luck, as far as it can.
                    let mut random = Random::new(seed.wrapping_add(draw as u64));
                    let future = futures[group[0].push].drawn(situation, &mut random);
                    let candidates = Vec::from_iter(group.iter().map(|entrant| &entrant.candidate));
                    let outcomes = future.outcomes(&candidates);
                    for (entrant, outcome) in group.iter_mut().zip(outcomes) {
                        entrant.total += outcome.score;
                    }
                }
            }
            field.sort_by_key(|entrant| Reverse(entrant.total));
            field.truncate(field.len().div_ceil(4));
        }
        field.into_iter().next().map(|entrant| entrant.candidate)
    }
}

/// A candidate that is still in the running.
struct Entrant {
    /// Its place among the shifts.
    push: usize,
    candidate: Candidate,
    /// The sum of its scores so far.
    total: i64,
}

impl Bot for Master {
    fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
        let situation = Situation::new(view, &mut self.random)?;
        self.choose(&situation, view.table())
    }
}
