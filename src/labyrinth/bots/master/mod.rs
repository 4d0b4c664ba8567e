//! The bot that reasons about what the others want, and about what they think it wants.
//! docs/engine.md has the method.

mod appraisal;
mod duel;
mod future;
mod goals;
mod options;
mod outlook;
mod reading;
mod situation;
mod stall;
mod styles;

use std::cmp::Reverse;

pub(crate) use self::appraisal::Appraisal;
pub use self::appraisal::Prospects;
pub(super) use self::goals::possible as possible_goals;

use self::duel::Duel;
use self::future::Future;
use self::situation::{Candidate, Situation};
use super::bot::Bot;
use super::chance::CERTAIN;
use super::shifts::{self, Shift};
use crate::labyrinth::Turn;
use crate::labyrinth::boxed::View;
use crate::labyrinth::grid::Word;
use crate::random::Random;

/// With more than two players, the candidates are cut to a quarter this many times.
const ROUNDS: usize = 4;
/// In a duel one push gets a closer look, and one more for each of this many nodes.
const NODES_A_PUSH: usize = 50_000;
/// How many walks after each such push get it.
const WALKS: usize = 3;
/// A turn whose score is this far behind the best gets none. It is a quarter of a treasure.
const MARGIN: i64 = 25 * CERTAIN;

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
    /// it weighs every reply to each of its turns.
    #[must_use]
    pub fn nodes(self, nodes: usize) -> Self {
        Self { nodes, ..self }
    }

    fn choose(&mut self, situation: &Situation, view: &View<'_>) -> Option<Turn> {
        let mut choices = stall::choices(view, situation.piece, situation.goals);
        self.random.shuffle(&mut choices);
        if situation.goals_left == 1 {
            for (shift, ends) in &choices {
                if let Some(end) = shifts::squares(*ends & situation.goal_squares(shift)).next() {
                    return shift.turn(view.table(), end);
                }
            }
        }
        let best = match situation.rivals.len() {
            1 => self.best_of_all(situation, &choices),
            _ => self.best_of_samples(situation, &choices),
        }?;
        best.shift.turn(view.table(), best.end)
    }

    /// With one opponent a push has one future, so every turn is scored. In a duel the best few
    /// then get a closer look.
    fn best_of_all(&self, situation: &Situation, choices: &[(Shift, Word)]) -> Option<Candidate> {
        let ranked = |&(shift, ends): &(Shift, Word)| {
            let walks = shifts::squares(ends).map(|end| situation.candidate(shift, end));
            let walks = Vec::from_iter(walks);
            let outcomes = Future::new(situation, shift).outcomes(&Vec::from_iter(&walks));
            let mut walks = Vec::from_iter(outcomes.iter().map(|outcome| outcome.score).zip(walks));
            walks.sort_by_key(|&(score, _)| Reverse(score));
            walks.truncate(WALKS);
            walks
        };
        let mut pushes = Vec::from_iter(choices.iter().map(ranked));
        pushes.sort_by_key(|walks| Reverse(walks[0].0));
        let lowest = pushes.first()?[0].0 - MARGIN;
        pushes.truncate(self.nodes / NODES_A_PUSH + 1);
        pushes
            .iter_mut()
            .for_each(|walks| walks.retain(|&(score, _)| score >= lowest));
        pushes.retain(|walks| !walks.is_empty());
        if !situation.is_duel || pushes.iter().flatten().count() == 1 {
            return pushes.into_iter().flatten().next().map(|(_, best)| best);
        }
        let closer = pushes.into_iter().flat_map(|walks| {
            let duel = Duel::new(situation, &walks[0].1.shift);
            (walks.into_iter()).map(move |(score, walk)| ((duel.expect(&walk).win, score), walk))
        });
        closer.max_by_key(|&(worth, _)| worth).map(|(_, best)| best)
    }

    /// With more opponents the futures are sampled. Each round has an equal share of the budget,
    /// so the few candidates that last are tried in many futures.
    fn best_of_samples(
        &mut self,
        situation: &Situation,
        choices: &[(Shift, Word)],
    ) -> Option<Candidate> {
        let mut field: Vec<Entrant> = Vec::new();
        for (push, &(shift, ends)) in choices.iter().enumerate() {
            let candidates = shifts::squares(ends).map(|end| situation.candidate(shift, end));
            field.extend(candidates.map(|candidate| Entrant {
                push,
                candidate,
                total: 0,
            }));
        }
        let futures = Vec::from_iter(
            choices
                .iter()
                .map(|&(shift, _)| Future::new(situation, shift)),
        );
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
        self.choose(&situation, view)
    }
}
