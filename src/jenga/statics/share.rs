//! Forces without a linear program: from the top down, each block shares its load among the blocks
//! beneath it as evenly as it can.
//!
//! Loads are whole multiples of a small unit and every split keeps their sums, so what this finds
//! balances exactly. It may miss a tower that stands, though never at width 3.

use crate::jenga::level::{Level, oriented};
use crate::jenga::{Block, Force, Fraction, Point, Tower};

/// A block's weight. It divides evenly between two levels of any sizes, and in half.
const WEIGHT: i64 = 2 * 2520 * 2520;

const SLOTS: usize = Tower::MAX_WIDTH as usize;

/// A downward force, and its moments across and along the block that passes it on.
#[derive(Clone, Copy, Default)]
struct Load {
    force: i64,
    across: i64,
    along: i64,
}

/// Whether sharing holds the tower up.
pub(super) fn balances(tower: &Tower) -> bool {
    share_out(tower, |_, _, _| {}).is_some()
}

/// The forces by which it does.
pub(super) fn forces(tower: &Tower) -> Option<Vec<Force>> {
    let mut forces = Vec::new();
    share_out(tower, |block, on, load| {
        let [x, y] = oriented(block.height(), load.across, load.along)
            .map(|moment| Fraction::ratio(moment, load.force));
        forces.push(Force {
            block,
            on,
            force: Fraction::ratio(load.force, WEIGHT),
            at: Point { x, y },
        });
    })?;
    Some(forces)
}

fn share_out(tower: &Tower, mut record: impl FnMut(Block, Option<Block>, Load)) -> Option<()> {
    let mut carried = [Load::default(); SLOTS];
    for level in (1..=tower.height()).rev() {
        let bearers = bearers(tower, level - 1);
        let mut passed_on = [Load::default(); SLOTS];
        for block in tower.blocks_in(level) {
            let slot = i64::from(block.slot());
            let mut load = carried[usize::from(block.slot())];
            load.force += WEIGHT;
            load.across += WEIGHT * (2 * slot + 1) / 2;
            load.along += WEIGHT * i64::from(tower.width()) / 2;
            if level == 1 {
                record(block, None, load);
                continue;
            }
            let forces = split(load, bearers)?;
            let near_edges: i64 = (0..).zip(forces).map(|(slot, force)| slot * force).sum();
            // Every part acts at the same spot of its square of contact, to within a unit.
            let mut across = Portions::new(load.across - slot * load.force, load.force)?;
            let mut along = Portions::new(load.along - near_edges, load.force)?;
            for (bearer, force) in (0..).zip(forces).filter(|&(_, force)| force > 0) {
                let part = Load {
                    force,
                    across: slot * force + across.take(force),
                    along: i64::from(bearer) * force + along.take(force),
                };
                record(block, Some(Block::at(level - 1, bearer)), part);
                let total = &mut passed_on[usize::from(bearer)];
                total.force += part.force;
                total.across += part.along;
                total.along += part.across;
            }
        }
        carried = passed_on;
    }
    Some(())
}

/// The blocks of a level that are given load.
///
/// At width 3, `AB` and `BC` take it all on `B`. The loaded blocks of a sound level then lie evenly
/// about the middle and get equal shares, which keeps each one's own load over the middle slot.
fn bearers(tower: &Tower, level: usize) -> Level {
    let all = tower.level(level);
    if tower.width() == 3 && all.count() == 2 && all.has(1) {
        Level::EMPTY.with(1)
    } else {
        all
    }
}

/// Equal forces by slot, but for as little extra on one outer block as brings the load over them.
fn split(load: Load, bearers: Level) -> Option<[i64; SLOTS]> {
    let [low, high] = bearers.span()?.map(i64::from);
    let count = bearers.count() as i64;
    let near_edges: i64 = bearers.slots().map(i64::from).sum();
    // The load's moment past the furthest that equal forces reach, and what a unit of extra adds.
    let (outer, excess, gain) = if load.along * count < load.force * near_edges {
        (
            low,
            load.force * near_edges - load.along * count,
            near_edges - low * count,
        )
    } else {
        let far_edges = near_edges + count;
        (
            high - 1,
            load.along * count - load.force * far_edges,
            high * count - far_edges,
        )
    };
    if excess > gain * load.force {
        return None;
    }
    let extra = if excess > 0 {
        (excess + gain - 1) / gain
    } else {
        0
    };
    let each = (load.force - extra) / count;
    let mut forces = [0; SLOTS];
    bearers
        .slots()
        .for_each(|slot| forces[usize::from(slot)] = each);
    forces[outer as usize] += load.force - each * count;
    Some(forces)
}

/// Deals out a moment in proportion to the parts of a force. No portion exceeds its part, and
/// together they are the whole.
struct Portions {
    moment: i64,
    force: i64,
}

impl Portions {
    fn new(moment: i64, force: i64) -> Option<Self> {
        (0..=force)
            .contains(&moment)
            .then_some(Self { moment, force })
    }

    fn take(&mut self, part: i64) -> i64 {
        let portion = (i128::from(self.moment) * i128::from(part) / i128::from(self.force)) as i64;
        self.moment -= portion;
        self.force -= part;
        portion
    }
}
