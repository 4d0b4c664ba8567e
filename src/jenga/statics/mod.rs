//! The balance of every block: rigid, frictionless, and pushing but never pulling.
//!
//! The cheapest step that settles a tower wins. A joint that fails topples it, and loads shared out
//! from the top down often hold it up. The rest is a linear program: floats propose a basis and
//! rationals decide.

mod certificate;
mod check;
mod decide;
mod eliminate;
mod equations;
mod propose;
mod share;

use std::cell::LazyCell;

pub use certificate::{Certificate, Force, Motion};
pub use check::Flaw;

use super::{Block, Tower};
use decide::{Verdict, decide};
use equations::Equations;
use propose::Simplex;

impl Tower {
    /// Whether the tower stands, exactly. On the very edge counts as standing.
    pub fn stands(&self) -> bool {
        self.settle_quickly()
            .unwrap_or_else(|| solve(&Equations::of(self)).stands())
    }

    /// The proof that the tower stands or falls, which [`Certificate::check`] verifies.
    ///
    /// ```
    /// use kibitzer::jenga::Tower;
    ///
    /// // Every joint holds, yet the top block tips the one beneath it.
    /// let tower = Tower::parse("C/ABC/A", 5)?;
    /// assert!(tower.weakest_joint().holds());
    /// let certificate = tower.certificate();
    /// assert!(!certificate.stands());
    /// assert_eq!(certificate.check(&tower), Ok(()));
    /// # Ok::<(), kibitzer::jenga::Error>(())
    /// ```
    pub fn certificate(&self) -> Certificate {
        let joint = self.weakest_joint();
        if !joint.holds() {
            return Certificate::Motion(Motion::about(&joint, self));
        }
        if let Some(forces) = share::forces(self) {
            return Certificate::Forces(forces);
        }
        let equations = Equations::of(self);
        solve(&equations).certificate(&equations)
    }

    /// For each of `blocks`, whether the tower stands without it.
    pub(super) fn stands_without(&self, blocks: impl Iterator<Item = Block>) -> Vec<(Block, bool)> {
        // One block fewer is usually a few pivots away from the whole tower's basis.
        let whole = LazyCell::new(|| {
            let equations = Equations::of(self);
            let mut simplex = Simplex::new(&equations);
            simplex.propose(&equations);
            (equations, simplex)
        });
        let solve_without = |block| {
            let (equations, simplex) = &*whole;
            let equations = equations.without(block);
            decide(&equations, simplex.clone().propose(&equations)).stands()
        };
        let stands = |block| {
            self.without(block)
                .settle_quickly()
                .unwrap_or_else(|| solve_without(block))
        };
        blocks.map(|block| (block, stands(block))).collect()
    }

    fn settle_quickly(&self) -> Option<bool> {
        if !self.joints_hold() {
            return Some(false);
        }
        // At width 3 the joints are the whole truth: `share` always finds the forces.
        (self.width() == 3 || share::balances(self)).then_some(true)
    }
}

fn solve(equations: &Equations) -> Verdict {
    decide(equations, Simplex::new(equations).propose(equations))
}
