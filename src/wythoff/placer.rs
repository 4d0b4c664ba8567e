//! Places one Grundy value row after row, under any rule (after Blass and Fraenkel).
//!
//! A square has the value v exactly when it has no smaller value and no move to a square of value
//! v. Every rule has the rook's moves, so a row has at most one such square: its first that is
//! neither filled by a smaller value nor attacked by the squares placed in earlier rows.
//!
//! The value 1 under Wythoff's rule, where `0` is filled, `-` is attacked and `m` is a mirror:
//!
//! ```text
//! y =    0 1 2 3 4 5 6
//! x = 0  0 1                0,0 is filled, so 0,1 is the first
//! x = 1  m                  1,0 mirrors 0,1, so this row has its square
//! x = 2      1              nothing attacks 2,2
//! x = 3        - - 0 1      3,3 is on the diagonal of 2,2, and 3,4 on that of 0,1
//! ```

use std::ops::Range;

use super::bits::{Bits, window};
use super::error::zeros;
use super::{Error, Rule};

/// The squares of one value so far, and the lines that they attack.
pub(super) struct Placer {
    r: usize,
    width: usize,
    /// One more than the column of each row's square, or 0 for none yet.
    mates: Vec<u32>,
    columns: Bits,
    /// By y - x. Only squares with y >= x are searched; the others are their mirrors.
    diagonals: Bits,
    /// Squares of the last r - 1 rows. Each attacks one more diagonal with every row.
    spreading: Vec<(usize, usize)>,
    rides: Vec<Ride>,
    leaps: Vec<(usize, usize)>,
}

/// The attacked lines in the direction (a, b). Rows that differ by a multiple of `a` share a lane
/// of the set, and each sees it `b` bits further along than the one before.
struct Ride {
    a: usize,
    b: usize,
    last_lap: usize,
    lane_length: usize,
    lines: Bits,
    /// The bit of the current row's square 0.
    origin: usize,
}

impl Placer {
    /// For the rows `0..height` and the columns `0..width`, where `height <= width`.
    pub(super) fn new(rule: &Rule, height: usize, width: usize) -> Result<Self, Error> {
        let fits = |&(a, b): &(usize, usize)| a < height && b < width;
        let ride = |(a, b): (usize, usize)| {
            let last_lap = height / a;
            let lane_length = width.saturating_add(last_lap.saturating_mul(b));
            let lines = Bits::new(lane_length.saturating_mul(a))?;
            Ok(Ride {
                a,
                b,
                last_lap,
                lane_length,
                lines,
                origin: 0,
            })
        };
        Ok(Self {
            r: rule.r(),
            width,
            mates: zeros(height)?,
            columns: Bits::new(width)?,
            diagonals: Bits::new(width + rule.r())?,
            spreading: Vec::new(),
            rides: rule
                .rides()
                .filter(fits)
                .map(ride)
                .collect::<Result<_, Error>>()?,
            leaps: rule.leaps().filter(fits).collect(),
        })
    }

    /// About how many bytes [`new`](Self::new) asks for.
    pub(super) fn bytes(rule: &Rule, height: usize, width: usize) -> u64 {
        let (height, width) = (height as u64, width as u64);
        let rides = rule
            .rides()
            .map(|(a, b)| a as u64 * width + b as u64 * height);
        4 * height + (2 * width + rides.sum::<u64>()) / 8
    }

    /// Starts on another value.
    pub(super) fn clear(&mut self) {
        self.mates.fill(0);
        self.columns.clear();
        self.diagonals.clear();
        self.spreading.clear();
        self.rides.iter_mut().for_each(|ride| ride.lines.clear());
    }

    /// The column of row `x`'s square, if it is in `columns`, which starts at `x` or where all
    /// from `x` are `filled`. Rows must come in order from 0, with none left out.
    pub(super) fn place(
        &mut self,
        x: usize,
        columns: Range<usize>,
        filled: Option<&[u64]>,
    ) -> Option<usize> {
        for ride in &mut self.rides {
            ride.origin = x % ride.a * ride.lane_length + (ride.last_lap - x / ride.a) * ride.b;
        }
        if self
            .spreading
            .first()
            .is_some_and(|&(row, _)| row + self.r == x)
        {
            self.spreading.remove(0);
        }
        // No move raises y, so a square's lower diagonals open up only where they cross its column.
        for &(_, y) in self.spreading.iter().filter(|&&(_, y)| y >= x) {
            self.diagonals.insert(y - x);
        }
        if let Some(mirrored) = self.mate(x) {
            self.attack_from(x, mirrored);
            return None;
        }
        let y = self.search(x, columns, filled)?;
        self.mates[x] = y as u32 + 1;
        if let Some(mate) = self.mates.get_mut(y) {
            *mate = x as u32 + 1;
        }
        self.columns.insert(y);
        self.attack_from(x, y);
        Some(y)
    }

    fn mate(&self, x: usize) -> Option<usize> {
        (self.mates[x] as usize).checked_sub(1)
    }

    fn attack_from(&mut self, x: usize, y: usize) {
        debug_assert!(y < self.width);
        self.diagonals
            .insert_all(y.saturating_sub(x)..(y + self.r).saturating_sub(x));
        if self.r > 1 && y > x {
            // An earlier square up to r columns to the right has nothing left to add to this one.
            let is_overtaken = |&(_, column): &(usize, usize)| (y..=y + self.r).contains(&column);
            while self.spreading.last().is_some_and(is_overtaken) {
                self.spreading.pop();
            }
            self.spreading.push((x, y));
        }
        for ride in &mut self.rides {
            ride.lines.insert(ride.origin + y);
        }
    }

    fn search(&self, x: usize, columns: Range<usize>, filled: Option<&[u64]>) -> Option<usize> {
        let mut y = columns.start;
        while y < columns.end {
            let mut closed = filled.map_or(0, |filled| window(filled, y));
            let mut stride = 64;
            let mut look = |lines: &Bits, bit: usize| {
                let attacked = lines.window(bit);
                closed |= attacked;
                if attacked == u64::MAX {
                    stride = stride.max(lines.next_gap(bit) - bit);
                }
            };
            look(&self.columns, y);
            look(&self.diagonals, y - x);
            self.rides
                .iter()
                .for_each(|ride| look(&ride.lines, ride.origin + y));
            while closed != u64::MAX {
                let open = y + closed.trailing_ones() as usize;
                if !self.is_leapt_on(x, open) {
                    return (open < columns.end).then_some(open);
                }
                closed |= closed + 1;
            }
            y += stride;
        }
        None
    }

    fn is_leapt_on(&self, x: usize, y: usize) -> bool {
        let lands = |&(a, b): &(usize, usize)| a <= x && b <= y && self.mate(x - a) == Some(y - b);
        self.leaps.iter().any(lands)
    }
}
