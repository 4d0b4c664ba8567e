//! Lists with members left out or made simpler, from which each game builds simpler inputs.

use std::ops::Range;
use std::rc::Rc;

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

/// Independent cases, kept as their text, since a case that has been read may take a hundred times
/// the room.
pub(super) struct Cases {
    text: String,
    /// Where each case starts, and where the last ends.
    bounds: Vec<usize>,
    /// Makes a whole input of so many cases.
    wrap: fn(usize, &str) -> String,
}

impl Cases {
    pub fn new(cases: impl Iterator<Item = String>, wrap: fn(usize, &str) -> String) -> Self {
        let (mut text, mut bounds) = (String::new(), vec![0]);
        for case in cases {
            text += &case;
            bounds.push(text.len());
        }
        Self { text, bounds, wrap }
    }

    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn input(&self) -> String {
        (self.wrap)(self.count(), &self.text)
    }

    /// The input with `case`, or with nothing, in place of the cases in `run`.
    fn replacing(&self, run: Range<usize>, case: Option<&str>) -> String {
        let count = self.count() - run.len() + usize::from(case.is_some());
        let (before, after) = (self.bounds[run.start], self.bounds[run.end]);
        let parts = [
            &self.text[..before],
            case.unwrap_or(""),
            &self.text[after..],
        ];
        (self.wrap)(count, &parts.concat())
    }

    /// Simpler inputs: with cases left out, then with one case made simpler. `simpler` is given
    /// that case as an input of its own.
    pub fn simpler<Simpler: Iterator<Item = String>>(
        self,
        simpler: impl Fn(&str) -> Simpler,
    ) -> impl Iterator<Item = String> {
        let cases = Rc::new(self);
        let all = Rc::clone(&cases);
        let fewer = runs(cases.count()).map(move |run| all.replacing(run, None));
        let changed = (0..cases.count()).flat_map(move |index| {
            let cases = Rc::clone(&cases);
            let alone = (cases.wrap)(1, &cases.text[cases.bounds[index]..cases.bounds[index + 1]]);
            simpler(&alone).map(move |case| cases.replacing(index..index + 1, Some(&case)))
        });
        fewer.chain(changed)
    }
}
