//! What a rule has besides the rook's moves, for a block of 64 values.
//!
//! Short steps are worked in vectors. A long one reaches so far that words for all it could meet
//! would cost more than the block, so it vets the squares one by one.

use super::band::{LANES, Shape};
use super::long_steps::LongSteps;
use super::short_leaps::ShortLeaps;
use super::short_ride::ShortRide;
use super::spread::Spread;
use super::tile::mex;
use crate::memory::OutOfMemory;
use crate::wythoff::Rule;
use crate::wythoff::rule::Steps;

pub(super) struct Moves {
    pub has_diagonal: bool,
    pub spread: Spread,
    pub rides: Vec<ShortRide>,
    pub leaps: ShortLeaps,
    pub long: Option<LongSteps>,
}

/// The short steps of a rule and the long ones, with one of each step and its mirror.
fn short_and_long(rule: &Rule, shape: Shape) -> [Steps; 2] {
    let Steps { rides, leaps } = rule.steps_within(shape.height, shape.width);
    let [rides, leaps] = [rides, leaps].map(|steps| steps.into_iter().filter(|(a, b)| a <= b));
    let rides = rides.partition(|&step| ShortRide::suits(step, shape));
    let leaps = leaps.partition(|(a, b)| a + b <= LANES);
    [(rides.0, leaps.0), (rides.1, leaps.1)].map(|(rides, leaps)| Steps { rides, leaps })
}

impl Moves {
    /// `None` if they are just the queen's, as far as the shape has room.
    pub fn new(rule: &Rule, shape: Shape) -> Result<Option<Self>, OutOfMemory> {
        let [short, long] = short_and_long(rule, shape);
        if rule.r() == 1 && short.is_empty() && long.is_empty() {
            return Ok(None);
        }
        let rides = short.rides.iter().map(|&step| ShortRide::new(step, shape));
        Ok(Some(Self {
            has_diagonal: rule.r() > 0,
            spread: Spread::new(rule.r()),
            rides: rides.collect::<Result<_, _>>()?,
            leaps: ShortLeaps::new(&short.leaps, rule.r(), shape)?,
            long: LongSteps::new(&long.rides, &long.leaps, shape)?,
        }))
    }

    /// About how many bytes [`new`](Self::new) asks for.
    pub fn bytes(rule: &Rule, shape: Shape) -> u64 {
        let [short, long] = short_and_long(rule, shape);
        let rides = short
            .rides
            .iter()
            .map(|&step| ShortRide::bytes(step, shape));
        rides.sum::<u64>()
            + ShortLeaps::bytes(&short.leaps, rule.r(), shape)
            + LongSteps::bytes(&long.rides, &long.leaps, shape)
    }

    pub fn clear(&mut self) {
        self.spread.clear();
        self.rides.iter_mut().for_each(ShortRide::clear);
        self.leaps.clear();
        self.long.iter_mut().for_each(LongSteps::clear);
    }

    /// Gives a square the lowest bit that is neither `seen` nor a ride or leap away, or none.
    #[inline(always)]
    pub fn place(&mut self, x: usize, y: usize, mut seen: u64) -> u64 {
        seen |= self.leaps.seen(x, y);
        for ride in &self.rides {
            seen |= ride.seen(x, y);
        }
        if let Some(long) = &mut self.long {
            seen = long.settle(x, y, seen);
        }
        for ride in &mut self.rides {
            ride.mark(x, y, mex(seen));
        }
        self.leaps.mark(x, y, mex(seen));
        mex(seen)
    }
}
