//! Rides and leaps with too many [lines](super::lines) to have a word for each.
//!
//! Each row has a value at most once, so a list of where tells if a step lands on it. A leap needs
//! no more. A ride's lines share words, in which a set bit is only a suspicion, and a walk down the
//! line settles that: a long step leaves few squares on each.

use super::band::Shape;
use super::lines::Lines;
use crate::memory::{OutOfMemory, zeros};
use crate::wythoff::step::times;

pub(super) struct LongSteps {
    rides: Vec<Ride>,
    /// In both directions, by rising first part.
    leaps: Vec<(usize, usize)>,
    /// For each row and each of the block's values, one more than its column, or 0 for none yet.
    mates: Vec<[u32; 64]>,
}

struct Ride {
    step: (usize, usize),
    lines: Lines,
    /// By line, modulo the length.
    words: Vec<u64>,
}

/// How many words a ride's lines can share: a power of 2.
pub(super) fn shared_words(step: (usize, usize), shape: Shape) -> usize {
    // A value marks two lines a row. This leaves about one square to walk for each placed.
    let for_each_row = times(step, shape.height, shape.width).max(64) / 2;
    let enough = for_each_row.saturating_mul(shape.height);
    enough.min(Lines::count(step, shape)).next_power_of_two()
}

impl Ride {
    /// The indices of the words of a square's line and of its mirror's.
    #[inline(always)]
    fn words_of(&self, x: usize, y: usize) -> [usize; 2] {
        let ([line, mirror], last) = (self.lines.through(x, y), self.words.len() - 1);
        [line & last, mirror & last]
    }
}

impl LongSteps {
    /// Each step stands for its mirror too. `None` if there is none.
    pub fn new(
        rides: &[(usize, usize)],
        leaps: &[(usize, usize)],
        shape: Shape,
    ) -> Result<Option<Self>, OutOfMemory> {
        if rides.is_empty() && leaps.is_empty() {
            return Ok(None);
        }
        let ride = |&step| {
            Ok(Ride {
                step,
                lines: Lines::new(step, shape),
                words: zeros(shared_words(step, shape))?,
            })
        };
        let mut leaps = Vec::from_iter(leaps.iter().flat_map(|&(a, b)| [(a, b), (b, a)]));
        leaps.sort_unstable();
        Ok(Some(Self {
            rides: rides.iter().map(ride).collect::<Result<_, _>>()?,
            leaps,
            mates: vec![[0; 64]; shape.height],
        }))
    }

    /// About how many bytes [`new`](Self::new) asks for.
    pub fn bytes(rides: &[(usize, usize)], leaps: &[(usize, usize)], shape: Shape) -> u64 {
        let mates = (rides.len() + leaps.len()).min(1) * 256 * shape.height;
        let bytes = |&step| Lines::bytes(shape) + 8 * shared_words(step, shape) as u64;
        mates as u64 + rides.iter().map(bytes).sum::<u64>()
    }

    pub fn clear(&mut self) {
        self.rides.iter_mut().for_each(|ride| ride.words.fill(0));
        self.mates.fill([0; 64]);
    }

    /// Adds to `seen` until the lowest bit that it lacks is not a step away, and notes that the
    /// square takes that one.
    #[inline(always)]
    pub fn settle(&mut self, x: usize, y: usize, mut seen: u64) -> u64 {
        let mut suspected = 0;
        for ride in &self.rides {
            let [line, mirror] = ride.words_of(x, y);
            suspected |= ride.words[line] | ride.words[mirror];
        }
        while seen != u64::MAX {
            let bit = seen.trailing_ones() as usize;
            if !(self.leaps_onto(x, y, bit)
                || suspected >> bit & 1 == 1 && self.rides_onto(x, y, bit))
            {
                self.mark(x, y, bit);
                break;
            }
            seen |= 1 << bit;
        }
        seen
    }

    #[inline(always)]
    fn mark(&mut self, x: usize, y: usize, bit: usize) {
        for ride in &mut self.rides {
            for word in ride.words_of(x, y) {
                ride.words[word] |= 1 << bit;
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
        self.rides.iter().any(|ride| {
            let (a, b) = ride.step;
            let mut lines = ride.words_of(x, y).into_iter().zip([(a, b), (b, a)]);
            lines.any(|(line, (a, b))| {
                let lands = |k| self.lands((x, y), (k * a, k * b), bit);
                ride.words[line] >> bit & 1 == 1 && (1..=times((a, b), x, y)).any(lands)
            })
        })
    }
}
