//! How a Wythoff input is known among other text.

use super::BOARDS;
use crate::text::{Grammar, Word};

pub(crate) const GRAMMAR: Grammar = Grammar {
    is_typical: |word| word.digits().is_some(),
    opens: |words| Grammar::is_zero_count(words) || opens(words),
};

fn opens(words: &[Word]) -> bool {
    /// So many numbers may be only the start of a long input.
    const LONG: usize = 600;
    let (Some(count @ 1..), rest @ [first, ..]) = (words[0].number(), &words[1..]) else {
        return false;
    };
    let run = rest
        .iter()
        .take_while(|word| word.digits().is_some())
        .count();
    let goes_on = run == rest.len() && run >= LONG;
    if first.starts_line {
        let line = 1 + rest[1..]
            .iter()
            .take_while(|word| !word.starts_line)
            .count();
        return line <= run && (line % 2 == 0 || goes_on && line == run);
    }
    let expected = count.saturating_mul(2 * BOARDS as u64);
    expected == run as u64 || goes_on && expected > run as u64
}
