//! Wythoff positions that catch particular mistakes.

use super::{BOARDS, Discs, TOP, VALUES, nim_sum, squares_of};
use crate::random::Random;

#[derive(Clone, Copy)]
pub(super) struct Kind {
    pub name: &'static str,
    pub about: &'static str,
    /// The answer that positions of the kind have, unless `make` can give either.
    pub win: Option<bool>,
    pub make: fn(bool, &mut Random) -> Discs,
}

pub(super) const ALL: [Kind; 8] = [
    Kind {
        name: "uniform",
        about: "every coordinate at random, which is nearly always a win",
        win: Some(true),
        make: |_, random| draw(random, anywhere),
    },
    Kind {
        name: "loss",
        about: "the nim-sum is 0",
        win: Some(false),
        make: |_, random| with_nim_sum(0, random, anywhere, |_| true),
    },
    Kind {
        name: "near-loss",
        about: "a win that is one step of one disc from a loss",
        win: Some(true),
        make: |_, random| near_loss(random),
    },
    Kind {
        name: "one-bit",
        about: "the nim-sum has a single bit, high or low",
        win: Some(true),
        make: |_, random| with_nim_sum(1 << random.below(8), random, anywhere, |_| true),
    },
    Kind {
        name: "hidden-loss",
        about: "no single board is a loss, but the sum is",
        win: Some(false),
        make: |_, random| with_nim_sum(0, random, anywhere, |disc| VALUES.of(disc) != 0),
    },
    Kind {
        name: "edges",
        about: "every disc has a coordinate of 0 or 100",
        win: None,
        make: |win, random| match win {
            true => until(win, random, |random| draw(random, on_edge)),
            false => with_nim_sum(0, random, on_edge, |disc| {
                disc.contains(&0) || disc.contains(&TOP)
            }),
        },
    },
    Kind {
        name: "equal",
        about: "equal and mirrored boards",
        win: None,
        make: |win, random| until(win, random, repeated),
    },
    Kind {
        name: "sparse",
        about: "most discs on the origin or another losing square, the rest close to it",
        win: None,
        make: |win, random| until(win, random, sparse),
    },
];

fn draw(random: &mut Random, mut disc: impl FnMut(&mut Random) -> [u8; 2]) -> Discs {
    [(); BOARDS].map(|()| disc(random))
}

fn until(win: bool, random: &mut Random, make: fn(&mut Random) -> Discs) -> Discs {
    loop {
        let discs = make(random);
        if (nim_sum(&discs) != 0) == win {
            return discs;
        }
    }
}

fn within(top: u8, random: &mut Random) -> [u8; 2] {
    [(); 2].map(|()| random.between(0, top.into()) as u8)
}

fn anywhere(random: &mut Random) -> [u8; 2] {
    within(TOP, random)
}

fn on_edge(random: &mut Random) -> [u8; 2] {
    let [x, y] = anywhere(random);
    let [first, second] = [(); 2].map(|()| random.pick(&[0, TOP]));
    random.pick(&[[first, y], [x, second], [first, second]])
}

/// Nine random boards and one that completes the sum.
fn with_nim_sum(
    wanted: u8,
    random: &mut Random,
    disc: fn(&mut Random) -> [u8; 2],
    allowed: fn([u8; 2]) -> bool,
) -> Discs {
    loop {
        let mut discs = draw(random, disc);
        let completions = squares_of(nim_sum(&discs[1..]) ^ wanted);
        let (before, after) = completions.split_at(random.below(completions.len() + 1));
        if let Some(&last) = after.iter().chain(before).find(|&&disc| allowed(disc)) {
            discs[0] = last;
            if discs.into_iter().all(allowed) {
                discs.swap(0, random.below(BOARDS));
                return discs;
            }
        }
    }
}

/// A step of one changes a board's value, because it is a move one way or the other.
fn near_loss(random: &mut Random) -> Discs {
    let mut discs = with_nim_sum(0, random, anywhere, |_| true);
    let coordinate = &mut discs.as_flattened_mut()[random.below(2 * BOARDS)];
    let goes_up = *coordinate == 0 || *coordinate < TOP && random.one_in(2);
    *coordinate = if goes_up {
        *coordinate + 1
    } else {
        *coordinate - 1
    };
    discs
}

fn repeated(random: &mut Random) -> Discs {
    let originals = draw(random, anywhere);
    let different = random.between(1, 4);
    draw(random, |random| {
        let [x, y] = random.pick(&originals[..different]);
        random.pick(&[[x, y], [x, y], [y, x]])
    })
}

fn sparse(random: &mut Random) -> Discs {
    let idle = if random.one_in(2) {
        &squares_of(0)[..1]
    } else {
        squares_of(0)
    };
    let mut discs = draw(random, |random| random.pick(idle));
    for _ in 0..random.below(4) {
        let board = random.below(BOARDS);
        discs[board] = within(7, random);
    }
    discs
}
