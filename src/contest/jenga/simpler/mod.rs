//! Simpler games: fewer moves, then lower levels, then blocks placed in the order A, B, C.

mod fresh;
mod replanned;

use std::collections::BTreeSet;

use super::play::{level_to_fill, placed_from};
use super::{Jenga, text_of};
use crate::Stop;
use crate::contest::Variant;
use crate::contest::fewer::{halvings, without_runs};
use crate::contest::problem::Shrinking;
use crate::jenga::format::Moves;
use crate::jenga::{Block, Move};
use crate::text::Scanner;
use replanned::{on_other_levels, placed_legally};

impl Shrinking for Jenga {
    fn first(&self, input: &[u8], count: usize) -> (String, usize) {
        let moves: Vec<_> = read(input).take(count).collect();
        (text_of(&moves), moves.len())
    }

    fn simpler(&self, input: &str, _: &Variant, _: &Stop) -> Box<dyn Iterator<Item = String>> {
        Box::new(games(read(input.as_bytes()).collect()).map(|moves| text_of(&moves)))
    }
}

fn games(moves: Vec<Move>) -> impl Iterator<Item = Vec<Move>> {
    let count = moves.len();
    let fewer = without_runs(moves.clone()).flat_map(|fewer| [placed_legally(&fewer), fewer]);
    // One fresh game that fails saves most of a long game's search, so a few of them go early.
    let early = if count > fresh::SHORT { 100 } else { 0 };
    let beginnings = {
        let moves = moves.clone();
        halvings(count as u64 / 2).map(move |cut| moves[..count - cut as usize].to_vec())
    };
    beginnings
        .chain(on_other_levels(moves.clone()))
        .chain(fresh::shorter_than(count).take(early))
        .chain(fewer)
        .chain(lowered(moves.clone()))
        .chain(Some(placed_from(0, &moves)).filter(|in_order| *in_order != moves))
        .chain(fresh::shorter_than(count))
}

/// With the removals from one level taken from a lower one that the game leaves alone.
fn lowered(moves: Vec<Move>) -> impl Iterator<Item = Vec<Move>> {
    let used: BTreeSet<u64> = moves.iter().map(|next| next.from.level()).collect();
    let unused: Vec<u64> = (1..level_to_fill(moves.len()) as u64)
        .filter(|level| !used.contains(level))
        .collect();
    let lowerings = used.into_iter().flat_map(move |high| {
        let lows = unused.clone().into_iter();
        lows.take_while(move |&low| low < high)
            .map(move |low| (high, low))
    });
    lowerings.map(move |(high, low)| {
        let lowered = |next: &Move| Move {
            from: Block::new(low, next.from.slot())
                .filter(|_| next.from.level() == high)
                .unwrap_or(next.from),
            ..*next
        };
        moves.iter().map(lowered).collect()
    })
}

fn read(input: &[u8]) -> impl Iterator<Item = Move> {
    let mut moves = Moves::new(Scanner::new(input), 3).ok();
    std::iter::from_fn(move || Some(moves.as_mut()?.next_move().ok()??.0))
}
