//! Sums of Wythoff's game as a contest problem.

mod extremes;
mod kinds;
mod package;
mod setting;
mod simpler;
mod solving;
mod values;

use std::sync::LazyLock;

use crate::wythoff::Solver;
use crate::wythoff::fast_reader::SmallValues;
use crate::wythoff::format::BOARDS;

/// The statement's largest coordinate.
const TOP: u8 = 100;

/// A position within the statement's ranges, as `[x, y]` for each board.
type Discs = [[u8; 2]; BOARDS];

static VALUES: LazyLock<SmallValues> = LazyLock::new(|| {
    SmallValues::new(&mut Solver::default()).expect("a table this small is within every limit")
});

pub(super) struct Wythoff;

fn line(discs: &Discs) -> String {
    text_of(&discs.map(|disc| disc.map(u64::from)))
}

/// One position's line.
fn text_of(discs: &[values::Disc]) -> String {
    let mut text = String::with_capacity(8 * discs.len());
    for &coordinate in discs.as_flattened() {
        text.push_str(itoa::Buffer::new().format(coordinate));
        text.push(' ');
    }
    text.pop();
    text + "\n"
}

fn nim_sum(discs: &[[u8; 2]]) -> u8 {
    discs.iter().fold(0, |sum, &disc| sum ^ VALUES.of(disc))
}

/// The statement's squares that have a value, nearest the origin first.
fn squares_of(value: u8) -> &'static [[u8; 2]] {
    static BY_VALUE: LazyLock<Vec<Vec<[u8; 2]>>> = LazyLock::new(|| {
        let mut squares: Vec<[u8; 2]> = (0..=TOP)
            .flat_map(|x| (0..=TOP).map(move |y| [x, y]))
            .collect();
        squares.sort_by_key(|&[x, y]| x + y);
        let mut by_value = vec![Vec::new(); 256];
        squares
            .into_iter()
            .for_each(|square| by_value[usize::from(VALUES.of(square))].push(square));
        by_value
    });
    &BY_VALUE[usize::from(value)]
}
