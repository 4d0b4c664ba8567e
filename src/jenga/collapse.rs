//! Carrying out a move, whatever the rules say, and the collapse it may cause.

use std::fmt;

use serde::Serialize;

use super::{Block, Error, Joint, Move, Tower};

/// One half of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Taking the block out.
    Removing,
    /// Putting it back.
    Placing,
}

/// The moment a tower falls. It displays as the contest's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Collapse {
    /// The number of the move, from 1.
    #[serde(rename = "move")]
    pub number: u64,
    /// The half of the move that does it.
    pub after: Action,
    /// The block removed or placed.
    pub block: Block,
    /// The joint with the least margin. At width 3 it is always one that fails.
    pub joint: Joint,
}

impl fmt::Display for Collapse {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let action = match self.after {
            Action::Removing => "removing",
            Action::Placing => "placing",
        };
        write!(out, "The tower collapses after {action} {}", self.block)
    }
}

impl Tower {
    /// Checks that hands could make the move.
    pub(super) fn check_possible(&self, Move { from, to }: Move) -> Result<(), Error> {
        self.check_slot(from)?;
        self.check_slot(to)?;
        if !self.contains(from) {
            Err(Error::Absent(from))
        } else if to != from && self.contains(to) {
            Err(Error::Occupied(to))
        } else {
            Ok(())
        }
    }

    /// Makes a possible move, stopping where the tower falls. A block let go past the limit on
    /// levels is in mid-air. It is not added, so its level may be any number at all.
    pub(super) fn carry_out(&mut self, Move { from, to }: Move, number: u64) -> Option<Collapse> {
        let collapse = |after, block, joint| {
            Some(Collapse {
                number,
                after,
                block,
                joint,
            })
        };
        self.take(from);
        if !self.stands() {
            return collapse(Action::Removing, from, self.weakest_joint());
        }
        if to.height() > Self::max_blocks(self.width()) {
            return collapse(Action::Placing, to, Joint::in_mid_air(to, self.width()));
        }
        self.put(to);
        if self.stands() {
            None
        } else {
            collapse(Action::Placing, to, self.weakest_joint())
        }
    }
}
