//! The dual simplex method in rationals, which has the last word.
//!
//! From a good proposal it makes no pivot: solving for the basis proves the verdict. From any other
//! it pivots by Bland's rule, which cannot cycle, so it always ends with a proof.

use dashu_ratio::RBig;

use super::certificate::Certificate;
use super::eliminate::{Row, solve};
use super::equations::Equations;
use super::propose::Proposal;

pub(super) enum Verdict {
    /// The push in each column of the basis.
    Stands(Vec<(usize, RBig)>),
    /// A multiplier for each row, under which no open column is negative but the weights are.
    Falls(Vec<RBig>),
}

impl Verdict {
    pub(super) const fn stands(&self) -> bool {
        matches!(self, Self::Stands(_))
    }

    pub(super) fn certificate(self, equations: &Equations) -> Certificate {
        match self {
            Self::Stands(pushes) => Certificate::Forces(equations.forces(pushes)),
            Self::Falls(speeds) => Certificate::Motion(equations.motion(&speeds)),
        }
    }
}

pub(super) fn decide(equations: &Equations, Proposal { basis, stuck }: Proposal) -> Verdict {
    if let Some(Mend::Impossible(speeds)) = stuck.and_then(|at| mend(equations, &basis, at)) {
        return Verdict::Falls(speeds);
    }
    pivot_from(equations, basis)
        .or_else(|| pivot_from(equations, (0..equations.rows()).collect()))
        .expect("the slacks are a basis, and every pivot keeps one")
}

/// `None` if the columns turn out not to be a basis.
fn pivot_from(equations: &Equations, mut basis: Vec<usize>) -> Option<Verdict> {
    loop {
        let pushes = pushes(equations, &basis)?;
        let is_wrong = |&at: &usize| {
            pushes[at] < RBig::ZERO || (equations.is_barred(basis[at]) && !pushes[at].is_zero())
        };
        let Some(leaving) = (0..basis.len())
            .filter(is_wrong)
            .min_by_key(|&at| basis[at])
        else {
            return Some(Verdict::Stands(basis.into_iter().zip(pushes).collect()));
        };
        match mend(equations, &basis, leaving)? {
            Mend::Enter(column) => basis[leaving] = column,
            Mend::Impossible(speeds) => return Some(Verdict::Falls(speeds)),
        }
    }
}

/// The values of the basis's columns that balance the weights.
fn pushes(equations: &Equations, basis: &[usize]) -> Option<Vec<RBig>> {
    let mut terms = vec![Vec::new(); basis.len()];
    for (at, &column) in basis.iter().enumerate() {
        for (row, coefficient) in equations.column(column) {
            terms[row].push((at, coefficient));
        }
    }
    let equation = |(row, terms)| Row::new(terms, equations.weight(row));
    solve(terms.into_iter().enumerate().map(equation).collect())
}

enum Mend {
    /// The first open column that moves the value toward zero.
    Enter(usize),
    /// There is none, and these multipliers show it.
    Impossible(Vec<RBig>),
}

/// How to bring the value at one position of the basis to zero. `None` if it is zero already, or
/// there is no basis.
fn mend(equations: &Equations, basis: &[usize], position: usize) -> Option<Mend> {
    let transposed = |(at, &column)| Row::new(equations.column(column), i8::from(at == position));
    let mut speeds = solve(basis.iter().enumerate().map(transposed).collect())?;
    let value = weighted_sum(
        &speeds,
        (0..basis.len()).map(|row| (row, equations.weight(row))),
    );
    if value.is_zero() {
        return None;
    }
    if value > RBig::ZERO {
        speeds.iter_mut().for_each(|speed| *speed = -&*speed);
    }
    let mut open = (0..equations.columns()).filter(|&column| !equations.is_barred(column));
    let entering =
        open.find(|&column| weighted_sum(&speeds, equations.column(column)) < RBig::ZERO);
    Some(entering.map_or(Mend::Impossible(speeds), Mend::Enter))
}

fn weighted_sum(values: &[RBig], weights: impl IntoIterator<Item = (usize, i8)>) -> RBig {
    let terms = weights
        .into_iter()
        .filter(|&(at, weight)| weight != 0 && !values[at].is_zero());
    terms.fold(RBig::ZERO, |sum, (at, weight)| {
        sum + &values[at] * RBig::from(weight)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jenga::{Block, Tower};
    use crate::random::Random;

    /// Floats are rarely wrong enough to reach the exact pivots, so these proposals are nonsense.
    #[test]
    fn any_proposal_ends_in_a_proof() {
        let mut random = Random::new(1);
        let mut verdicts = [0, 0];
        for _ in 0..150 {
            let width = random.between(2, 7);
            let mut tower = Tower::full(random.between(2, 4), width as u8).unwrap();
            for _ in 0..4 * width {
                let block = Block::at(random.between(1, tower.height()), random.below(width) as u8);
                if tower.level(block.height()).count() > 1 {
                    tower.take(block);
                }
            }
            let equations = Equations::of(&tower);
            let mut basis: Vec<_> = (0..equations.rows()).collect();
            for _ in 0..random.below(4) {
                basis[random.below(equations.rows())] = random.below(equations.columns());
            }
            let stuck = Some(random.below(basis.len()));
            let certificate = decide(&equations, Proposal { basis, stuck }).certificate(&equations);
            assert_eq!(
                certificate.check(&tower),
                Ok(()),
                "{tower} at width {width}"
            );
            verdicts[usize::from(certificate.stands())] += 1;
        }
        assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
    }
}
