//! What one turn can reach, with all its pushes tried at once, each in a vector lane.
//!
//! Lanes `2p` and `2p + 1` hold push `p` with two rotations of the spare. Two are enough: the card
//! goes in on the rim, where an opening outward leads nowhere, so a rotation can be left out if
//! another has all its other openings. Pushed in from the top:
//!
//! ```text
//! spare    kept      left out
//!   ┬      ┬         ├ ┤ ┴
//!   ┌      ┌ ┐       └ ┘
//!   │      │ ─
//! ```
//!
//! Only a dead end needs three, so it takes a second sweep.

use std::sync::LazyLock;

use super::cards::Cards;
use super::shifts::{SLIDES, Stage};
use crate::cpu::Vectors;
use crate::labyrinth::grid::{Grid, Word};
use crate::labyrinth::{Card, Direction};
use crate::vector::{Kernel, Vector};

const LANES: usize = 24;
type Lanes = [u64; LANES];

/// A value for each lane.
macro_rules! lanes {
    (|$lane:ident| $value:expr) => {{
        let mut lanes = [0; LANES];
        for $lane in 0..LANES {
            lanes[$lane] = $value;
        }
        lanes
    }};
}

/// Each lane's push, as masks.
struct Pushes {
    line: Lanes,
    entry: Lanes,
    exit: Lanes,
    spare: Lanes,
    /// How far to rotate a word left to move its squares one step along the push.
    step: Lanes,
    /// For each spare and each of its sweeps, the entry squares that are open to each direction.
    inserted: [Vec<[Lanes; 4]>; 16],
}

static PUSHES: LazyLock<Pushes> = LazyLock::new(|| {
    let slide = |lane: usize| &SLIDES[lane / 2];
    let sweeps = |spare: Card| {
        let kept = |lane: usize| useful_rotations(spare, slide(lane).push.toward().opposite());
        let sweep = |first: usize| {
            Direction::ALL.map(|side| {
                lanes!(|lane| {
                    let kept = kept(lane);
                    let card = kept[(first + lane % 2) % kept.len()];
                    slide(lane).entry.when(card.is_open(side)).bits()
                })
            })
        };
        (0..kept(0).len()).step_by(2).map(sweep).collect()
    };
    Pushes {
        line: lanes!(|lane| slide(lane).line.bits()),
        entry: lanes!(|lane| slide(lane).entry.bits()),
        exit: lanes!(|lane| slide(lane).exit.bits()),
        spare: [Cards::SPARE.0; LANES],
        step: lanes!(|lane| [64 - 7, 1, 7, 64 - 1][slide(lane).push.toward() as usize]),
        inserted: std::array::from_fn(|bits| sweeps(Card::from_bits(bits as u8))),
    }
});

/// The rotations that no other outdoes, on the rim that faces `outward`.
fn useful_rotations(spare: Card, outward: Direction) -> Vec<Card> {
    let inner = |card: Card| card.with(outward, false).bits();
    let outdoes = |one, other| inner(one) != inner(other) && inner(other) & !inner(one) == 0;
    let is_useful = |&card: &Card| !spare.rotations().any(|other| outdoes(other, card));
    spare.rotations().filter(is_useful).collect()
}

impl Stage {
    /// For a piece on each of `pieces`, the cards that one turn can take it to.
    pub(super) fn cards_in_reach(&self, pieces: &[Cards], reached: &mut [Cards]) {
        Vectors::fastest().run(Search(End::Piece, self, pieces, reached));
    }

    /// The squares from which one turn reaches any of `goals`.
    pub(super) fn winning_squares(&self, goals: Cards) -> Word {
        let mut squares = [Cards::default()];
        Vectors::fastest().run(Search(End::Goal, self, &[goals], &mut squares));
        squares[0].squares()
    }
}

/// An end of a walk. The two differ only in what is on the entry square after the push: a piece
/// from the exit, or the card that was the spare.
enum End {
    Piece,
    Goal,
}

/// From each of some known ends, finds where the other end may be. The compiler turns the loops
/// over lanes into whichever vectors this is built for.
struct Search<'a>(End, &'a Stage, &'a [Cards], &'a mut [Cards]);

impl Kernel for Search<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self, _: V) {
        let (Self(end, stage, known, found), pushes) = (self, &*PUSHES);
        let (line, entry, exit, step) = (&pushes.line, &pushes.entry, &pushes.exit, &pushes.step);
        // Where the known end, and the other, came from if it is on the entry.
        let (source, origin) = match end {
            End::Piece => (exit, &pushes.spare),
            End::Goal => (&pushes.spare, exit),
        };
        let all_if = |condition: bool| u64::from(condition).wrapping_neg();
        let slid = |set: u64, lane: usize| {
            let moved = (set & line[lane] & !exit[lane]).rotate_left(step[lane] as u32);
            set & !line[lane] | moved
        };
        let barred = stage.barred_entry().bits();
        found.fill(Cards::default());
        for inserted in &pushes.inserted[usize::from(stage.maze.spare.bits())] {
            let open = |side: Direction, lane: usize| {
                slid(stage.maze.open[side as usize].bits(), lane) | inserted[side as usize][lane]
            };
            let east = lanes!(|lane| open(Direction::East, lane)
                & open(Direction::West, lane) >> 1
                & Word::HAS_EAST.bits());
            let south =
                lanes!(|lane| open(Direction::South, lane) & open(Direction::North, lane) >> 7);
            for (known, found) in known.iter().zip(&mut *found) {
                let start = lanes!(|lane| {
                    let entering = entry[lane] & all_if(known.0 & source[lane] != 0);
                    (slid(known.squares().bits(), lane) | entering) & all_if(entry[lane] != barred)
                });
                let region = flood(start, &east, &south);
                for lane in 0..LANES {
                    let moved = region[lane] & line[lane] & !entry[lane];
                    found.0 |= region[lane] & !line[lane]
                        | moved.rotate_right(step[lane] as u32)
                        | origin[lane] & all_if(region[lane] & entry[lane] != 0);
                }
            }
        }
    }
}

/// Each lane's region, grown along its links to the east and to the south until none grows.
#[inline(always)]
fn flood(mut region: Lanes, east: &Lanes, south: &Lanes) -> Lanes {
    loop {
        let mut growth = 0;
        for lane in 0..LANES {
            let grow = |set: u64| {
                let wide = set | (set & east[lane]) << 1 | set >> 1 & east[lane];
                wide | (wide & south[lane]) << 7 | wide >> 7 & south[lane]
            };
            // Testing all lanes costs as much as a step, so three go between tests.
            let before = grow(grow(region[lane]));
            region[lane] = grow(before);
            growth |= region[lane] ^ before;
        }
        if growth == 0 {
            return region;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labyrinth::Square;
    use crate::labyrinth::boxed::{Game, Rules, SIDE};
    use crate::random::Random;

    #[test]
    fn every_level_of_vectors_agrees_with_one_push_at_a_time() {
        let mut random = Random::new(1);
        for case in 0..320 {
            let mut stage = Stage::new(Game::new(2, Rules::Standard, case).unwrap().table());
            for _ in 0..case % 5 {
                stage.maze.spare = Card::from_bits(random.below(16) as u8);
                stage = stage.random_shift(&mut random).stage;
            }
            stage.maze.spare = Card::from_bits(case as u8);
            let piece = Word::of(Square::from_index(random.below(49), SIDE));
            let goals = Cards(1 << random.below(50) | (case % 3 / 2) << 49);
            let reached = stage.shifts().map(|shift| shift.cards_reached(piece));
            let reached: Cards = reached.collect();
            let winning = stage.shifts().map(|shift| {
                let squares = goals.after(shift.slide).squares();
                let squares = shift.stage.maze.links().flood(squares);
                shift.slide.carry_pieces_back(squares).into()
            });
            let winning: Cards = winning.collect();
            for vectors in Vectors::available() {
                let mut found = [Cards::default()];
                vectors.run(Search(End::Piece, &stage, &[piece.into()], &mut found));
                assert_eq!(found, [reached], "case {case}, {vectors:?}");
                vectors.run(Search(End::Goal, &stage, &[goals], &mut found));
                assert_eq!(found, [winning], "case {case}, {vectors:?}");
            }
        }
    }
}
