//! How a Wythoff input is known among other text.

use super::BOARDS;
use crate::text::{Grammar, Word, lines};

/// So many numbers may be only the start of a long input.
pub(super) const LONG: usize = 600;

pub(crate) const GRAMMAR: Grammar = Grammar {
    is_typical: |word| word.digits().is_some(),
    opens: |words| Grammar::is_zero_count(words) || opens(words),
    parts: numbers_in,
    least: 2,
    spread: 1,
    case: "a position",
};

/// The numbers that `words` start with.
pub(super) fn numbers(words: &[Word]) -> &[Word] {
    let is_number = |word: &&Word| word.digits().is_some();
    &words[..words.iter().take_while(is_number).count()]
}

/// Whether the data at `start` opens with a line of pairs, where the count would be.
pub(super) fn lacks_count(head: &[Word], start: usize) -> bool {
    let mut lines = lines(&head[start..]);
    let line = lines.next().unwrap_or_default();
    let lacks_cell = line.len() > 1
        && lines
            .next()
            .is_some_and(|next| next.len() == line.len() + 1);
    (line.len().is_multiple_of(2) || lacks_cell)
        && (line[0].starts_line || head[start - 1].is_label())
        && line[0].is_numeric()
        && !(line.len() == 2 && line[1].is_surely_thousands())
        && !opens(&head[start..])
}

/// Whether the first word is a count that fits the numbers after it.
fn opens(words: &[Word]) -> bool {
    let all = numbers(words);
    let (Some(count @ 1..), [_, rest @ ..]) = (words[0].number(), all) else {
        return false;
    };
    let goes_on = all.len() == words.len() && rest.len() >= LONG;
    let fits =
        |found: usize, expected| found as u64 == expected || goes_on && expected > found as u64;
    let fits_flowing = fits(rest.len(), count.saturating_mul(2 * BOARDS as u64));
    let widths: Vec<usize> = lines(all).map(<[Word]>::len).collect();
    match widths[..] {
        [1, first, ..] => {
            let is_whole = lines(&words[1..]).next().map(<[Word]>::len) == Some(first);
            let is_even = first % 2 == 0 || goes_on && first == rest.len();
            is_whole && is_even && (fits(widths.len() - 1, count) || fits_flowing && !goes_on)
        }
        // Even lines of one length are positions, whatever the first number is.
        [first, ref middle @ .., _] if goes_on && first % 2 == 0 => {
            fits_flowing && middle.iter().any(|&width| width != first)
        }
        _ => fits_flowing,
    }
}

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
