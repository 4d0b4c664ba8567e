//! The one-move search on bitboards, with every push in a vector lane of its own.
//!
//! A board of side up to 7 is a word, or *plane*, for each side of a card: the squares that are
//! open that way. The last column stays clear, so that no step east or west wraps into another row:
//!
//! ```text
//!  0  1  2  3  4  5  6  -
//!  8  9 10 11 12 13 14  -
//!           ...
//! 48 49 50 51 52 53 54  -
//! ```

use crate::labyrinth::{Board, Card, Direction, Square};
use crate::vector::Vector;

const PUSHES: usize = 12;
/// Each push twice, for the two ways that a corner can help.
const LANES: usize = 2 * PUSHES;
type Lanes = [u64; LANES];

/// A board as the squares that are open toward each [`Direction`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bitboard {
    pub side: u8,
    pub open: [u64; 4],
    pub spare: Card,
    pub piece: u64,
    /// Empty while the target is on the spare card.
    pub target: u64,
}

/// Each lane's push. A smaller board repeats its pushes to fill the lanes.
#[repr(align(64))]
struct Pushes {
    line: Lanes,
    entry: Lanes,
    /// The shifts toward higher and lower bits that move a card along the line; one of them is 0.
    step: [Lanes; 2],
    /// Likewise, from the line's exit back to its entry.
    wrap: [Lanes; 2],
    /// For each [`Shape`], the entry bit in the planes that a walk across the new card can use.
    across: [[Lanes; 4]; 4],
}

/// What a card offers a walk that crosses it at the edge of the board, using two of the three
/// sides that face other cards.
#[derive(Clone, Copy)]
enum Shape {
    /// Fewer than two paths: nothing.
    DeadEnd,
    /// The two lateral sides.
    Straight,
    /// The inward side, with one lateral side in the first twelve lanes and the other in the rest.
    Corner,
    /// All three at once.
    Junction,
}

const SHAPES: [Shape; 16] = {
    let mut shapes = [Shape::Junction; 16];
    let mut bits = 0_usize;
    while bits < 16 {
        match bits.count_ones() {
            0 | 1 => shapes[bits] = Shape::DeadEnd,
            2 if bits == 0b0101 || bits == 0b1010 => shapes[bits] = Shape::Straight,
            2 => shapes[bits] = Shape::Corner,
            _ => {}
        }
        bits += 1;
    }
    shapes
};

static BY_SIDE: [Pushes; 3] = [Pushes::new(3), Pushes::new(5), Pushes::new(7)];

impl Pushes {
    /// Lane 7 on side 7, for example, pushes toward `ALL[7 % 4]`, the west, along the second movable
    /// line, `7 / 4 * 2 + 1 = 3`. That is the bits 24 to 30, a step of 1 apart. West is toward lower
    /// bits, so the card enters at bit 30, the others shift down by 1, and a piece that falls off
    /// bit 24 shifts up by the span, 6.
    const fn new(side: usize) -> Self {
        let none = [0; LANES];
        let mut all = Self {
            line: none,
            entry: none,
            step: [none; 2],
            wrap: [none; 2],
            across: [[none; 4]; 4],
        };
        let mut lane = 0;
        while lane < LANES {
            let (toward, line) = (lane % 4, lane % PUSHES / 4 % (side / 2) * 2 + 1);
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
            let backward =
                matches!(Direction::ALL[toward], Direction::North | Direction::West) as usize;
            let span = (side - 1) * step;
            let entry = 1 << (first + backward * span);
            all.entry[lane] = entry;
            all.step[backward][lane] = step as u64;
            all.wrap[1 - backward][lane] = span as u64;

            let (left, right) = ((toward + 3) % 4, (toward + 1) % 4);
            all.across[Shape::Straight as usize][left][lane] = entry;
            all.across[Shape::Straight as usize][right][lane] = entry;
            all.across[Shape::Corner as usize][toward][lane] = entry;
            all.across[Shape::Corner as usize][if lane < PUSHES { left } else { right }][lane] =
                entry;
            all.across[Shape::Junction as usize][toward][lane] = entry;
            all.across[Shape::Junction as usize][left][lane] = entry;
            all.across[Shape::Junction as usize][right][lane] = entry;
            lane += 1;
        }
        all
    }
}

pub(crate) const fn bit(square: Square) -> u64 {
    1 << ((square.row - 1) * 8 + square.column - 1)
}

/// Some pushes' boards, and how far the piece has got on each.
#[derive(Clone, Copy)]
struct Flood<V> {
    reach: V,
    target: V,
    /// Squares that are joined to their neighbour on that side.
    east: V,
    south: V,
}

impl Bitboard {
    /// The planes of a board, if it fits a word.
    pub fn of(board: &Board) -> Option<Self> {
        let side = Some(board.maze.side()).filter(|&side| side <= 7)?;
        let mut open = [0; 4];
        for (row, cards) in board.maze.cards().chunks(side.into()).enumerate() {
            let bytes = cards
                .iter()
                .rev()
                .fold(0, |bytes, card| bytes << 8 | u64::from(card.bits()));
            for (toward, open) in open.iter_mut().enumerate() {
                *open |= low_bits(bytes >> toward) << (8 * row);
            }
        }
        let target = board.target.map_or(0, bit);
        Some(Self {
            side,
            open,
            spare: board.maze.spare(),
            piece: bit(board.piece),
            target,
        })
    }

    /// Whether one move wins, on any processor.
    pub fn wins(&self) -> bool {
        self.wins_with::<u64, 2>(0)
    }

    /// Whether one move wins, flooding `N` vectors at a time. `vector` is any value of its type.
    #[inline(always)]
    pub fn wins_with<V: Vector, const N: usize>(&self, vector: V) -> bool {
        let shape = SHAPES[usize::from(self.spare.bits())];
        let needed = if matches!(shape, Shape::Corner) {
            LANES
        } else {
            PUSHES
        };
        let mut first = 0;
        while first < needed {
            let mut floods = [Flood {
                reach: vector,
                target: vector,
                east: vector,
                south: vector,
            }; N];
            for flood in &mut floods {
                *flood = self.pushed(vector, first, shape);
                first += V::LANES;
            }
            if connects(floods) {
                return true;
            }
        }
        false
    }

    /// The boards of the lanes from `first` on. A walk that starts or ends on the inserted card
    /// uses one side of it, which any card with a path can offer, so there it acts as a cross.
    #[inline(always)]
    fn pushed<V: Vector>(&self, vector: V, first: usize, shape: Shape) -> Flood<V> {
        let pushes = &BY_SIDE[usize::from(self.side / 2 - 1)];
        let (line, entry) = (
            vector.load(&pushes.line[first..]),
            vector.load(&pushes.entry[first..]),
        );
        let all_if = |condition: bool| u64::from(condition).wrapping_neg();
        let piece = vector.splat(self.piece);
        let reach =
            slide(piece, line, &pushes.step, first).or(along(piece, line, &pushes.wrap, first));
        let target = slide(vector.splat(self.target), line, &pushes.step, first)
            .or(entry.and(vector.splat(all_if(self.target == 0))));
        let cross = entry
            .and(reach.or(target))
            .and(vector.splat(all_if(self.spare != Card::BLANK)));
        let mut open = [vector; 4];
        for (toward, open) in open.iter_mut().enumerate() {
            let across = vector.load(&pushes.across[shape as usize][toward][first..]);
            *open = slide(vector.splat(self.open[toward]), line, &pushes.step, first)
                .or(cross)
                .or(across);
        }
        let [north, east, south, west] = open;
        Flood {
            reach,
            target,
            east: east.and(west.down(vector.splat(1))),
            south: south.and(north.down(vector.splat(8))),
        }
    }
}

/// The lowest bit of each of eight bytes, as one byte.
pub(crate) fn low_bits(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// The part of a plane on `line`, shifted. What leaves the line is dropped.
#[inline(always)]
fn along<V: Vector>(plane: V, line: V, [up, down]: &[Lanes; 2], first: usize) -> V {
    plane
        .and(line)
        .up(plane.load(&up[first..]))
        .down(plane.load(&down[first..]))
        .and(line)
}

/// A plane after each push, with the entry square clear.
#[inline(always)]
fn slide<V: Vector>(plane: V, line: V, step: &[Lanes; 2], first: usize) -> V {
    plane
        .xor(plane.and(line))
        .or(along(plane, line, step, first))
}

/// Floods from the piece in every lane until one meets its target or none grows.
#[inline(always)]
fn connects<V: Vector, const N: usize>(mut floods: [Flood<V>; N]) -> bool {
    let vector = floods[0].reach;
    let (zero, one, eight) = (vector.splat(0), vector.splat(1), vector.splat(8));
    // A mispredicted test costs as much as a few wide steps, so wide vectors test less often.
    let steps = 1 + V::LANES / 2;
    loop {
        let (mut met, mut grown) = (zero, zero);
        for Flood {
            reach,
            target,
            east,
            south,
        } in &mut floods
        {
            let mut from = *reach;
            for _ in 0..steps {
                from = *reach;
                // A carry runs the whole length of an eastward corridor at once.
                let across = from
                    .and(*east)
                    .add(*east)
                    .xor(*east)
                    .or(from.down(one).and(*east));
                let along = from.and(*south).up(eight).or(from.down(eight).and(*south));
                *reach = from.or(across).or(along);
            }
            met = met.or(reach.and(*target));
            grown = grown.or(reach.xor(from));
        }
        let is_met = !met.is_zero();
        if is_met | grown.is_zero() {
            return is_met;
        }
    }
}
