//! How a Wythoff input is known among other text.

use super::layout::Layout;
use crate::text::{Grammar, Word};

pub(crate) const GRAMMAR: Grammar = Grammar {
    is_typical: |word| word.digits().is_some(),
    // With no count, nothing tells the first position from a heading's numbers.
    opens: |words| {
        Layout::Lined.fits(words) || Layout::Flowing.fits(words) || Grammar::is_zero_count(words)
    },
    group: 2,
    parts: numbers_in,
    least: 2,
    spread: 1,
    part_names: &["X", "Y"],
    case: "a position",
};

/// The numbers in `#3`, `x=3`, `3-4` or a mistyped `l4`. Labels, dates and names such as `x1` have none.
fn numbers_in(word: &Word) -> usize {
    let is_number = |piece: &&str| {
        piece.contains(char::is_numeric)
            && piece
                .trim_matches(|c: char| c.is_numeric() || ".ILO".contains(c))
                .is_empty()
    };
    let pieces = word
        .text
        .split(|mark: char| !mark.is_alphanumeric() && mark != '.');
    let is_date = word.text.len() <= 10
        && word.text.matches(['-', '/']).count() == 2
        && word.text.starts_with(char::is_numeric);
    match word.is_label() || is_date {
        true => 0,
        false => pieces.filter(is_number).count(),
    }
}
