//! Rides and leaps on top of the queen's moves, for a block of 64 values.
//!
//! A ray that crosses the main diagonal goes on, in the mirror, as a ray of the mirrored step.
//! So one set of words serves a ride and its mirror, as one serves rows and columns.
//!
//! Take the ride 1,2 and the square 5,7. Its lines are `y - 2x = -3` and, in the mirror at 7,5,
//! `y - 2x = -9`. If the block's value 4 has gone to 4,5 and its value 0 to 3,6, the first line's
//! word is 0b10000 and the second's, from the mirror 6,3, is 0b00001: 5,7 can take neither.

use crate::wythoff::error::zeros;
use crate::wythoff::{Error, Rule};

/// The rides' words are cleared for every block. Past this many, placing value by value is faster.
const MAX_WORDS: usize = 1 << 23;

pub(super) struct RidesAndLeaps {
    width: usize,
    rides: Vec<Ride>,
    leaps: Vec<(usize, usize)>,
    /// For each row and each of the block's values, one more than its column, or 0 for none yet.
    mates: Vec<[u16; 64]>,
}

struct Ride {
    a: usize,
    b: usize,
    /// The rows between squares that are in line. Less than `a` if a and b share a factor.
    pitch: usize,
    /// The values that each line has had.
    words: Vec<u64>,
}

impl Ride {
    /// A step keeps `a * y - b * x`. If it hops over squares of its line, they take the numbers
    /// just above, which are free as that expression is then a multiple of the shared factor.
    #[inline]
    fn line(&self, x: usize, y: usize, width: usize) -> usize {
        let hop = if self.pitch == self.a {
            0
        } else {
            x % self.a / self.pitch
        };
        self.a * y + self.b * (width - x) + hop
    }
}

impl RidesAndLeaps {
    /// Whether a rule is the queen's moves and more, in little enough memory.
    pub(super) fn suit(rule: &Rule, width: usize) -> bool {
        rule.r() == 1 && rule.rides().map(|(a, _)| a).sum::<usize>() <= MAX_WORDS / width
    }

    pub(super) fn new(rule: &Rule, width: usize) -> Result<Self, Error> {
        let ride = |(a, b): (usize, usize)| {
            let pitch = (1..a).find(|rows| rows * b % a == 0).unwrap_or(a);
            Ok(Ride {
                a,
                b,
                pitch,
                words: zeros((a + b) * width + a)?,
            })
        };
        let leaps: Vec<_> = rule.leaps().collect();
        Ok(Self {
            width,
            rides: rule
                .rides()
                .filter(|(a, b)| a < b)
                .map(ride)
                .collect::<Result<_, Error>>()?,
            mates: vec![[0; 64]; if leaps.is_empty() { 0 } else { width }],
            leaps,
        })
    }

    pub(super) fn clear(&mut self) {
        self.rides.iter_mut().for_each(|ride| ride.words.fill(0));
        self.mates.fill([0; 64]);
    }

    /// Gives a square the lowest bit that is neither `seen` nor a ride or leap away, or none.
    #[inline]
    pub(super) fn place(&mut self, x: usize, y: usize, mut seen: u64) -> u64 {
        let width = self.width;
        for ride in &self.rides {
            seen |= ride.words[ride.line(x, y, width)] | ride.words[ride.line(y, x, width)];
        }
        while seen != u64::MAX && self.leaps_onto(x, y, seen.trailing_ones() as usize) {
            seen |= seen + 1;
        }
        if seen == u64::MAX {
            return 0;
        }
        let bit = seen.trailing_ones() as usize;
        for (x, y) in [(x, y), (y, x)] {
            for ride in &mut self.rides {
                let line = ride.line(x, y, width);
                ride.words[line] |= 1 << bit;
            }
            if let Some(mates) = self.mates.get_mut(x) {
                mates[bit] = y as u16 + 1;
            }
        }
        1 << bit
    }

    #[inline]
    fn leaps_onto(&self, x: usize, y: usize, bit: usize) -> bool {
        let lands = |&(a, b): &(usize, usize)| {
            a <= x && b <= y && usize::from(self.mates[x - a][bit]) == y - b + 1
        };
        self.leaps.iter().any(lands)
    }
}
