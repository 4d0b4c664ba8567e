//! A value under a rule without the rook's moves, where a row can have it many times.

use std::ops::Range;

use super::bits::{Look, window};
use super::ride::Ride;
use crate::memory::{OutOfMemory, zeros};
use crate::wythoff::Rule;
use crate::wythoff::rule::Steps;

pub(in crate::wythoff) struct RooklessPlacer {
    rides: Vec<Ride>,
    row_rides: Vec<RowRide>,
    leaps: Vec<(usize, usize)>,
    /// The squares that leaps attack in the current row and the next ones, as a ring.
    leapt: Vec<LeaptRow>,
}

/// A ride along the row. A square attacks all later ones with its remainder by the step.
struct RowRide {
    step: usize,
    /// The attacked remainders, repeated for 64 bits past the last.
    attacked: Vec<u64>,
    free: usize,
}

struct LeaptRow {
    squares: Vec<u64>,
    /// Words outside this are 0.
    used: Option<Range<usize>>,
}

impl LeaptRow {
    fn clear(&mut self) {
        if let Some(used) = self.used.take() {
            self.squares[used].fill(0);
        }
    }

    #[inline]
    fn insert(&mut self, y: usize) {
        let word = y / 64;
        self.squares[word] |= 1 << (y % 64);
        let used = self.used.get_or_insert(word..word);
        *used = used.start.min(word)..used.end.max(word + 1);
    }
}

/// The rows of the ring, and the words of each.
fn ring(steps: &Steps, width: usize) -> (usize, usize) {
    let rows = steps.leaps.last().map_or(1, |&(a, _)| a + 1);
    (
        rows.next_power_of_two(),
        (width + Rule::MAX_STEP * Steps::FEW) / 64 + 2,
    )
}

impl RooklessPlacer {
    pub(super) fn new(rule: &Rule, height: usize, width: usize) -> Result<Self, OutOfMemory> {
        let steps = rule.steps_within(height, width);
        let (along, across): (Vec<_>, Vec<_>) = steps.rides.iter().partition(|&&(a, _)| a == 0);
        let row_ride = |(_, step): (usize, usize)| RowRide {
            step,
            attacked: vec![0; step / 64 + 3],
            free: step,
        };
        let (rows, words) = ring(&steps, width);
        let row = |_| {
            zeros(words).map(|squares| LeaptRow {
                squares,
                used: None,
            })
        };
        let ride = |step| Ride::new(step, height, width);
        Ok(Self {
            rides: across.into_iter().map(ride).collect::<Result<_, _>>()?,
            row_rides: along.into_iter().map(row_ride).collect(),
            leapt: (0..rows).map(row).collect::<Result<_, _>>()?,
            leaps: steps.leaps,
        })
    }

    pub(super) fn bytes(steps: &Steps, width: usize) -> usize {
        let (rows, words) = ring(steps, width);
        8 * rows * words
    }

    pub(super) fn clear(&mut self) {
        self.rides.iter_mut().for_each(Ride::clear);
        self.leapt.iter_mut().for_each(LeaptRow::clear);
    }

    pub(super) fn place(
        &mut self,
        x: usize,
        columns: Range<usize>,
        filled: impl Fn(usize) -> u64,
        found: &mut Vec<usize>,
    ) {
        self.rides.iter_mut().for_each(|ride| ride.enter_row(x));
        for ride in self
            .row_rides
            .iter_mut()
            .filter(|ride| ride.free < ride.step)
        {
            ride.attacked.fill(0);
            ride.free = ride.step;
        }
        let (row, mut y) = (x & (self.leapt.len() - 1), columns.start);
        while y < columns.end {
            let mut look = Look::new(filled(y) | window(&self.leapt[row].squares, y));
            self.rides.iter().for_each(|ride| ride.show(y, &mut look));
            for ride in &self.row_rides {
                look.closed |= window(&ride.attacked, y % ride.step);
            }
            if look.closed == u64::MAX {
                y += look.stride;
                continue;
            }
            y += look.closed.trailing_ones() as usize;
            if y < columns.end {
                found.push(y);
                self.attack_from(x, y);
            }
            if self.row_rides.iter().any(|ride| ride.free == 0) {
                break;
            }
            y += 1;
        }
        self.leapt[row].clear();
    }

    #[inline]
    fn attack_from(&mut self, x: usize, y: usize) {
        self.rides.iter_mut().for_each(|ride| ride.attack_from(y));
        for ride in &mut self.row_rides {
            for bit in (y % ride.step..ride.step + 64).step_by(ride.step) {
                ride.attacked[bit / 64] |= 1 << (bit % 64);
            }
            ride.free -= 1;
        }
        let last_row = self.leapt.len() - 1;
        for &(a, b) in &self.leaps {
            self.leapt[(x + a) & last_row].insert(y + b);
        }
    }
}
