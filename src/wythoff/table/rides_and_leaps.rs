//! Rides and leaps on top of the rook's or the queen's moves, for a block of 64 values.
//!
//! A ride is one more kind of line, with a word for the values that each line has had. A ray that
//! crosses the main diagonal goes on, in the mirror, as a ray of the mirrored step. So one set of
//! words serves a ride and its mirror, as one serves rows and columns.
//!
//! Take the ride 1,2 and the square 5,7. Its lines are `y - 2x = -3` and, in the mirror at 7,5,
//! `y - 2x = -9`. If the block's value 4 has gone to 4,5 and its value 0 to 3,6, the first line's
//! word is 0b10000 and the second's, from the mirror 6,3, is 0b00001: 5,7 can take neither.
//!
//! A long step has very many lines, of few squares each, and clearing a word for each would cost
//! more than the block. Such lines share words. A set bit is then only a suspicion, which a walk
//! down the short line settles.

use super::band::Shape;
use super::tile::mex;
use crate::memory::{OutOfMemory, zeros};
use crate::wythoff::Rule;
use crate::wythoff::rule::Steps;
use crate::wythoff::step::times;

pub(super) struct RidesAndLeaps {
    rides: Vec<Ride>,
    /// By rising first part.
    leaps: Vec<(usize, usize)>,
    /// For each row and each of the block's values, one more than its column, or 0 for none yet.
    /// Empty if nothing looks at it.
    mates: Vec<[u32; 64]>,
}

struct Ride {
    step: (usize, usize),
    /// For each row, the number of the line through its column 0. Each column adds 1.
    origins: Vec<u32>,
    /// By line, modulo the length, which is a power of 2.
    words: Vec<u64>,
    is_shared: bool,
}

impl Ride {
    /// The number of lines, and of words for them.
    fn sizes((a, b): (usize, usize), shape: Shape) -> (usize, usize) {
        let lines = (a + b) * shape.width;
        // A value marks two lines a row. This leaves about one square to walk for each placed.
        let enough = times((a, b), shape.height, shape.width).max(64) / 2;
        (
            lines,
            lines
                .min(enough.saturating_mul(shape.height))
                .next_power_of_two(),
        )
    }

    fn new((a, b): (usize, usize), shape: Shape) -> Result<Self, OutOfMemory> {
        let ((lines, words), last_lap) = (Self::sizes((a, b), shape), shape.width / a);
        // Rows that differ by a multiple of `a` share lines, each `b` columns further along.
        let origin = |x| (x % a * (shape.width + last_lap * b) + (last_lap - x / a) * b) as u32;
        Ok(Self {
            step: (a, b),
            origins: (0..shape.width).map(origin).collect(),
            words: zeros(words)?,
            is_shared: words < lines,
        })
    }

    /// The indices of the words of a square's line and of its mirror's.
    #[inline(always)]
    fn lines(&self, x: usize, y: usize) -> [usize; 2] {
        let last = self.words.len() - 1;
        [
            (self.origins[x] as usize + y) & last,
            (self.origins[y] as usize + x) & last,
        ]
    }
}

/// The steps of a rule, with one of each ride and its mirror.
fn steps(rule: &Rule, shape: Shape) -> Steps {
    let mut steps = rule.steps_within(shape.height, shape.width);
    steps.rides.retain(|(a, b)| a <= b);
    steps
}

impl RidesAndLeaps {
    /// `None` if the shape has room for none.
    pub fn new(rule: &Rule, shape: Shape) -> Result<Option<Self>, OutOfMemory> {
        let Steps { rides, leaps } = steps(rule, shape);
        if rides.is_empty() && leaps.is_empty() {
            return Ok(None);
        }
        let rides = rides.into_iter().map(|step| Ride::new(step, shape));
        let rides: Vec<Ride> = rides.collect::<Result<_, _>>()?;
        let has_mates = !leaps.is_empty() || rides.iter().any(|ride| ride.is_shared);
        let mates = vec![[0; 64]; if has_mates { shape.height } else { 0 }];
        Ok(Some(Self {
            rides,
            leaps,
            mates,
        }))
    }

    /// At most about how many bytes [`new`](Self::new) asks for.
    pub fn bytes(rule: &Rule, shape: Shape) -> u64 {
        let Steps { rides, leaps } = steps(rule, shape);
        let mates = (rides.len() + leaps.len()).min(1) * 256 * shape.height;
        let words = rides
            .into_iter()
            .map(|step| Ride::sizes(step, shape).1 as u64);
        mates as u64 + 8 * words.sum::<u64>()
    }

    pub fn clear(&mut self) {
        self.rides.iter_mut().for_each(|ride| ride.words.fill(0));
        self.mates.fill([0; 64]);
    }

    /// Gives a square the lowest bit that is neither `seen` nor a ride or leap away, or none.
    #[inline(always)]
    pub fn place(&mut self, x: usize, y: usize, mut seen: u64) -> u64 {
        if seen == u64::MAX {
            return 0;
        }
        let mut suspected = 0;
        for ride in &self.rides {
            let [line, mirror] = ride.lines(x, y);
            let had = ride.words[line] | ride.words[mirror];
            *(if ride.is_shared {
                &mut suspected
            } else {
                &mut seen
            }) |= had;
        }
        loop {
            if seen == u64::MAX {
                return 0;
            }
            let bit = seen.trailing_ones() as usize;
            if !(self.leaps_onto(x, y, bit)
                || suspected >> bit & 1 == 1 && self.rides_onto(x, y, bit))
            {
                self.attack_from(x, y, bit);
                return mex(seen);
            }
            seen |= 1 << bit;
        }
    }

    #[inline(always)]
    fn attack_from(&mut self, x: usize, y: usize, bit: usize) {
        for ride in &mut self.rides {
            for line in ride.lines(x, y) {
                ride.words[line] |= 1 << bit;
            }
        }
        for (x, y) in [(x, y), (y, x)] {
            if let Some(mates) = self.mates.get_mut(x) {
                mates[bit] = y as u32 + 1;
            }
        }
    }

    /// Whether a step that stays in the rows takes a disc to the square of a value.
    #[inline(always)]
    fn lands(&self, (x, y): (usize, usize), (a, b): (usize, usize), bit: usize) -> bool {
        b <= y && self.mates[x - a][bit] as usize + b == y + 1
    }

    #[inline(always)]
    fn leaps_onto(&self, x: usize, y: usize, bit: usize) -> bool {
        let mut leaps = self.leaps.iter().take_while(|&&(a, _)| a <= x);
        leaps.any(|&step| self.lands((x, y), step, bit))
    }

    /// Walks the suspected lines.
    fn rides_onto(&self, x: usize, y: usize, bit: usize) -> bool {
        self.rides.iter().filter(|ride| ride.is_shared).any(|ride| {
            let (a, b) = ride.step;
            let mut lines = ride.lines(x, y).into_iter().zip([(a, b), (b, a)]);
            lines.any(|(line, (a, b))| {
                let lands = |k| self.lands((x, y), (k * a, k * b), bit);
                ride.words[line] >> bit & 1 == 1 && (1..=times((a, b), x, y)).any(lands)
            })
        })
    }
}
