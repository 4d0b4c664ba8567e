//! A game in progress, with a perfect player.

use std::sync::OnceLock;

use super::strategy::Strategy;
use super::{Block, Collapse, Error, Foul, Joint, Move, Outlook, Rules, Tower};

/// A tower under the rules of play.
///
/// Perfect play is solved at width 3. At other widths every [`Outlook`] is `None`, and moves are
/// still marked safe or not.
#[derive(Clone, Debug)]
pub struct Game {
    tower: Tower,
    rules: Rules,
    played: u64,
    standing: bool,
    collapse: Option<Collapse>,
    /// Worked out once a position, when first asked for.
    removals: OnceLock<Vec<Removal>>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.tower, self.rules, self.played, &self.collapse)
            == (&other.tower, other.rules, other.played, &other.collapse)
    }
}

impl Eq for Game {}

/// A block that the rules allow to be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Removal {
    /// The block.
    pub block: Block,
    /// Whether the tower stands once it is out.
    pub safe: bool,
    /// What becomes of the player who takes it, counting this move.
    pub outlook: Option<Outlook>,
}

/// A place where the rules allow the block in hand to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placing {
    /// The place.
    pub block: Block,
    /// Whether the tower survives the whole move.
    pub safe: bool,
}

/// The boxed game, which is also the contest's: 18 levels of 3 under the standard rules.
impl Default for Game {
    fn default() -> Self {
        Self::new(Tower::default(), Rules::Standard)
    }
}

impl Game {
    /// Starts from any tower. With one that does not stand, the game is already over.
    pub fn new(tower: Tower, rules: Rules) -> Self {
        Self {
            standing: tower.stands(),
            tower,
            rules,
            played: 0,
            collapse: None,
            removals: OnceLock::new(),
        }
    }

    /// The tower now, or at the moment it fell.
    pub const fn tower(&self) -> &Tower {
        &self.tower
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of moves played, counting one that toppled the tower.
    pub const fn moves_played(&self) -> u64 {
        self.played
    }

    /// Whether the tower stands.
    pub const fn is_standing(&self) -> bool {
        self.standing
    }

    /// How a move toppled the tower, if one did.
    pub const fn collapse(&self) -> Option<&Collapse> {
        self.collapse.as_ref()
    }

    /// The joint that failed, or else the weakest.
    pub(crate) fn critical_joint(&self) -> Joint {
        let failed = self.collapse().map(|collapse| collapse.joint.clone());
        failed.unwrap_or_else(|| self.tower.weakest_joint())
    }

    /// Every legal removal, from the bottom up. A fallen tower has none.
    pub fn removals(&self) -> Vec<Removal> {
        self.removals.get_or_init(|| self.mark_removals()).clone()
    }

    fn mark_removals(&self) -> Vec<Removal> {
        let tower = &self.tower;
        if !self.standing {
            return Vec::new();
        }
        let blocks = self.rules.takeable(tower);
        if tower.width() != 3 {
            let removal = |(block, safe)| Removal {
                block,
                safe,
                outlook: None,
            };
            return tower
                .stands_without(blocks)
                .into_iter()
                .map(removal)
                .collect();
        }
        // An unsound level stands only under single blocks, so no block can be added above it.
        let sound = (1..tower.height()).all(|level| tower.level(level).is_sound());
        let strategy = sound.then(|| Strategy::new(tower, self.rules));
        let single_blocks_from = (1..=tower.height())
            .rfind(|&level| tower.level(level).count() > 1)
            .unwrap_or(0);
        let judge = |block: Block| {
            let outlook = strategy
                .as_ref()
                .map_or(Outlook::TOPPLES, |plan| plan.outlook(tower, block));
            let rest = tower.level(block.height()).without(block.slot());
            let may_balance = rest.count() == 1 && block.height() >= single_blocks_from;
            let safe = rest.is_sound() || (may_balance && tower.without(block).stands());
            Removal {
                block,
                safe,
                outlook: Some(outlook),
            }
        };
        blocks.map(judge).collect()
    }

    /// Where the block `from` may go, or why it may not be taken.
    pub fn placings(&self, from: Block) -> Result<Vec<Placing>, Error> {
        self.check_standing()?;
        self.tower.check_possible(Move { from, to: from })?;
        self.rules.check_taking(&self.tower, from)?;
        let rest = self.tower.without(from);
        let standing = rest.stands();
        let judge = |block| Placing {
            block,
            safe: standing && rest.with(block).stands(),
        };
        Ok(rest.openings().map(judge).collect())
    }

    /// Plays a legal move, which may topple the tower. An error leaves the game as it was.
    pub fn play(&mut self, next: Move) -> Result<(), Error> {
        if let Some(foul) = self.judge(next)? {
            return Err(foul.into());
        }
        self.force(next);
        Ok(())
    }

    /// Plays any move that hands could make, as the contest does, and tells the rule that it
    /// breaks, if any. An error leaves the game as it was.
    pub fn play_anyway(&mut self, next: Move) -> Result<Option<Foul>, Error> {
        let foul = self.judge(next)?;
        self.force(next);
        Ok(foul)
    }

    /// The rule that a move would break, if any. One that hands could not make is an error.
    pub(crate) fn judge(&self, next: Move) -> Result<Option<Foul>, Error> {
        self.check_standing()?;
        self.tower.check_possible(next)?;
        Ok(self.rules.check(&self.tower, next).err())
    }

    /// Makes a move that [`judge`](Self::judge) found possible, legal or not.
    pub(crate) fn force(&mut self, next: Move) {
        self.played += 1;
        self.removals = OnceLock::new();
        self.collapse = self.tower.carry_out(next, self.played);
        self.standing = self.collapse.is_none();
    }

    /// What becomes of the player to move. `None` at other widths than 3, or once the tower fell.
    pub fn outlook(&self) -> Option<Outlook> {
        let best = || {
            let outlooks = self
                .removals()
                .into_iter()
                .filter_map(|removal| removal.outlook);
            outlooks
                .max_by_key(|outlook| outlook.score())
                .unwrap_or(Outlook::NO_MOVE)
        };
        (self.standing && self.tower.width() == 3).then(best)
    }

    /// The quickest win or the slowest loss; where play is not solved, a safe move if there is
    /// one. `None` when there is no legal move.
    pub fn best_move(&self) -> Option<Move> {
        let mut removals = self.removals();
        removals.sort_by_key(|removal| {
            std::cmp::Reverse((removal.outlook.map(Outlook::score), removal.safe))
        });
        let middle = self.tower.width() - 1;
        let complete = |&Removal { block: from, .. }: &Removal| {
            let placings = self.placings(from).ok()?.into_iter();
            let off_centre = |to: &Placing| (2 * to.block.slot()).abs_diff(middle);
            let Placing { block: to, safe } =
                placings.min_by_key(|to| (!to.safe, off_centre(to)))?;
            Some((Move { from, to }, safe))
        };
        let mut moves = removals.iter().filter_map(complete);
        let (first, is_safe) = moves.next()?;
        // At width 3 a move's outlook already tells whether it has a safe placing.
        if is_safe || self.tower.width() == 3 {
            return Some(first);
        }
        Some(
            moves
                .find(|&(_, safe)| safe)
                .map_or(first, |(next, _)| next),
        )
    }

    fn check_standing(&self) -> Result<(), Error> {
        if self.standing {
            Ok(())
        } else {
            Err(Error::Fallen)
        }
    }
}
