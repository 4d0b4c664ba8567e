//! Lists with members left out or made simpler, from which each game builds simpler inputs.

use std::ops::Range;

/// `amount`, its half, its quarter and so on down to 1, each rounded up. Nothing for 0.
pub(super) fn halvings(amount: u64) -> impl Iterator<Item = u64> {
    std::iter::successors((amount > 0).then_some(amount), |&amount| {
        (amount > 1).then(|| amount.div_ceil(2))
    })
}

/// The halves of a list of `count` members, its quarters, and so on down to each single one.
pub(super) fn runs(count: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(count as u64).skip(1).flat_map(move |length| {
        let length = length as usize;
        (0..count)
            .step_by(length)
            .rev()
            .map(move |start| start..count.min(start + length))
    })
}

/// `items` without each of its [`runs`]. The list is never empty.
pub(super) fn without_runs<T: Clone + 'static>(items: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    runs(items.len()).map(move |run| [&items[..run.start], &items[run.end..]].concat())
}

/// Simpler lists of independent cases: with cases left out, then with one case made simpler.
pub(super) fn simpler_cases<T: Clone + 'static, Simpler: IntoIterator<Item = T>>(
    cases: Vec<T>,
    simpler: impl Fn(&T) -> Simpler,
) -> impl Iterator<Item = Vec<T>> {
    let fewer = without_runs(cases.clone());
    let changed = (0..cases.len()).flat_map(move |index| {
        let cases = cases.clone();
        simpler(&cases[index]).into_iter().map(move |case| {
            let mut cases = cases.clone();
            cases[index] = case;
            cases
        })
    });
    fewer.chain(changed)
}
