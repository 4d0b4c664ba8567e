//! The checker of certificates. It shares no code with the solver, so that each tests the other.

use std::collections::HashMap;

use dashu_ratio::RBig;

use crate::jenga::{Block, Certificate, Force, Motion, Tower};

/// Why a certificate proves nothing about a tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// It names a block that the tower lacks, or gives one two motions.
    #[error("{0} is not in the tower, or is given two motions")]
    Stranger(Block),
    /// A force pulls.
    #[error("a force under {0} pulls")]
    Pulls(Block),
    /// A force acts where the two do not touch.
    #[error("a force under {0} acts outside a contact")]
    NoContact(Block),
    /// The forces or the moments on a block do not cancel.
    #[error("{0} is out of balance")]
    Unbalanced(Block),
    /// A block moves into what it rests on.
    #[error("{0} moves into what it rests on")]
    Penetrates(Block),
    /// The motion releases no energy.
    #[error("the motion does not lower the centre of gravity")]
    NoDescent,
}

impl Certificate {
    /// Verifies, in exact arithmetic, that this proves its claim about `tower`.
    pub fn check(&self, tower: &Tower) -> Result<(), Flaw> {
        match self {
            Self::Forces(forces) => check_forces(tower, forces),
            Self::Motion(motions) => check_motion(tower, motions),
        }
    }
}

fn check_forces(tower: &Tower, forces: &[Force]) -> Result<(), Flaw> {
    // For each block, the upward force and its two moments about the block's centre.
    let mut totals: HashMap<_, _> = tower
        .blocks()
        .map(|block| (block, [RBig::ZERO; 3]))
        .collect();
    for Force {
        block,
        on,
        force,
        at,
    } in forces
    {
        let at = [&at.x.0, &at.y.0];
        for (body, push) in [(Some(*block), force.0.clone()), (*on, -&force.0)] {
            let Some(body) = body else { continue };
            let total = totals.get_mut(&body).ok_or(Flaw::Stranger(body))?;
            let [x, y] = centre(tower, body);
            total[1] += &push * (at[0] - x);
            total[2] += &push * (at[1] - y);
            total[0] += push;
        }
        if force.is_negative() {
            return Err(Flaw::Pulls(*block));
        }
        let within =
            |[low, high]: [u8; 2], at: &RBig| (RBig::from(low)..=RBig::from(high)).contains(at);
        if !contact(tower, *block, *on).is_some_and(|[x, y]| within(x, at[0]) && within(y, at[1])) {
            return Err(Flaw::NoContact(*block));
        }
    }
    let unbalanced = tower
        .blocks()
        .find(|block| totals[block] != [RBig::ONE, RBig::ZERO, RBig::ZERO]);
    unbalanced.map_or(Ok(()), |block| Err(Flaw::Unbalanced(block)))
}

fn check_motion(tower: &Tower, motions: &[Motion]) -> Result<(), Flaw> {
    let mut moving = HashMap::new();
    for motion in motions {
        if !tower.contains(motion.block) || moving.insert(motion.block, motion).is_some() {
            return Err(Flaw::Stranger(motion.block));
        }
    }
    let speed = |body: Option<Block>, x: u8, y: u8| {
        body.and_then(|block| moving.get(&block))
            .map_or(RBig::ZERO, |motion| {
                let [centre_x, centre_y] = centre(tower, motion.block);
                &motion.rise.0
                    + &motion.slope_x.0 * (RBig::from(x) - centre_x)
                    + &motion.slope_y.0 * (RBig::from(y) - centre_y)
            })
    };
    for block in tower.blocks() {
        for on in tower.blocks_in(block.height() - 1).map(Some).chain([None]) {
            let Some([xs, ys]) = contact(tower, block, on) else {
                continue;
            };
            // Speeds are linear, so a contact's corners speak for all of it.
            if xs.iter().any(|&x| {
                ys.iter()
                    .any(|&y| speed(Some(block), x, y) < speed(on, x, y))
            }) {
                return Err(Flaw::Penetrates(block));
            }
        }
    }
    let rise = motions
        .iter()
        .fold(RBig::ZERO, |sum, motion| sum + &motion.rise.0);
    if rise < RBig::ZERO {
        Ok(())
    } else {
        Err(Flaw::NoDescent)
    }
}

/// A block's extent in `x` and in `y`.
fn footprint(tower: &Tower, block: Block) -> [[u8; 2]; 2] {
    let (short, long) = ([block.slot(), block.slot() + 1], [0, tower.width()]);
    if block.level() % 2 == 1 {
        [short, long]
    } else {
        [long, short]
    }
}

fn centre(tower: &Tower, block: Block) -> [RBig; 2] {
    footprint(tower, block).map(|[low, high]| RBig::from(low + high) / RBig::from(2))
}

/// Where `block` touches a block beneath it, or the table.
fn contact(tower: &Tower, block: Block, on: Option<Block>) -> Option<[[u8; 2]; 2]> {
    let upper = footprint(tower, block);
    let lower = on.map_or(upper, |on| footprint(tower, on));
    let overlap = |axis: usize| {
        [
            upper[axis][0].max(lower[axis][0]),
            upper[axis][1].min(lower[axis][1]),
        ]
    };
    (on.map_or(0, Block::level) == block.level() - 1).then(|| [overlap(0), overlap(1)])
}
