//! The one-move search on bitboards, with every push in a vector lane of its own.
//!
//! A board of side up to 7 is one word a plane. The last column stays clear, so that no step
//! east or west wraps into another row:
//!
//! ```text
//!  0  1  2  3  4  5  6  -
//!  8  9 10 11 12 13 14  -
//!           ...
//! 48 49 50 51 52 53 54  -
//! ```

use super::{Board, Card, Direction, Square};

const LANES: usize = 12;
type Lanes = [u64; LANES];

/// A board as the squares that are open toward each [`Direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Planes {
    pub side: u8,
    pub open: [u64; 4],
    pub spare: Card,
    pub piece: u64,
    /// Empty while the target is on the spare card.
    pub target: u64,
}

/// Each lane's push. A smaller board repeats its pushes to fill the lanes.
struct Pushes {
    line: Lanes,
    shift_up: Lanes,
    shift_down: Lanes,
    entry: Lanes,
    /// The entry bit, in the plane of the side of the inserted card that faces the board.
    inward: [Lanes; 4],
}

static PUSHES: [Pushes; 3] = [Pushes::new(3), Pushes::new(5), Pushes::new(7)];

impl Pushes {
    const fn new(side: usize) -> Self {
        let none = [0; LANES];
        let mut all = Self {
            line: none,
            shift_up: none,
            shift_down: none,
            entry: none,
            inward: [none; 4],
        };
        let mut lane = 0;
        while lane < LANES {
            let (toward, line) = (lane % 4, lane / 4 % (side / 2) * 2 + 1);
            let (first, step) = if toward % 2 == 0 {
                (line, 8)
            } else {
                (line * 8, 1)
            };
            let mut along = 0;
            while along < side {
                all.line[lane] |= 1 << (first + along * step);
                along += 1;
            }
            if matches!(Direction::ALL[toward], Direction::East | Direction::South) {
                (all.shift_up[lane], all.entry[lane]) = (step as u64, 1 << first);
            } else {
                (all.shift_down[lane], all.entry[lane]) =
                    (step as u64, 1 << (first + (side - 1) * step));
            }
            all.inward[toward][lane] = all.entry[lane];
            lane += 1;
        }
        all
    }

    /// A plane after each push, with the entry square clear.
    #[inline(always)]
    fn slide(&self, plane: u64) -> Lanes {
        lanes(|lane| {
            let line = self.line[lane];
            let moved =
                (plane & line) << (self.shift_up[lane] & 63) >> (self.shift_down[lane] & 63);
            plane & !line | moved & line
        })
    }

    /// Opens the inserted card to the left or the right of its way in.
    #[inline(always)]
    fn with_laterals(&self, mut open: [Lanes; 4], left: bool, right: bool) -> [Lanes; 4] {
        for (toward, open) in open.iter_mut().enumerate() {
            *open = lanes(|lane| {
                open[lane]
                    | self.inward[(toward + 1) % 4][lane] & all_if(left)
                    | self.inward[(toward + 3) % 4][lane] & all_if(right)
            });
        }
        open
    }
}

#[inline(always)]
fn lanes(value: impl Fn(usize) -> u64) -> Lanes {
    let mut all = [0; LANES];
    for (lane, slot) in all.iter_mut().enumerate() {
        *slot = value(lane);
    }
    all
}

#[inline(always)]
fn any(lanes: Lanes) -> bool {
    lanes.iter().fold(0, |union, lane| union | lane) != 0
}

pub(super) const fn bit(square: Square) -> u64 {
    1 << ((square.row - 1) * 8 + square.column - 1)
}

impl Planes {
    /// The planes of a board, if it fits a word.
    pub fn of(board: &Board) -> Option<Self> {
        let side = Some(board.maze.side()).filter(|&side| side <= 7)?;
        let mut open = [0; 4];
        for (row, cards) in board.maze.cards().chunks(side.into()).enumerate() {
            for (column, card) in cards.iter().enumerate() {
                for toward in Direction::ALL {
                    open[toward as usize] |= u64::from(card.is_open(toward)) << (row * 8 + column);
                }
            }
        }
        Some(Self {
            side,
            open,
            spare: board.maze.spare(),
            piece: bit(board.piece),
            target: board.target.map_or(0, bit),
        })
    }

    /// Whether one move wins. The lanes are plain arrays, which the compiler turns into whatever
    /// vectors the calling function may use.
    ///
    /// Rotations need not all be tried. A walk that starts or ends on the inserted card uses one
    /// side of it, which any card with a path can offer, so that card acts as a cross. A walk
    /// across it uses two of the three sides that face the board: a junction offers all three, a
    /// straight the two lateral ones, and a corner the inward one with either lateral one.
    #[inline(always)]
    pub fn wins(&self) -> bool {
        let pushes = &PUSHES[usize::from(self.side / 2 - 1)];
        let slid = pushes.slide(self.piece);
        let piece = lanes(|lane| {
            if slid[lane] == 0 {
                pushes.entry[lane]
            } else {
                slid[lane]
            }
        });
        let target = if self.target == 0 {
            pushes.entry
        } else {
            pushes.slide(self.target)
        };

        let (sides, bits) = (self.spare.bits().count_ones(), self.spare.bits());
        let is_straight = bits == 0b0101 || bits == 0b1010;
        let is_corner = sides == 2 && !is_straight;
        let crossed = lanes(|lane| {
            let ends = (piece[lane] | target[lane]) & all_if(sides > 0);
            pushes.entry[lane] & (ends | all_if(sides > 2))
        });
        let mut open = [[0; LANES]; 4];
        for (toward, open) in open.iter_mut().enumerate() {
            let slid = pushes.slide(self.open[toward]);
            *open = lanes(|lane| {
                slid[lane] | crossed[lane] | pushes.inward[toward][lane] & all_if(is_corner)
            });
        }
        connects(
            pushes.with_laterals(open, sides == 2, is_straight),
            piece,
            target,
        ) || is_corner && connects(pushes.with_laterals(open, false, true), piece, target)
    }
}

#[inline(always)]
fn all_if(condition: bool) -> u64 {
    u64::from(condition).wrapping_neg()
}

/// Floods from the piece in every lane until one meets its target or none grows.
#[inline(always)]
fn connects([north, east, south, west]: [Lanes; 4], mut reach: Lanes, target: Lanes) -> bool {
    let joined_east = lanes(|lane| east[lane] & west[lane] >> 1);
    let joined_south = lanes(|lane| south[lane] & north[lane] >> 8);
    loop {
        // Several steps a test, since a mispredicted test costs more than a step.
        let mut before = reach;
        for _ in 0..4 {
            before = reach;
            reach = lanes(|lane| {
                let (from, east, south) = (before[lane], joined_east[lane], joined_south[lane]);
                from | (from & east) << 1
                    | from >> 1 & east
                    | (from & south) << 8
                    | from >> 8 & south
            });
        }
        if any(lanes(|lane| reach[lane] & target[lane])) {
            return true;
        }
        if !any(lanes(|lane| reach[lane] ^ before[lane])) {
            return false;
        }
    }
}
