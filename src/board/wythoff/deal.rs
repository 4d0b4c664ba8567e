//! The discs of a new game.

use crate::random::Random;
use crate::wythoff::{Disc, Position, Rule};
use serde::Deserialize;

use super::super::refusal::limited;
use super::super::{Refusal, Result, parse};
use super::{MAX_BOARDS, MAX_SIZE, grundy, nim_sum, square, start_of};

/// Most deals are winnable, so only a size that has none uses these up.
const DEALS: usize = 200;

#[derive(Deserialize)]
struct Choices {
    boards: Option<usize>,
    size: Option<usize>,
    #[serde(default)]
    opening: Opening,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Opening {
    #[default]
    Any,
    /// The first player can win, but not with the first move.
    Winnable,
}

pub fn start(request: &[u8], seed: u64) -> Result<String> {
    let Choices {
        boards,
        size,
        opening,
    } = parse(request)?;
    let boards = limited("the number of boards", boards.unwrap_or(10), 1..=MAX_BOARDS)?;
    let size = limited("the size", size.unwrap_or(16), 2..=MAX_SIZE)?;
    let mut random = Random::new(seed);
    let discs = (0..DEALS)
        .map(|_| scatter(boards, size, &mut random))
        .find(|discs| opening == Opening::Any || is_winnable(discs))
        .ok_or_else(|| Refusal::bad("boards this small have no winnable opening"))?;
    start_of(&Position::new(discs)?)
}

/// The first disc starts far out, which gives the game the size that was asked for.
fn scatter(boards: usize, size: usize, random: &mut Random) -> Vec<Disc> {
    let mut from = |least| random.between(least, size - 1) as u64;
    let least_x = |board| if board == 0 { size * 4 / 5 } else { 1 };
    (0..boards)
        .map(|board| Disc::new(from(least_x(board)), from(1)))
        .collect()
}

fn is_winnable(discs: &[Disc]) -> bool {
    let is_home = |to: &Disc| square(to) == [0, 0];
    let ends_at_once = matches!(discs, [disc]
        if Rule::WYTHOFF.moves(disc).is_ok_and(|moves| moves.iter().any(is_home)));
    nim_sum(discs.iter().map(grundy)) != 0 && !ends_at_once
}
