//! Simpler Wythoff positions: fewer discs off the origin, then smaller coordinates.

use std::rc::Rc;

use super::Wythoff;
use super::values::{Disc, Values};
use crate::Stop;
use crate::contest::fewer::{Cases, halvings, runs};
use crate::contest::problem::Shrinking;
use crate::contest::{Game, Variant};
use crate::wythoff::{self, Position, Positions};

const ORIGIN: Disc = [0, 0];

impl Shrinking for Wythoff {
    fn first(&self, input: &[u8], count: usize) -> (String, usize) {
        let cases = cases(read(input).take(count));
        (cases.input(), cases.count())
    }

    fn simpler(
        &self,
        input: &str,
        variant: &Variant,
        stop: &Stop,
    ) -> Box<dyn Iterator<Item = String>> {
        let positions = read(input.as_bytes()).take_while(|_| !stop.is_due());
        let cases = cases(positions);
        let (variant, stop) = (variant.clone(), stop.clone());
        Box::new(cases.simpler(move |alone| {
            let position = read(alone.as_bytes()).next();
            let start = position.and_then(|position| Start::new(&position, &variant, &stop));
            start.into_iter().flat_map(Start::simpler).map(line)
        }))
    }
}

fn read(input: &[u8]) -> impl Iterator<Item = Position> {
    Positions::new(input).map_while(Result::ok)
}

fn line(position: Position) -> String {
    position.to_string().replace(',', " ") + "\n"
}

fn cases(positions: impl Iterator<Item = Position>) -> Cases {
    Cases::new(positions.map(line), |count, lines| {
        format!("{count}\n{lines}")
    })
}

fn narrow(position: &Position) -> Option<Vec<Disc>> {
    let discs = position.discs().iter();
    discs.map(|disc| disc.to_u64().map(Disc::from)).collect()
}

fn widen(discs: &[Disc]) -> Position {
    let discs = discs.iter().map(|&[x, y]| wythoff::Disc::new(x, y));
    Position::new(discs.collect()).expect("as many boards as a position had")
}

/// The position to make simpler. Many wrong programs fail only on a loss, or on one nim-sum, so
/// most changes come with a second one that restores it.
struct Start {
    discs: Vec<Disc>,
    /// `None` where a table would be too large.
    values: Option<Values>,
}

impl Start {
    /// A position with a coordinate past 64 bits is left as it is.
    fn new(position: &Position, variant: &Variant, stop: &Stop) -> Option<Self> {
        let discs = narrow(position)?;
        // The table follows the position, which may be far within the variant or outside it.
        let largest = discs.as_flattened().iter().copied().max()?;
        // In a sum, a partner may need a square beyond it.
        let room = if discs.len() > 1 {
            variant.max().min(100)
        } else {
            1
        };
        let fitted = Variant {
            boards: Some(discs.len()),
            max: Some(largest.max(room)),
            ..variant.clone()
        };
        let checked = fitted.check(Game::Wythoff).ok();
        let values = checked.and_then(|()| Values::of_variant(&fitted, stop).ok());
        Some(Self { discs, values })
    }

    fn simpler(self) -> impl Iterator<Item = Position> {
        let (boards, limit) = (self.discs.len(), complexity(&self.discs));
        let mut gathered = self.discs.clone();
        gathered.sort_by_key(|&disc| disc == ORIGIN);
        let start = Rc::new(self);
        let each_board = |change: fn(&Self, usize) -> Vec<Vec<Disc>>| {
            let start = Rc::clone(&start);
            let boards: Vec<usize> = in_play(&start.discs).collect();
            boards
                .into_iter()
                .flat_map(move |board| change(&start, board))
        };
        let (alone, lower) = (each_board(Self::alone), each_board(Self::lowered));
        let cleared = runs(boards).flat_map(move |run| {
            let mut changed = start.discs.clone();
            changed[run].fill(ORIGIN);
            start.and_restored(changed)
        });
        tiny(boards)
            .chain(alone)
            .chain(cleared)
            .chain(lower)
            .chain([gathered])
            .filter(move |discs| complexity(discs) < limit)
            .map(|discs| widen(&discs))
    }

    /// One board alone, and with a twin that stands for all the others.
    fn alone(&self, board: usize) -> Vec<Vec<Disc>> {
        let mut alone = vec![ORIGIN; self.discs.len()];
        alone[0] = self.discs[board];
        let twinned = self.rebalanced(&alone, 1);
        [alone].into_iter().chain(twinned).collect()
    }

    /// Steps that halve, so that even a coordinate of 19 digits settles in few runs.
    fn lowered(&self, board: usize) -> Vec<Vec<Disc>> {
        let [x, y] = self.discs[board];
        let both = halvings(x)
            .zip(halvings(y))
            .map(|(dx, dy)| [x - dx, y - dy]);
        let across = halvings(x).map(|step| [x - step, y]);
        let down = halvings(y).map(|step| [x, y - step]);
        let with = |disc| {
            let mut changed = self.discs.clone();
            changed[board] = disc;
            self.and_restored(changed)
        };
        let squares = both.chain(across).chain(down);
        let squares = squares.chain(self.lower_of_equal_value([x, y]));
        squares.flat_map(with).collect()
    }

    /// These are the way down for a lone board, which has no partner to restore a loss.
    fn lower_of_equal_value(&self, disc: Disc) -> Vec<Disc> {
        let Some(values) = &self.values else {
            return Vec::new();
        };
        let larger = disc[0].max(disc[1]);
        let in_row = |step| {
            let mut row = (0..=values.max).cycle().map(|y| [larger - step, y]);
            values.square_of(values.of(disc), || row.next().unwrap_or(ORIGIN))
        };
        let squares = halvings(larger).filter_map(in_row);
        squares.flat_map(|[x, y]| [[x, y], [y, x]]).collect()
    }

    /// `changed`, and then a few ways to give it the nim-sum that the start has.
    fn and_restored(&self, changed: Vec<Disc>) -> Vec<Vec<Disc>> {
        let partners = in_play(&changed).rev().take(3);
        let restored = partners.filter_map(|board| self.rebalanced(&changed, board));
        std::iter::once(changed.clone()).chain(restored).collect()
    }

    /// With `board` on a low square that brings back the nim-sum.
    fn rebalanced(&self, changed: &[Disc], board: usize) -> Option<Vec<Disc>> {
        let (values, mut changed) = (self.values.as_ref()?, changed.to_vec());
        *changed.get_mut(board)? = ORIGIN;
        changed[board] = values.lowest(values.nim_sum(&changed) ^ values.nim_sum(&self.discs))?;
        Some(changed)
    }
}

/// The positions of at most two discs next to the origin, which settle most searches at once.
fn tiny(boards: usize) -> impl Iterator<Item = Vec<Disc>> {
    const NEAR: [Disc; 6] = [ORIGIN, [0, 1], [1, 0], [1, 1], [0, 2], [1, 2]];
    let pairs = NEAR
        .into_iter()
        .enumerate()
        .flat_map(|(index, second)| NEAR[index..].iter().map(move |&first| [first, second]));
    pairs.map(move |pair| {
        let mut discs = pair.to_vec();
        discs.resize(boards, ORIGIN);
        discs
    })
}

fn in_play(discs: &[Disc]) -> impl DoubleEndedIterator<Item = usize> {
    (0..discs.len()).filter(|&board| discs[board] != ORIGIN)
}

fn complexity(discs: &[Disc]) -> (usize, u128, u64) {
    let coordinates = discs.as_flattened().iter().copied().map(u128::from);
    (
        in_play(discs).count(),
        coordinates.sum(),
        in_play(discs).map(|board| board as u64).sum(),
    )
}
