//! The Jenga games that a test set always has. An input is one game, and so one answer: each way
//! and place to fall needs an input of its own.

use super::play::{self, LEVELS, LONGEST, placed_from};
use crate::jenga::{Block, Move};
use crate::random::Random;

/// The length of the games that go on after their collapse, past that of any that stands.
pub(super) const MOST_MOVES: usize = 120;

/// The statement's second sample.
const STANDING_SAMPLE: &str = "2\n17C 19C\n17A 19A\n";

#[derive(Clone, Copy, PartialEq)]
enum When {
    /// So many moves after the rules free the level. Little lies on it, so it only just tips.
    After(usize),
    /// At any time up to the end, with more moves to follow.
    Later,
}

use When::{After, Later};

/// A level, the order in which it loses its blocks, and when. Each of the five fatal removals
/// comes on an odd and an even level, and on a first and a built one. Level 17 is the highest
/// that is free at the start, and 49 the highest that ever is.
const FALLS: [(usize, &str, When); 15] = [
    (1, "BA", After(0)),
    (1, "CB", Later),
    (1, "ACB", Later),
    (10, "BC", Later),
    (17, "BC", After(0)),
    (17, "AB", After(0)),
    (18, "CB", After(0)),
    (18, "CAB", After(0)),
    (19, "ACB", Later),
    (20, "AB", Later),
    (25, "BA", After(1)),
    (33, "CB", Later),
    (48, "BA", After(0)),
    (49, "BC", After(0)),
    (49, "CAB", After(0)),
];

pub(super) fn all(random: &mut Random) -> Vec<(String, String)> {
    let standing = [
        ("one-move", play::standing(1, random).1),
        ("only-middles", only_middles(random)),
        ("leaning-to-a", placed_from(0, &leaning(0, random))),
        ("leaning-to-c", placed_from(2, &leaning(2, random))),
        ("under-the-top", under_the_top(1, random)),
        ("under-the-top-a", placed_from(0, &under_the_top(4, random))),
        ("under-the-top-c", placed_from(2, &under_the_top(4, random))),
    ];
    let standing = standing.map(|(name, moves)| (name.to_owned(), moves));
    let falling = FALLS.map(|(level, order, when)| {
        let name = format!("level-{level}-loses-{}", order.to_ascii_lowercase());
        (name, fall(level, order, when, random))
    });
    let games = standing.into_iter().chain(falling);
    let mut inputs = vec![("sample-2".to_owned(), STANDING_SAMPLE.to_owned())];
    inputs.extend(games.map(|(name, moves)| (name, super::text_of(&moves))));
    inputs
}

/// The shortest game that uses up every safe block.
fn only_middles(random: &mut Random) -> Vec<Move> {
    safe_game(25, random, |safe| safe.retain(|block| block.slot() == 1))
}

/// The two lowest levels keep their middle block alone, under a tower whose weight is on `side`.
fn leaning(side: u8, random: &mut Random) -> Vec<Move> {
    safe_game(28, random, |safe| {
        safe.retain(|block| block.slot() == 2 - side || block.level() <= 2 && block.slot() == side);
        safe.truncate(4);
    })
}

/// Takes only from the highest few side blocks, so lone middle ones carry a light, uneven load.
fn under_the_top(few: usize, random: &mut Random) -> Vec<Move> {
    safe_game(LONGEST, random, |safe| {
        safe.retain(|block| block.slot() != 1);
        safe.drain(..safe.len().saturating_sub(few));
    })
}

/// A game that stands, with each block drawn from the safe ones that `narrow` leaves.
fn safe_game(count: usize, random: &mut Random, narrow: impl Fn(&mut Vec<Block>)) -> Vec<Move> {
    let game = play::directed(count, random, |_, mut safe, random| {
        narrow(&mut safe);
        Some(random.pick(&safe))
    });
    game.expect("a block is chosen for every move").1
}

fn fall(level: usize, order: &str, when: When, random: &mut Random) -> Vec<Move> {
    let blocks: Vec<Block> = (order.bytes())
        .map(|letter| Block::at(level, letter - b'A'))
        .collect();
    let free_from = 3 * (level + 1).saturating_sub(LEVELS);
    // The moves, counted from 0, that take those blocks.
    let mut turns: Vec<usize> = match when {
        After(wait) => (free_from + wait..).take(blocks.len()).collect(),
        Later => (free_from..LONGEST - 8).collect(),
    };
    random.shuffle(&mut turns);
    turns.truncate(blocks.len());
    turns.sort_unstable();
    let count = turns[blocks.len() - 1] + 1;
    loop {
        // As in a game that stands, but `level` gives no block either, so the blocks can run out.
        let mut middles = random.between(0, LONGEST.saturating_sub(count) / 3);
        let game = play::directed(count, random, |played, mut safe, random| {
            if let Ok(nth) = turns.binary_search(&played) {
                return Some(blocks[nth]);
            }
            safe.retain(|block| block.height() != level && (middles > 0 || block.slot() != 1));
            let from = (!safe.is_empty()).then(|| random.pick(&safe))?;
            middles -= usize::from(from.slot() == 1);
            Some(from)
        });
        match game {
            Some((_, moves)) if when == Later => {
                return play::carried_on(moves, random).take(MOST_MOVES).collect();
            }
            // A top level that starts over the block that is left brings a fall nearest to standing.
            Some((_, moves)) => {
                return placed_from(if order.contains('A') { 2 } else { 0 }, &moves);
            }
            None => {}
        }
    }
}
