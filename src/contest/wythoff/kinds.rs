//! Wythoff positions that catch particular mistakes.

use super::values::{Disc, Values};
use crate::contest::error::go_on;
use crate::contest::kind::{Order, orders};
use crate::contest::{Error, Recipe};
use crate::random::Random;

pub(super) struct Kind {
    pub name: &'static str,
    pub about: &'static str,
    /// The answer that positions of the kind have, unless they can have either.
    win: Option<bool>,
    needs_a_sum: bool,
    /// One try at a position with this answer.
    draw: fn(&Values, bool, &mut Random) -> Option<Vec<Disc>>,
}

pub(super) const ALL: [Kind; 9] = [
    Kind {
        name: "uniform",
        about: "every coordinate at random, which is nearly always a win",
        win: Some(true),
        needs_a_sum: false,
        draw: |values, _, random| Some(each_board(values, random, anywhere)),
    },
    Kind {
        name: "loss",
        about: "the nim-sum is 0",
        win: Some(false),
        needs_a_sum: false,
        draw: |values, _, random| with_nim_sum(0, values, random, anywhere),
    },
    Kind {
        name: "near-loss",
        about: "a win that is one step of one disc from a loss",
        win: Some(true),
        needs_a_sum: false,
        draw: |values, _, random| near_loss(values, random),
    },
    Kind {
        name: "one-bit",
        about: "the nim-sum has a single bit, high or low",
        win: Some(true),
        needs_a_sum: true,
        draw: |values, _, random| {
            let bit = random.between(0, values.largest.checked_ilog2()? as usize);
            with_nim_sum(1 << bit, values, random, anywhere)
        },
    },
    Kind {
        name: "hidden-loss",
        about: "no single board is a loss, but the sum is",
        win: Some(false),
        needs_a_sum: true,
        draw: |values, _, random| {
            with_nim_sum(0, values, random, anywhere)
                .filter(|discs| discs.iter().all(|&disc| values.of(disc) != 0))
        },
    },
    Kind {
        name: "edges",
        about: "every disc has a coordinate of 0 or of the largest, 100",
        win: None,
        needs_a_sum: true,
        draw: |values, win, random| match win {
            true => Some(each_board(values, random, on_edge)),
            false => with_nim_sum(0, values, random, on_edge).filter(|discs| {
                (discs.iter()).all(|disc| disc.contains(&0) || disc.contains(&values.max))
            }),
        },
    },
    Kind {
        name: "equal",
        about: "equal and mirrored boards",
        win: None,
        needs_a_sum: true,
        draw: |values, _, random| Some(repeated(values, random)),
    },
    Kind {
        name: "sparse",
        about: "most discs on the origin or another losing square, the rest close to it",
        win: None,
        needs_a_sum: true,
        draw: |values, _, random| Some(sparse(values, random)),
    },
    Kind {
        name: "far-loss",
        about: "a loss with its discs far from the origin, where values are large",
        win: Some(false),
        needs_a_sum: false,
        draw: |values, _, random| with_nim_sum(0, values, random, far),
    },
];

/// Makes the positions of one variant.
pub(super) struct Maker {
    pub values: Values,
    /// What can be made. A kind may have no position in a variant, as `hidden-loss` has none on
    /// three boards with coordinates up to 1, so each is first tried with a fixed seed.
    pub orders: Vec<Order>,
}

impl Maker {
    pub fn new(Recipe { variant, stop, .. }: &Recipe) -> Result<Self, Error> {
        const TRIES: usize = 200;
        let values = Values::of_variant(variant, stop)?;
        let mut random = Random::new(0);
        let mut orders = orders(ALL.map(|kind| kind.win));
        orders.retain(|&order| {
            (values.boards > 1 || !ALL[order.0].needs_a_sum)
                && (0..TRIES)
                    .any(|_| stop.is_due() || try_once(&values, order, &mut random).is_some())
        });
        go_on(stop)?;
        for (win, answers) in [(true, "wins"), (false, "losses")] {
            if orders.iter().all(|order| order.1 != win) {
                let cause = format!("this variant has too few {answers} for balanced answers");
                return Err(Error::Request(cause));
            }
        }
        Ok(Self { values, orders })
    }

    /// A position for one of its `orders`.
    pub fn make(&self, order: Order, random: &mut Random) -> Vec<Disc> {
        loop {
            if let Some(discs) = try_once(&self.values, order, random) {
                return discs;
            }
        }
    }

    /// A position of any kind with this answer.
    pub fn make_any(&self, win: bool, random: &mut Random) -> Vec<Disc> {
        let mut orders = self.orders.clone();
        orders.retain(|order| order.1 == win);
        self.make(random.pick(&orders), random)
    }
}

fn try_once(values: &Values, (kind, win): Order, random: &mut Random) -> Option<Vec<Disc>> {
    (ALL[kind].draw)(values, win, random).filter(|discs| (values.nim_sum(discs) != 0) == win)
}

/// Draws a square, given the largest coordinate.
type Spread = fn(u64, &mut Random) -> Disc;

fn anywhere(max: u64, random: &mut Random) -> Disc {
    [(); 2].map(|()| ((u128::from(random.bits()) * u128::from(max + 1)) >> 64) as u64)
}

fn on_edge(max: u64, random: &mut Random) -> Disc {
    let [x, y] = anywhere(max, random);
    let [first, second] = [(); 2].map(|()| random.pick(&[0, max]));
    random.pick(&[[first, y], [x, second], [first, second]])
}

/// In the highest quarter of the rows.
fn far(max: u64, random: &mut Random) -> Disc {
    let [x, y] = anywhere(max, random);
    [max - x / 4, y]
}

fn each_board(values: &Values, random: &mut Random, spread: Spread) -> Vec<Disc> {
    (0..values.boards)
        .map(|_| spread(values.max, random))
        .collect()
}

/// Random boards and one that completes the sum.
fn with_nim_sum(
    wanted: u64,
    values: &Values,
    random: &mut Random,
    spread: Spread,
) -> Option<Vec<Disc>> {
    let mut discs = each_board(values, random, spread);
    let needed = values.nim_sum(&discs[1..]) ^ wanted;
    discs[0] = values.square_of(needed, || spread(values.max, random))?;
    discs.swap(0, random.below(values.boards));
    Some(discs)
}

/// A loss with one disc moved a step: straight, or along its diagonal, which keeps `y - x`.
fn near_loss(values: &Values, random: &mut Random) -> Option<Vec<Disc>> {
    let mut discs = with_nim_sum(0, values, random, anywhere)?;
    let (board, sign) = (random.below(values.boards), random.pick(&[1, -1]));
    let step = random.pick(&[[sign, 0], [0, sign], [sign, sign]]);
    for (coordinate, step) in discs[board].iter_mut().zip(step) {
        *coordinate = (coordinate.checked_add_signed(step)).filter(|&moved| moved <= values.max)?;
    }
    Some(discs)
}

fn repeated(values: &Values, random: &mut Random) -> Vec<Disc> {
    let mut originals = each_board(values, random, anywhere);
    originals.truncate(random.between(1, 4.min(values.boards - 1)));
    let copy = |_| {
        let [x, y] = random.pick(&originals);
        random.pick(&[[x, y], [x, y], [y, x]])
    };
    (0..values.boards).map(copy).collect()
}

fn sparse(values: &Values, random: &mut Random) -> Vec<Disc> {
    let mut discs = vec![[0, 0]; values.boards];
    if random.one_in(2) {
        let mut losing = || values.square_of(0, || anywhere(values.max, random));
        discs.fill_with(|| losing().unwrap_or_default());
    }
    for _ in 0..random.below(4) {
        let board = random.below(values.boards);
        discs[board] = anywhere(values.max.min(7), random);
    }
    discs
}
