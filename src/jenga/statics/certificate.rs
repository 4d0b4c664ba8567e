//! Proofs that a tower stands or falls. By Farkas' lemma every tower has exactly one kind.

use dashu_ratio::RBig;
use serde::Serialize;

use crate::jenga::level::oriented;
use crate::jenga::{Block, Fraction, Joint, Point, Tower};

/// Why a tower stands or falls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Certificate {
    /// It stands: these forces balance every block. Contacts not listed carry nothing.
    Forces(Vec<Force>),
    /// It falls: the blocks can start to move like this, and that lowers the centre of gravity.
    /// Blocks not listed stay still.
    Motion(Vec<Motion>),
}

impl Certificate {
    /// What it claims.
    pub const fn stands(&self) -> bool {
        matches!(self, Self::Forces(_))
    }
}

/// A vertical push between a block and what it rests on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Force {
    /// The block that is pushed up.
    pub block: Block,
    /// The block that is pushed down, or `None` for the table.
    pub on: Option<Block>,
    /// The size of the push; a block weighs 1.
    pub force: Fraction,
    /// Where it acts.
    pub at: Point,
}

/// How one block starts to move. A point `(dx, dy)` from its centre goes up at the speed
/// `rise + slope_x * dx + slope_y * dy`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Motion {
    /// The block.
    pub block: Block,
    /// The upward speed of its centre; negative if it sinks.
    pub rise: Fraction,
    /// How much faster it rises one block width to the right.
    pub slope_x: Fraction,
    /// How much faster it rises one block width further back.
    pub slope_y: Fraction,
}

impl Motion {
    /// Everything above a failing joint turns about the edge it has passed, or drops.
    pub(super) fn about(joint: &Joint, tower: &Tower) -> Vec<Self> {
        let centre = [&joint.centre.x.0, &joint.centre.y.0];
        let hinge = joint.support.and_then(|support| {
            let sides = |(axis, [low, high]): (usize, [u8; 2])| [(axis, low, 1), (axis, high, -1)];
            let edges = [support.x, support.y]
                .into_iter()
                .enumerate()
                .flat_map(sides);
            edges.min_by_key(|&(axis, edge, inward)| {
                (centre[axis] - RBig::from(edge)) * RBig::from(inward)
            })
        });
        let motion = |block: Block| {
            let (mut rise, mut slopes) = (Fraction::from(-1), [0, 0]);
            if let Some((axis, edge, inward)) = hinge {
                let halves = oriented(block.height(), 2 * block.slot() + 1, tower.width())[axis];
                rise = Fraction::ratio(inward * (i64::from(halves) - 2 * i64::from(edge)), 2);
                slopes[axis] = inward;
            }
            let [slope_x, slope_y] = slopes.map(Fraction::from);
            Self {
                block,
                rise,
                slope_x,
                slope_y,
            }
        };
        tower
            .blocks()
            .filter(|block| block.level() > joint.level)
            .map(motion)
            .collect()
    }
}
