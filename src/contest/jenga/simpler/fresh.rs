//! Short games that owe nothing to the failing one. They are the same for every input, so a fault
//! that one of them shows is cut short whatever the seed.
//!
//! Most of their blocks come from just under the top. There the load on a joint is a few blocks,
//! so one wrong weight or centre tips the verdict.

use crate::contest::jenga::play::{LEVELS, directed, level_to_fill, placed_from};
use crate::jenga::{Block, Move};
use crate::random::Random;

/// A game of this many moves has built on a new level and reached the old top one.
pub(super) const SHORT: usize = 6;
/// How many games there are of one move, of two, and so on.
const GAMES: [usize; 2 * SHORT] = [10, 30, 60, 150, 500, 500, 30, 30, 30, 30, 30, 30];

/// The lengths take turns, since a wrong verdict on a collapse shows only at one of them.
pub(super) fn shorter_than(count: usize) -> impl Iterator<Item = Vec<Move>> {
    (0..GAMES[SHORT - 1]).flat_map(move |round| {
        let lengths = (1..count).zip(GAMES);
        let due = lengths.filter(move |&(_, games)| round < games);
        due.map(move |(length, _)| game(length, (round * GAMES.len() + length) as u64))
    })
}

/// A legal game that stands, but perhaps for its last move.
fn game(length: usize, seed: u64) -> Vec<Move> {
    let random = &mut Random::new(seed);
    let depth = random.pick(&[1, 1, 2, 2, 3]);
    let one_low_in = random.pick(&[2, 4]);
    let choose = |played, safe: Vec<Block>, random: &mut Random| {
        let is_high = |block: &Block| block.height() + 1 + depth >= level_to_fill(played);
        let (high, low): (Vec<_>, Vec<_>) = safe.into_iter().partition(is_high);
        let is_low = high.is_empty() || (played + 1 < length && random.one_in(one_low_in));
        Some(random.pick(if is_low { &low[..3] } else { &high }))
    };
    let (_, mut moves) = directed(length, random, choose).expect("a block is always chosen");
    if random.one_in(2)
        && let Some(block) = another_of_a_level(&moves[..length - 1], random)
    {
        moves[length - 1].from = block;
    }
    // New levels that all start on one side lean the furthest.
    match random.below(3) as u8 {
        1 => moves,
        side => placed_from(side, &moves),
    }
}

/// Another block of a high level that has lost one, which mostly brings it down.
fn another_of_a_level(moves: &[Move], random: &mut Random) -> Option<Block> {
    let taken = || moves.iter().map(|next| next.from);
    let levels = taken().map(Block::height);
    let high: Vec<_> = levels.filter(|&level| level > LEVELS / 2).collect();
    let level = (!high.is_empty()).then(|| random.pick(&high))?;
    let blocks = (0..3).map(|slot| Block::at(level, slot));
    let left: Vec<_> = blocks
        .filter(|block| taken().all(|gone| gone != *block))
        .collect();
    Some(random.pick(&left))
}
