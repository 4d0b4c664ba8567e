//! Which blocks may be taken, and where they go.

use super::{Block, Foul, Move, Tower};

/// Which levels a player may take from. Either way the block goes on the top level, or starts a
/// new one when that is complete, and whoever topples the tower loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rules {
    /// Those below the highest complete level, as in the box and the contest.
    #[default]
    Standard,
    /// Any but the top, as in many homes.
    House,
}

impl Rules {
    /// The lowest level that may not be taken from.
    pub(super) fn first_locked(self, tower: &Tower) -> usize {
        match self {
            Self::Standard => (1..=tower.height())
                .rfind(|&level| tower.is_complete(level))
                .unwrap_or(1),
            Self::House => tower.height(),
        }
    }

    /// The blocks that may be taken, from the bottom up.
    pub(super) fn takeable(self, tower: &Tower) -> impl Iterator<Item = Block> + '_ {
        (1..self.first_locked(tower)).flat_map(|level| tower.blocks_in(level))
    }

    pub(super) fn check_taking(self, tower: &Tower, block: Block) -> Result<(), Foul> {
        match self {
            _ if block.height() < self.first_locked(tower) => Ok(()),
            Self::Standard => Err(Foul::TakenTooHigh(block)),
            Self::House => Err(Foul::TakenFromTop(block)),
        }
    }

    pub(super) fn check(self, tower: &Tower, Move { from, to }: Move) -> Result<(), Foul> {
        self.check_taking(tower, from)?;
        // A legal removal leaves the top as it was.
        tower.check_placing(to)
    }
}

impl Tower {
    /// The level that the next block belongs on.
    fn level_to_fill(&self) -> usize {
        self.height() + usize::from(self.is_complete(self.height()))
    }

    /// The places where the rules let the next block go.
    pub(super) fn openings(&self) -> impl Iterator<Item = Block> + '_ {
        let level = self.level_to_fill();
        (0..self.width())
            .map(move |slot| Block::at(level, slot))
            .filter(|&block| !self.contains(block))
    }

    pub(super) fn check_placing(&self, block: Block) -> Result<(), Foul> {
        match block.height().cmp(&self.level_to_fill()) {
            std::cmp::Ordering::Less => Err(Foul::PlacedTooLow(block)),
            std::cmp::Ordering::Equal => Ok(()),
            std::cmp::Ordering::Greater => Err(Foul::PlacedTooHigh(block)),
        }
    }
}
