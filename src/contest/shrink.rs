//! Makes a failing input as simple as it can be while it still fails.

use std::ops::ControlFlow;

use super::{Game, Options, solve, validate};

/// The simplest input found for which `fails` holds, given that it holds for `input`.
///
/// `fails` sees only inputs that [`solve`] accepts, and only valid ones if `input` is valid.
/// It can break off the search, which gives the best so far.
pub fn shrink(
    game: Game,
    input: &str,
    mut fails: impl FnMut(&str) -> ControlFlow<(), bool>,
) -> String {
    let is_valid =
        |input: &str| validate(game, input.as_bytes()).is_ok_and(|faults| faults.is_empty());
    let options = Options {
        game: Some(game),
        threads: 1,
        ..Options::default()
    };
    let must_be_valid = is_valid(input);
    let is_allowed = |input: &str| match must_be_valid {
        true => is_valid(input),
        false => solve(input.as_bytes(), std::io::sink(), &options, drop).is_ok(),
    };
    let mut best = input.to_owned();
    // After a success the search goes on from the same place in the new list, since the bolder
    // candidates before it have only just failed. It ends when a whole list brings nothing.
    let mut skipped = 0;
    loop {
        let mut found = None;
        for (index, candidate) in game.problem().simpler(&best).enumerate().skip(skipped) {
            if !is_allowed(&candidate) {
                continue;
            }
            match fails(&candidate) {
                ControlFlow::Break(()) => return best,
                ControlFlow::Continue(false) => {}
                ControlFlow::Continue(true) => {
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
