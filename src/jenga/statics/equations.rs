//! Balance as linear equations in forces that may not be negative.
//!
//! Block `b` has three rows, `3b` to `3b + 2`: the upward force on it, which must equal its weight,
//! and the moments about its centre in `x` and in `y`, which must vanish. Arms are in half widths,
//! so every coefficient is a small integer.
//!
//! The first columns are one slack for each row. They are *barred*, meaning held at zero, and give
//! the simplex method a basis to start from. The rest are the corners of the contacts: any push
//! within a contact is a sum of pushes at its corners.

use std::collections::BTreeMap;

use dashu_ratio::RBig;

use crate::jenga::level::oriented;
use crate::jenga::{Block, Force, Fraction, Motion, Point, Tower};

#[derive(Clone)]
pub(super) struct Equations {
    blocks: Vec<Block>,
    corners: Vec<Corner>,
    removed: Option<usize>,
}

/// A corner of a contact, between blocks given by their index.
#[derive(Clone, Copy)]
struct Corner {
    upper: u16,
    /// `None` is the table.
    lower: Option<u16>,
    at: [u8; 2],
    /// From the centres of the upper and the lower block.
    arms: [[i8; 2]; 2],
}

impl Equations {
    /// For a tower in which no level is empty.
    pub(super) fn of(tower: &Tower) -> Self {
        let blocks: Vec<_> = tower.blocks().collect();
        let width = tower.width();
        let arm = |block: Block, at: [u8; 2]| {
            let centre = oriented(block.height(), 2 * block.slot() + 1, width);
            [0, 1].map(|axis| (2 * at[axis]) as i8 - centre[axis] as i8)
        };
        let mut corners = Vec::new();
        for (upper, &block) in (0..).zip(&blocks) {
            let beneath = (0..)
                .zip(&blocks)
                .filter(|(_, on)| on.level() + 1 == block.level());
            for on in beneath
                .map(Some)
                .chain((block.level() == 1).then_some(None))
            {
                for along in on.map_or([0, width], |(_, on)| [on.slot(), on.slot() + 1]) {
                    for across in [block.slot(), block.slot() + 1] {
                        let at = oriented(block.height(), across, along);
                        let arms = [arm(block, at), on.map_or([0, 0], |(_, &on)| arm(on, at))];
                        corners.push(Corner {
                            upper,
                            lower: on.map(|(index, _)| index),
                            at,
                            arms,
                        });
                    }
                }
            }
        }
        Self {
            blocks,
            corners,
            removed: None,
        }
    }

    /// The same rows and columns, with one block weightless and its contacts barred.
    pub(super) fn without(&self, block: Block) -> Self {
        Self {
            removed: self.blocks.binary_search(&block).ok(),
            ..self.clone()
        }
    }

    pub(super) fn rows(&self) -> usize {
        3 * self.blocks.len()
    }

    pub(super) fn columns(&self) -> usize {
        self.rows() + self.corners.len()
    }

    /// The right-hand side of a row.
    pub(super) fn weight(&self, row: usize) -> i8 {
        i8::from(row.is_multiple_of(3) && self.removed != Some(row / 3))
    }

    pub(super) fn is_barred(&self, column: usize) -> bool {
        let touches = |corner: &Corner, block| corner.upper == block || corner.lower == Some(block);
        self.corner(column).is_none_or(|corner| {
            self.removed
                .is_some_and(|block| touches(corner, block as u16))
        })
    }

    /// A column's two runs of three coefficients, each with its first row.
    #[inline]
    pub(super) fn runs(&self, column: usize) -> [(usize, [i8; 3]); 2] {
        const NONE: (usize, [i8; 3]) = (0, [0; 3]);
        let Some(corner) = self.corner(column) else {
            return [(column, [1, 0, 0]), NONE];
        };
        let [[up_x, up_y], [down_x, down_y]] = corner.arms;
        let push = (3 * usize::from(corner.upper), [1, up_x, up_y]);
        let reaction = |lower| (3 * usize::from(lower), [-1, -down_x, -down_y]);
        [push, corner.lower.map_or(NONE, reaction)]
    }

    /// The rows in which a column is not zero, with its coefficients there.
    pub(super) fn column(&self, column: usize) -> impl Iterator<Item = (usize, i8)> {
        let runs = self.runs(column).into_iter();
        let terms = runs.flat_map(|(first, run)| (first..).zip(run));
        terms.filter(|&(_, coefficient)| coefficient != 0)
    }

    fn corner(&self, column: usize) -> Option<&Corner> {
        self.corners.get(column.wrapping_sub(self.rows()))
    }

    /// Gathers a solution's pushes, by column, into one force a contact, from the top down.
    pub(super) fn forces(&self, pushes: Vec<(usize, RBig)>) -> Vec<Force> {
        let mut contacts = BTreeMap::<_, [RBig; 3]>::new();
        for (column, push) in pushes {
            let Some(corner) = self.corner(column).filter(|_| !push.is_zero()) else {
                continue;
            };
            let block = self.blocks[usize::from(corner.upper)];
            let on = corner.lower.map(|index| self.blocks[usize::from(index)]);
            let [force, x, y] = contacts
                .entry((std::cmp::Reverse(block.level()), block, on))
                .or_default();
            *x += &push * RBig::from(corner.at[0]);
            *y += &push * RBig::from(corner.at[1]);
            *force += push;
        }
        let force = |((_, block, on), [force, x, y]): (_, [RBig; 3])| {
            let at = Point {
                x: Fraction(x / &force),
                y: Fraction(y / &force),
            };
            Force {
                block,
                on,
                force: Fraction(force),
                at,
            }
        };
        contacts.into_iter().map(force).collect()
    }

    /// Reads a multiplier for each row as a motion, scaled so that the rises add up to -1.
    pub(super) fn motion(&self, speeds: &[RBig]) -> Vec<Motion> {
        let descent = speeds
            .iter()
            .step_by(3)
            .fold(RBig::ZERO, |sum, rise| sum - rise);
        let motion = |(&block, speeds): (&Block, &[RBig])| Motion {
            block,
            rise: Fraction(&speeds[0] / &descent),
            slope_x: Fraction(&speeds[1] * RBig::from(2) / &descent),
            slope_y: Fraction(&speeds[2] * RBig::from(2) / &descent),
        };
        let all = self.blocks.iter().zip(speeds.chunks(3));
        all.filter(|(_, speeds)| !speeds.iter().all(RBig::is_zero))
            .map(motion)
            .collect()
    }
}
