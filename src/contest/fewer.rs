//! Lists with members left out or made simpler, from which each game builds simpler inputs.

/// `items` without a run of its members: without each half, each quarter, and so on down to
/// each single one. The list is never empty.
pub(super) fn without_runs<T: Clone + 'static>(items: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    let count = items.len();
    let lengths = std::iter::successors((count > 1).then(|| count.div_ceil(2)), |&length| {
        (length > 1).then(|| length.div_ceil(2))
    });
    let runs = lengths.flat_map(move |length| {
        (0..count)
            .step_by(length)
            .rev()
            .map(move |start| start..count.min(start + length))
    });
    runs.map(move |run| [&items[..run.start], &items[run.end..]].concat())
}

/// Simpler lists of independent cases: with cases left out, then with one case made simpler.
pub(super) fn simpler_cases<T: Clone + 'static>(
    cases: Vec<T>,
    simpler: fn(&T) -> Vec<T>,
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
