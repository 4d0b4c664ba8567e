//! Makes a failing input as simple as it can be while it still fails.

mod parts;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::solve::Stoppable;
use super::{Game, Variant, solve, validate_variant};
use crate::Stop;
pub use parts::Parts;

/// Candidates up to this many bytes are remembered, so that none is tried twice.
const SHORT: usize = 2000;

/// The simplest input found for which `fails` holds, given that it holds for `input`.
///
/// `fails` sees only inputs that [`solve`] accepts, and only ones that are valid for `variant` if
/// `input` is. If it breaks off the search, or `stop` comes due, the result is the best so far.
pub fn shrink_variant(
    game: Game,
    variant: &Variant,
    input: &str,
    stop: &Stop,
    mut fails: impl FnMut(&str) -> ControlFlow<(), bool>,
) -> String {
    let is_valid = |input: &str| {
        let faults = validate_variant(game, variant, Stoppable(input.as_bytes(), stop));
        faults.is_ok_and(|faults| faults.is_empty())
    };
    let mut options = variant.options(game);
    (options.threads, options.stop) = (1, stop.clone());
    let is_solved = |input: &str| solve(input.as_bytes(), std::io::sink(), &options, drop).is_ok();
    let mut must_be_valid = is_valid(input);
    let mut best = input.to_owned();
    let mut tried = BTreeSet::new();
    // After a success the search goes on from the same place in the new list, since the bolder
    // candidates before it have only just failed. It ends when a whole list brings nothing.
    let mut skipped = 0;
    loop {
        let mut found = None;
        let candidates = game.problem().simpler(&best, variant, stop);
        for (index, candidate) in candidates.enumerate().skip(skipped) {
            if stop.is_due() {
                return best;
            }
            if candidate.len() <= SHORT && !tried.insert(candidate.clone()) {
                continue;
            }
            let valid = is_valid(&candidate);
            if !valid && (must_be_valid || !is_solved(&candidate)) {
                continue;
            }
            match fails(&candidate) {
                ControlFlow::Break(()) => return best,
                ControlFlow::Continue(false) => {}
                ControlFlow::Continue(true) => {
                    must_be_valid = valid;
                    found = Some((index, candidate));
                    break;
                }
            }
        }
        match found {
            // Fewer lines make a different list, whose boldest candidates are new.
            Some((_, candidate)) if candidate.lines().count() < best.lines().count() => {
                (skipped, best) = (0, candidate)
            }
            Some(success) => (skipped, best) = success,
            None if skipped > 0 => skipped = 0,
            None => return best,
        }
    }
}
