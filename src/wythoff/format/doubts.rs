//! Second readings of an input's numbers, judged from its first rows.

use std::io::Read;

use super::BOARDS;
use super::grammar::LONG;
use crate::text::{Error, Gap, Place, Scanner, Word};

/// Reports `1,618;2,618`, `1,0;2,0` or `1.000 2.000`, where a mark could be read another way.
pub(super) fn marks_in_numbers(
    scanner: &mut Scanner<impl Read>,
    rows: &[&[Word]],
) -> Result<(), Error> {
    for gap in [Gap::QuotedComma, Gap::Comma, Gap::ThinSpace, Gap::Space] {
        let Some([left, right]) = first_join(rows, gap) else {
            continue;
        };
        let (x, y) = (&left.text, &right.text);
        let joined = match is_thousands(left, right) {
            true => format!("the one number {x}{y}, with its thousands marked"),
            false => "one number with a decimal comma".to_owned(),
        };
        // Rows of unequal length are no positions as they stand, so there the marks are to blame.
        let whole_rows = &rows[..rows.len() - usize::from(is_cut(rows))];
        if right.is_surely_thousands() || whole_rows.iter().any(|row| row.len() != rows[0].len()) {
            let cause = "this could be thousands, decimals or the next coordinate; write no mark inside a number, and part coordinates with spaces";
            return Err(scanner.error(right.place, cause));
        }
        let cause =
            format!("{left} and {right} are read as two coordinates, but they could be {joined}");
        return scanner.doubt(left.place, cause);
    }
    let words = rows.iter().copied().flatten();
    let mut floats = words.filter(|word| word.text.contains('.')).peekable();
    let could_be_thousands = |word: &Word| {
        let whole = word.text.strip_suffix(".000");
        whole.is_some_and(|whole| whole.len() <= 3 && whole != "0")
    };
    match floats.peek().copied() {
        Some(first) if floats.all(could_be_thousands) => {
            let whole = first.number().unwrap_or_default();
            let cause = format!(
                "{first} is read as {whole}, but it could be {whole}000, with its thousands marked"
            );
            scanner.doubt(first.place, cause)
        }
        _ => Ok(()),
    }
}

/// Whether the input is so long that its last row here may be cut short.
fn is_cut(rows: &[&[Word]]) -> bool {
    rows.iter().map(|row| row.len()).sum::<usize>() >= LONG
}

fn is_thousands(left: &Word, right: &Word) -> bool {
    left.text.len() <= 3
        && left.text != "0"
        && right.digits().is_some_and(|digits| digits.len() == 3)
}

/// The first two words that `gap` parts, if the rows are also positions with every such gap closed.
fn first_join<'a>(rows: &[&'a [Word]], gap: Gap) -> Option<&'a [Word]> {
    let joins = |row: &&'a [Word]| row.windows(2).filter(move |pair| pair[1].gap == gap);
    let can_join = |pair: &[Word]| {
        is_thousands(&pair[0], &pair[1])
            || matches!(gap, Gap::Comma | Gap::QuotedComma) && pair[1].number() == Some(0)
    };
    let first = rows.iter().flat_map(joins).next()?;
    if !rows.iter().flat_map(joins).all(can_join) {
        return None;
    }
    let mut widths: Vec<usize> = rows
        .iter()
        .map(|row| row.len() - joins(row).count())
        .collect();
    let is_cut = is_cut(rows);
    widths.pop_if(|_| is_cut && rows.len() > 1);
    let is_even = widths[0].is_multiple_of(2) || is_cut && rows.len() == 1 && widths[0] > 1;
    (is_even && widths.iter().all(|&width| width == widths[0])).then_some(first)
}

/// Reports a first line that could be something other than a position, in an input with no count.
/// If it could be a count with a mark in it, only the end can tell, and this gives that count.
pub(super) fn first_line(
    scanner: &mut Scanner<impl Read>,
    rows: &[&[Word]],
) -> Result<Option<(u64, Place)>, Error> {
    let Some(&row @ [first, second, ..]) = rows.first() else {
        return Ok(None);
    };
    let counts_up = row
        .iter()
        .zip(0..)
        .all(|(word, column)| word.text == column.to_string());
    let rival = match rows.len() {
        1 if row.len() > 2 * BOARDS || row.len() == 2 * BOARDS && first.number() == Some(1) => {
            Some("a count and positions of ten boards that lack a number")
        }
        2.. if counts_up && second.gap != Gap::Space => Some("the names of the columns"),
        _ => None,
    };
    if let Some(rival) = rival {
        let cause = format!("this line is read as one position, but it could be {rival}");
        scanner.doubt(first.place, cause)?;
    }
    let is_split = row.len() == 2 && first.number() != Some(0);
    let joined = format!("{}{}", first.text, second.text);
    Ok(joined.parse().ok().zip(is_split.then_some(first.place)))
}
