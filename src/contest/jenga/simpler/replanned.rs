//! Legal games made from some of a game's removals.
//!
//! Taking a move out changes where every later block goes and which levels exist, so the rest
//! must be planned again.

use std::collections::BTreeSet;

use crate::contest::jenga::play::{LEVELS, level_to_fill};
use crate::jenga::{Block, Move};

/// No legal game that stands takes blocks from more levels.
const MAX_LEVELS: usize = 50;

/// The same removals, each placed on the level that is due, in its old slot if that is free.
pub(super) fn placed_legally(moves: &[Move]) -> Vec<Move> {
    let mut free = Vec::new();
    let place = |(played, next): (usize, &Move)| {
        if free.is_empty() {
            free = vec![0, 1, 2];
        }
        let old = free.iter().position(|&slot| slot == next.to.slot());
        let to = Block::at(level_to_fill(played), free.remove(old.unwrap_or(0)));
        Move { to, ..*next }
    };
    moves.iter().enumerate().map(place).collect()
}

/// Shorter games with just the removals from one level, or from a few next to each other, moved
/// down the tower: to the bottom, to the top of the fresh tower, or by one level.
pub(super) fn on_other_levels(moves: Vec<Move>) -> impl Iterator<Item = Vec<Move>> {
    let count = moves.len();
    // A failure mostly shows on the last move, so its level goes first.
    let mut seen = BTreeSet::new();
    let levels = moves.iter().rev().map(|next| next.from.level());
    let levels: Vec<u64> = levels
        .filter(|&level| seen.insert(level))
        .take(MAX_LEVELS)
        .collect();
    let bands = levels.into_iter().enumerate().flat_map(|(index, level)| {
        let heights = [0, 1, 2, u64::MAX].into_iter();
        let tried = heights.take(if index == 0 { 4 } else { 1 });
        tried.map(move |height| level..=level.saturating_add(height))
    });
    let games = bands.flat_map(move |band| {
        let low = *band.start();
        let mut kept = moves.clone();
        kept.retain(|next| band.contains(&next.from.level()));
        let top = LEVELS as u64;
        let mut places = vec![1];
        if band.contains(&moves[count - 1].from.level()) {
            places.extend([top - 2, top - 1, top, low - 1, low]);
        }
        places.retain(|&place| (1..=low).contains(&place));
        places
            .into_iter()
            .filter_map(move |place| moved_down(&kept, low - place, count))
    });
    games.map(|moves| placed_legally(&moves))
}

/// `moves` lower by `drop` levels, with side blocks from the bottom taken in between wherever a
/// level has yet to be built. Gives up at `limit` moves.
fn moved_down(moves: &[Move], drop: u64, limit: usize) -> Option<Vec<Move>> {
    let used: BTreeSet<u64> = moves.iter().map(|next| next.from.level() - drop).collect();
    let mut spare_blocks = (1..)
        .filter(|&level| !used.contains(&(level as u64)))
        .flat_map(|level| [0, 2].map(|slot| Block::at(level, slot)));
    let mut game = Vec::new();
    for next in moves {
        let from = Block::new(next.from.level() - drop, next.from.slot())?;
        while game.len() < limit && from.level() >= level_to_fill(game.len()) as u64 - 1 {
            let from = spare_blocks.next()?;
            game.push(Move { from, to: from });
        }
        game.push(Move { from, ..*next });
    }
    (game.len() < limit).then_some(game)
}
