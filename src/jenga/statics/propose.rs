//! The dual simplex method in floats. Nothing here is trusted: it only says where to look.
//!
//! A general solver such as microlp does not hand out its basis, which is what the exact step needs
//! and what lets each removal start from the whole tower's answer.

use super::equations::Equations;
use crate::random::Random;

/// Values smaller than this are taken for rounding errors.
const NOISE: f64 = 1e-9;
/// The smallest pivot, and how far a reduced cost may go negative for the sake of a larger one.
const TOLERANCE: f64 = 1e-7;

/// A basis that probably settles the equations.
pub(super) struct Proposal {
    /// A column for each row.
    pub(super) basis: Vec<usize>,
    /// The position in the basis of a force that no pivot could mend.
    pub(super) stuck: Option<usize>,
}

#[derive(Clone)]
pub(super) struct Simplex {
    basis: Vec<usize>,
    /// The inverse of the basis, row by row.
    inverse: Vec<f64>,
    /// The squared length of each of those rows.
    lengths: Vec<f64>,
    /// Any balance will do, so the costs are arbitrary: they only break ties, against cycling.
    reduced_costs: Vec<f64>,
}

impl Simplex {
    pub(super) fn new(equations: &Equations) -> Self {
        let rows = equations.rows();
        let mut inverse = vec![0.0; rows * rows];
        inverse
            .iter_mut()
            .step_by(rows + 1)
            .for_each(|one| *one = 1.0);
        let mut random = Random::new(0);
        let reduced_costs = (0..equations.columns())
            .map(|_| 1.0 + random.below(1 << 20) as f64 / 1048576.0)
            .collect();
        Self {
            basis: (0..rows).collect(),
            inverse,
            lengths: vec![1.0; rows],
            reduced_costs,
        }
    }

    /// Pivots until the forces balance or one of them cannot be mended.
    pub(super) fn propose(&mut self, equations: &Equations) -> Proposal {
        let rows = equations.rows();
        let weights: Vec<f64> = (0..rows).map(|row| equations.weight(row).into()).collect();
        let mut values: Vec<f64> = self
            .inverse
            .chunks(rows)
            .map(|row| dot(row, &weights))
            .collect();
        let open = (0..equations.columns()).filter(|&column| !equations.is_barred(column));
        let open: Vec<_> = open.map(|index| Column::new(equations, index)).collect();
        let mut slopes = Vec::new();
        let mut stuck = None;
        // Far more pivots than any tower has needed; past them the exact method carries on.
        for _ in 0..100 * rows {
            let Some(leaving) = self.worst(equations, &values) else {
                break;
            };
            let (row, sign) = (
                &self.inverse[leaving * rows..][..rows],
                values[leaving].signum(),
            );
            slopes.clear();
            for column in &open {
                let slope = sign * column.times(row);
                if slope.abs() > NOISE {
                    slopes.push((column.index, slope));
                }
            }
            let Some(entering) = self.choose_entering(&slopes) else {
                stuck = Some(leaving);
                break;
            };
            self.pivot(leaving, &Column::new(equations, entering), &mut values);
        }
        Proposal {
            basis: self.basis.clone(),
            stuck,
        }
    }

    /// The position whose value is furthest out of bounds, by the steepest-edge measure.
    fn worst(&self, equations: &Equations, values: &[f64]) -> Option<usize> {
        let is_wrong = |&at: &usize| {
            values[at] < -NOISE || (values[at] > NOISE && equations.is_barred(self.basis[at]))
        };
        let badness = |at: usize| (at, values[at] * values[at] / self.lengths[at]);
        (0..values.len())
            .filter(is_wrong)
            .map(badness)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(at, _)| at)
    }

    /// Harris's ratio test: the largest pivot among the nearly cheapest. Updates the costs.
    fn choose_entering(&mut self, slopes: &[(usize, f64)]) -> Option<usize> {
        let costs = &mut self.reduced_costs;
        let helpful = || slopes.iter().filter(|(_, slope)| *slope > TOLERANCE);
        let bound = helpful()
            .map(|&(column, slope)| (costs[column] + TOLERANCE) / slope)
            .reduce(f64::min)?;
        let cheap = helpful().filter(|&&(column, slope)| costs[column] <= bound * slope);
        let &(entering, slope) = cheap.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let step = costs[entering] / slope;
        for &(column, slope) in slopes {
            costs[column] = (costs[column] - step * slope).max(0.0);
        }
        Some(entering)
    }

    fn pivot(&mut self, leaving: usize, entering: &Column, values: &mut [f64]) {
        let rows = values.len();
        let mut pivot_row = self.inverse[leaving * rows..][..rows].to_vec();
        let pivot = entering.times(&pivot_row);
        pivot_row.iter_mut().for_each(|entry| {
            *entry = if entry.abs() < 1e-14 {
                0.0
            } else {
                *entry / pivot
            }
        });
        let value = values[leaving] / pivot;
        for (at, row) in self.inverse.chunks_mut(rows).enumerate() {
            let factor = entering.times(row);
            if at == leaving {
                row.copy_from_slice(&pivot_row);
                values[at] = value;
            } else if factor.abs() > 1e-13 {
                row.iter_mut()
                    .zip(&pivot_row)
                    .for_each(|(entry, pivot)| *entry -= factor * pivot);
                values[at] -= factor * value;
            } else {
                continue;
            }
            self.lengths[at] = dot(row, row);
        }
        self.basis[leaving] = entering.index;
    }
}

/// A contact's column: the first row and the three coefficients of each of its two blocks.
struct Column {
    index: usize,
    blocks: [(usize, [f64; 3]); 2],
}

impl Column {
    fn new(equations: &Equations, index: usize) -> Self {
        let runs = equations.runs(index);
        let blocks = runs.map(|(first, run)| (first, run.map(f64::from)));
        Self { index, blocks }
    }

    #[inline]
    fn times(&self, row: &[f64]) -> f64 {
        let part = |&(first, [force, x, y]): &(usize, [f64; 3])| {
            let row = &row[first..first + 3];
            row[0] * force + row[1] * x + row[2] * y
        };
        part(&self.blocks[0]) + part(&self.blocks[1])
    }
}

/// Keeps several running sums, which lets the compiler use vectors.
fn dot(left: &[f64], right: &[f64]) -> f64 {
    let ((left, left_rest), (right, right_rest)) = (left.as_chunks::<8>(), right.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (left, right) in left.iter().zip(right) {
        for lane in 0..8 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.into_iter()
        .chain(left_rest.iter().zip(right_rest).map(|(a, b)| a * b))
        .sum()
}
