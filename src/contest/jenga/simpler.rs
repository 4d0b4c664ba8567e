//! Simpler games: fewer moves, then lower levels, then blocks placed in the order A, B, C.

use std::collections::BTreeSet;

use super::Jenga;
use super::play::level_to_fill;
use crate::contest::fewer::without_runs;
use crate::contest::problem::Shrinking;
use crate::jenga::format::Moves;
use crate::jenga::{Block, Move};
use crate::text::Scanner;

impl Shrinking for Jenga {
    fn simpler(&self, input: &str) -> Box<dyn Iterator<Item = String>> {
        Box::new(inputs(input))
    }
}

fn inputs(input: &str) -> impl Iterator<Item = String> + use<> {
    let moves = read(input);
    let levels: BTreeSet<u64> = moves.iter().map(|next| next.from.level()).collect();
    // A collapse in legal play is the work of the moves on one level. They are tried at the bottom,
    // since a level that the game built is not there without the other moves.
    let one_level = levels.iter().map(|&level| {
        moves
            .iter()
            .copied()
            .filter(|next| next.from.level() == level)
            .map(|next| Move {
                from: Block::at(1, next.from.slot()),
                ..next
            })
            .collect()
    });
    let one_level: Vec<Vec<Move>> = one_level.filter(|_| levels.len() > 1).collect();
    let fewer = one_level
        .into_iter()
        .chain(without_runs(moves.clone()))
        .flat_map(|fewer| {
            let mended = Some(placed_legally(&fewer)).filter(|mended| *mended != fewer);
            mended.into_iter().chain([fewer])
        });

    let unused: Vec<u64> = (1..level_to_fill(moves.len()) as u64)
        .filter(|level| !levels.contains(level))
        .collect();
    let lowerings: Vec<(u64, u64)> = levels
        .iter()
        .flat_map(|&high| {
            unused
                .iter()
                .take_while(move |&&low| low < high)
                .map(move |&low| (high, low))
        })
        .collect();
    let in_order: Vec<Move> = moves
        .iter()
        .enumerate()
        .map(|(played, next)| Move {
            to: Block::at(level_to_fill(played), (played % 3) as u8),
            ..*next
        })
        .collect();
    let in_order = Some(in_order).filter(|in_order| *in_order != moves);
    let lower = lowerings.into_iter().map(move |(high, low)| {
        let lowered = |block: Block| {
            Block::new(low, block.slot())
                .filter(|_| block.level() == high)
                .unwrap_or(block)
        };
        moves
            .iter()
            .map(|next| Move {
                from: lowered(next.from),
                ..*next
            })
            .collect()
    });
    fewer
        .chain(lower)
        .chain(in_order)
        .map(|moves: Vec<Move>| write(&moves))
}

/// The same removals, each placed on the level that is due, in its old slot if that is free.
fn placed_legally(moves: &[Move]) -> Vec<Move> {
    let mut free = Vec::new();
    let place = |(played, next): (usize, &Move)| {
        if free.is_empty() {
            free = vec![0, 1, 2];
        }
        let choice = free
            .iter()
            .position(|&slot| slot == next.to.slot())
            .unwrap_or(0);
        Move {
            to: Block::at(level_to_fill(played), free.remove(choice)),
            ..*next
        }
    };
    moves.iter().enumerate().map(place).collect()
}

fn read(input: &str) -> Vec<Move> {
    let Ok(mut moves) = Moves::new(Scanner::new(input.as_bytes()), 3) else {
        return Vec::new();
    };
    std::iter::from_fn(|| moves.next_move().ok()?)
        .map(|(next, _)| next)
        .collect()
}

fn write(moves: &[Move]) -> String {
    moves
        .iter()
        .fold(format!("{}\n", moves.len()), |text, next| {
            text + &format!("{next}\n")
        })
}
