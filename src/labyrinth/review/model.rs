//! The formula for a chance of winning. It is public only for examples/fit_chances.rs, and may
//! change in any release.
//!
//! A player's *distance* is a weighted sum of [`terms`], and their odds halve with each unit of
//! its square root. So a lead counts for more near the end, as in any race of chance steps.

use super::chance::Chance;
use super::weights;
use crate::labyrinth::bots::{CERTAIN, odds, standings};
use crate::labyrinth::boxed::{Game, Rules, Table};

/// What 1 is in a term.
pub const ONE: i64 = CERTAIN;
/// What 1 is in a weight.
pub const UNIT: i64 = 100;
/// How many terms a distance has.
pub const TERMS: usize = 18;

/// A weight for each of the [`terms`].
#[derive(Clone, Copy)]
pub struct Weights(pub [i64; TERMS]);

impl Weights {
    /// Those that were fitted to games like this one.
    pub fn fitted(table: &Table) -> Self {
        Self(match (table.rules(), table.players().len()) {
            (Rules::Standard, 2) => weights::TWO,
            (Rules::Standard, _) => weights::MORE,
            (_, 2) => weights::TWO_CHILDREN,
            _ => weights::MORE_CHILDREN,
        })
    }
}

/// Each seat's terms, or else the seat that has won or can win at once.
///
/// The first three are the goals left, home among them, then 1 and `ready` over that number. Then
/// come 1, `ready`, `sure`, `steps` and `room`: once for the player to move, once for the next and
/// once for any later one. A seat has zeros in the two places that are not its own.
pub fn terms(game: &Game) -> Result<Vec<[i64; TERMS]>, usize> {
    let table = game.table();
    table.winner().map_or(Ok(()), Err)?;
    let players = table.players();
    let mut seats = vec![[0; TERMS]; players.len()];
    for (wait, standing) in standings(game).into_iter().enumerate() {
        let seat = (table.to_move() + wait) % players.len();
        let left = table.goals_left(&players[seat]) as i64;
        if (wait, left, standing.sure) == (0, 1, ONE) {
            return Err(seat);
        }
        let (ready, sure, steps, room) =
            (standing.ready, standing.sure, standing.steps, standing.room);
        seats[seat][..3].copy_from_slice(&[left * ONE, ONE / left, ready / left]);
        seats[seat][3 + 5 * wait.min(2)..][..5].copy_from_slice(&[ONE, ready, sure, steps, room]);
    }
    Ok(seats)
}

/// Each seat's chance of winning under these weights.
pub fn chances(game: &Game, weights: Weights) -> Vec<Chance> {
    Chance::shares(&odds_after_loss(game, weights, 0, 0))
}

/// Each seat's odds, if `seat` were farther from winning by `loss` treasures, times [`ONE`].
pub(super) fn odds_after_loss(game: &Game, weights: Weights, seat: usize, loss: i64) -> Vec<i64> {
    let seats = 0..game.table().players().len();
    let mut terms = match terms(game) {
        Ok(terms) => terms,
        Err(winner) => return seats.map(|seat| i64::from(seat == winner)).collect(),
    };
    terms[seat][0] += loss;
    let root = |terms: &[i64; TERMS]| {
        let parts = terms.iter().zip(weights.0);
        let distance: i64 = parts.map(|(term, weight)| term * weight).sum();
        (distance.max(0) / UNIT * ONE).isqrt()
    };
    let roots = Vec::from_iter(terms.iter().map(root));
    let least = roots.iter().copied().fold(i64::MAX, i64::min);
    roots.iter().map(|root| odds(root - least)).collect()
}
