//! Short games that owe nothing to the failing one. They are the same for every input, so a fault
//! that one of them shows is cut short whatever the seed.
//!
//! Most of their blocks come from just under the top. There the load on a joint is a few blocks,
//! so one wrong weight or centre tips the verdict.

use crate::contest::jenga::play::{directed, level_to_fill};
use crate::jenga::{Block, Move};
use crate::random::Random;

/// A game of this many moves has built on a new level and reached the old top one.
pub(super) const SHORT: usize = 6;

/// A game also tests all its beginnings, so only the longest that would be a gain are made.
pub(super) fn shorter_than(count: usize) -> impl Iterator<Item = Vec<Move>> {
    const TRIES: [usize; SHORT + 1] = [0, 12, 40, 120, 300, 600, 600];
    let longest = count.saturating_sub(1);
    let short = longest.min(SHORT);
    let longer = (longest > SHORT).then_some((longest.min(2 * SHORT), 200));
    let rounds = [(short, TRIES[short])].into_iter().chain(longer);
    rounds.flat_map(|(length, tries)| {
        let mut random = Random::new(length as u64);
        (0..tries).map(move |_| game(length, &mut random))
    })
}

/// A game that is legal and stands, but perhaps for its last move.
fn game(length: usize, random: &mut Random) -> Vec<Move> {
    let depth = random.pick(&[1, 2, 2, 3]);
    let elsewhere = random.pick(&[2, 4]);
    let is_high = |block: &Block, played| block.level() + 1 + depth >= level_to_fill(played) as u64;
    let choose = |played, safe: Vec<Block>, random: &mut Random| {
        let (high, low): (Vec<_>, Vec<_>) =
            safe.into_iter().partition(|block| is_high(block, played));
        let is_filler = high.is_empty() || (played + 1 < length && random.one_in(elsewhere));
        Some(random.pick(if is_filler { &low[..3] } else { &high }))
    };
    let (_, mut moves) =
        directed(length, random, choose).expect("a block is chosen for every move");
    // Some games end by going back to a level, which mostly brings it down.
    if let [earlier @ .., last] = &mut moves[..]
        && !earlier.is_empty()
        && random.one_in(3)
    {
        last.from = Block::at(random.pick(earlier).from.height(), random.below(3) as u8);
    }
    moves
}
