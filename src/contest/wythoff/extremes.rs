//! The Wythoff positions that a test set always has.

use super::kinds::Maker;
use super::values::{Disc, Values};
use crate::random::Random;

/// No input here is longer.
pub(super) const MOST_POSITIONS: usize = 3_000;

type Positions = Vec<Vec<Disc>>;

pub(super) fn all(maker: &Maker, random: &mut Random) -> [(&'static str, Positions); 3] {
    let squares = every_square(&maker.values, random);
    [
        ("one-position", vec![maker.make_any(false, random)]),
        ("corners", balanced(corners(&maker.values), maker, random)),
        ("every-square", balanced(squares, maker, random)),
    ]
}

/// All discs on one corner, each board deciding the answer alone, and a lone board's closest calls.
fn corners(values: &Values) -> Positions {
    let (boards, max) = (values.boards, values.max);
    let mut positions = Vec::new();
    for [x, y] in values.closest_calls() {
        let near = [
            [x, y],
            [y, x],
            [x + 1, y + 1],
            [x.max(1) - 1, y.max(1) - 1],
            [0, y],
            [max, x],
        ];
        positions.extend(near.map(|disc| vec![disc.map(|part| part.min(max))]));
    }
    for corner in [[0, 0], [0, max], [max, 0], [max, max], [1, 1]] {
        positions.push(vec![corner; boards]);
        positions.extend((0..boards).map(|board| {
            let mut discs = vec![[0, 0]; boards];
            discs[board] = corner;
            discs
        }));
    }
    positions
}

/// Each square in some loss, so that one wrong value in a table changes an answer. Where the
/// squares are too many, those nearest the origin. A lone board has each square as it is.
fn every_square(values: &Values, random: &mut Random) -> Positions {
    let in_a_line = (values.boards - 1).max(1);
    let top = (values.max).min((1_200 * in_a_line).isqrt() as u64 - 1);
    let mut squares: Vec<Disc> = (0..=top)
        .flat_map(|x| (0..=top).map(move |y| [x, y]))
        .collect();
    if values.boards == 1 {
        return squares.into_iter().map(|square| vec![square]).collect();
    }
    random.shuffle(&mut squares);
    let mut positions = Vec::new();
    while !squares.is_empty() {
        // Most nim-sums are some square's value, and that of a single square always is.
        let mut starts = squares.len().saturating_sub(in_a_line)..squares.len();
        let (start, last) = starts
            .find_map(|start| Some((start, values.lowest(values.nim_sum(&squares[start..]))?)))
            .expect("a square's own value has a square");
        let mut discs = squares.split_off(start);
        discs.push(last);
        discs.resize(values.boards, [0, 0]);
        random.shuffle(&mut discs);
        positions.push(discs);
    }
    positions
}

/// Adds positions with the rarer answer until both are as common, and shuffles them in.
fn balanced(mut positions: Positions, maker: &Maker, random: &mut Random) -> Positions {
    positions.sort_unstable();
    positions.dedup();
    let is_win = |discs: &&Vec<Disc>| maker.values.nim_sum(discs) != 0;
    let wins = positions.iter().filter(is_win).count();
    let losses = positions.len() - wins;
    positions.extend((0..wins.abs_diff(losses)).map(|_| maker.make_any(wins < losses, random)));
    random.shuffle(&mut positions);
    positions
}
