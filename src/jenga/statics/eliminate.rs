//! Exact Gaussian elimination for sparse square systems.

use dashu_ratio::RBig;

/// One equation: the sum of its terms, each an unknown and a coefficient that is not zero.
#[derive(Default)]
pub(super) struct Row {
    terms: Vec<(usize, RBig)>,
    total: RBig,
}

impl Row {
    /// No unknown may come twice, and no coefficient be zero.
    pub(super) fn new(terms: impl IntoIterator<Item = (usize, i8)>, total: i8) -> Self {
        let exact = |(unknown, coefficient): (usize, i8)| (unknown, coefficient.into());
        let (terms, total) = (terms.into_iter().map(exact).collect(), total.into());
        Self { terms, total }
    }

    fn position(&self, unknown: usize) -> Option<usize> {
        self.terms.iter().position(|term| term.0 == unknown)
    }
}

/// The one solution, or `None` if the system is singular.
pub(super) fn solve(mut rows: Vec<Row>) -> Option<Vec<RBig>> {
    // For each unknown, the rows that have or once had it.
    let mut users = vec![Vec::new(); rows.len()];
    for (at, row) in rows.iter().enumerate() {
        row.terms
            .iter()
            .for_each(|&(unknown, _)| users[unknown].push(at));
    }
    let mut waiting: Vec<_> = (0..rows.len()).collect();
    let mut solved = Vec::with_capacity(rows.len());
    // The shortest row and its rarest unknown spread the fewest new terms.
    while let Some(shortest) = (0..waiting.len()).min_by_key(|&at| rows[waiting[at]].terms.len()) {
        let mut pivot = std::mem::take(&mut rows[waiting.swap_remove(shortest)]);
        let rarest = (0..pivot.terms.len()).min_by_key(|&at| users[pivot.terms[at].0].len())?;
        let (unknown, coefficient) = pivot.terms.swap_remove(rarest);
        pivot
            .terms
            .iter_mut()
            .for_each(|term| term.1 /= &coefficient);
        pivot.total /= &coefficient;
        for user in std::mem::take(&mut users[unknown]) {
            let row = &mut rows[user];
            let Some(at) = row.position(unknown) else {
                continue;
            };
            let factor = -row.terms.swap_remove(at).1;
            row.total += &factor * &pivot.total;
            for (other, coefficient) in &pivot.terms {
                let change = &factor * coefficient;
                if let Some(at) = row.position(*other) {
                    row.terms[at].1 += change;
                } else {
                    row.terms.push((*other, change));
                    users[*other].push(user);
                }
            }
            row.terms.retain(|term| !term.1.is_zero());
        }
        solved.push((unknown, pivot));
    }
    let mut values = vec![RBig::ZERO; rows.len()];
    for (unknown, Row { terms, total }) in solved.into_iter().rev() {
        values[unknown] = terms.iter().fold(total, |rest, (other, coefficient)| {
            rest - coefficient * &values[*other]
        });
    }
    Some(values)
}
