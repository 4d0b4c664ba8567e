//! The test at each joint: the centre of gravity of all that is above, against its support.
//!
//! Every block of a level crosses every block of the next, so the hull of a joint's contacts is a
//! rectangle, and the test needs only integers.

use std::cmp::Ordering;

use serde::Serialize;

use super::level::oriented;
use super::{Block, Fraction, Point, Tower};

/// Where one level rests on another, with everything above taken as one rigid body.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Joint {
    /// The level under the joint; 0 is the table.
    pub level: u64,
    /// The number of blocks above it.
    pub load: usize,
    /// Their centre of gravity.
    #[serde(rename = "centre_of_gravity")]
    pub centre: Point,
    /// The hull of the contacts, or `None` where nothing touches.
    pub support: Option<Support>,
    /// How far the centre is inside the support's nearest edge: negative past an edge, and `None`
    /// without a support.
    pub margin: Option<Fraction>,
}

impl Joint {
    /// Whether the centre of gravity is over the support or on its edge.
    pub fn holds(&self) -> bool {
        self.margin
            .as_ref()
            .is_some_and(|margin| !margin.is_negative())
    }

    /// The joint under a block that is let go with nothing beneath it.
    pub(super) fn in_mid_air(block: Block, width: u8) -> Self {
        let across = Fraction::ratio(2 * i64::from(block.slot()) + 1, 2);
        let [x, y] = oriented(
            (block.level() % 2) as usize,
            across,
            Fraction::ratio(width.into(), 2),
        );
        Self {
            level: block.level() - 1,
            load: 1,
            centre: Point { x, y },
            support: None,
            margin: None,
        }
    }
}

/// A rectangle seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Support {
    /// The left and right edges.
    pub x: [u8; 2],
    /// The front and back edges.
    pub y: [u8; 2],
}

/// A joint in integers.
#[derive(Clone, Copy)]
struct Tally {
    level: usize,
    load: i64,
    /// The sum of the blocks' centres, in half widths.
    moment: [i64; 2],
    support: Option<[[u8; 2]; 2]>,
}

impl Tally {
    /// The margin times twice the load.
    fn slack(&self) -> Option<i64> {
        let support = self.support?;
        let along = |axis: usize| {
            let edge = |side: usize| 2 * i64::from(support[axis][side]) * self.load;
            (self.moment[axis] - edge(0)).min(edge(1) - self.moment[axis])
        };
        Some(along(0).min(along(1)))
    }

    fn compare_margin(&self, other: &Self) -> Ordering {
        let scaled = |this: &Self, that: &Self| this.slack().map(|slack| slack * that.load);
        scaled(self, other).cmp(&scaled(other, self))
    }

    fn joint(self) -> Joint {
        let length = |halves| Fraction::ratio(halves, 2 * self.load);
        let [x, y] = self.moment.map(length);
        Joint {
            level: self.level as u64,
            load: self.load as usize,
            centre: Point { x, y },
            support: self.support.map(|[x, y]| Support { x, y }),
            margin: self.slack().map(length),
        }
    }
}

impl Tower {
    /// Every joint, from the top down to the table.
    pub fn joints(&self) -> impl Iterator<Item = Joint> + '_ {
        self.tallies().map(Tally::joint)
    }

    /// The joint with the least margin; of several, the highest.
    ///
    /// A tower falls if this does not hold. At width 3 it stands if it does, but in a wider tower
    /// a part may still fall: ask [`Tower::stands`].
    pub fn weakest_joint(&self) -> Joint {
        let weakest = self.tallies().min_by(Tally::compare_margin);
        weakest.expect("a tower has a block").joint()
    }

    pub(super) fn joints_hold(&self) -> bool {
        self.tallies().all(|tally| tally.slack() >= Some(0))
    }

    fn tallies(&self) -> impl Iterator<Item = Tally> + '_ {
        let (mut load, mut moment) = (0, [0, 0]);
        (0..self.height()).rev().map(move |level| {
            let upper = self.level(level + 1);
            let count = upper.count() as i64;
            let [x, y] = oriented(level + 1, upper.moment(), count * i64::from(self.width()));
            load += count;
            moment = [moment[0] + x, moment[1] + y];
            let lower = if level == 0 {
                Some([0, self.width()])
            } else {
                self.level(level).span()
            };
            let support = lower
                .zip(upper.span())
                .map(|(lower, upper)| oriented(level, lower, upper));
            Tally {
                level,
                load,
                moment,
                support,
            }
        })
    }
}
