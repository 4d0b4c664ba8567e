//! Second readings of an input's numbers, judged from its first rows.

use std::io::Read;

use super::layout::{BOARDS, Rows};
use crate::text::{Error, Gap, Place, Scanner, Word};

/// Reports `1,618;2,618`, `1,0;2,0` or `1.000 2.000`, where a mark could be read another way.
pub(super) fn marks_in_numbers(scanner: &mut Scanner<impl Read>, rows: &Rows) -> Result<(), Error> {
    let marks = [Gap::QuotedComma, Gap::Comma, Gap::ThinSpace, Gap::Space];
    if let Some([left, right]) = marks.iter().find_map(|&mark| read_as_inside(mark, rows)) {
        let number = match is_thousands(left, right) {
            true => format!(
                "the one number {}{}, with its thousands marked",
                left.text, right.text
            ),
            false => "one number with a decimal comma".to_owned(),
        };
        // Where only that reading fits, the marks are to blame.
        let is_odd = |row: &&[Word]| row.len() != rows.all[0].len();
        if right.is_surely_thousands() || rows.whole().iter().any(is_odd) {
            let cause = format!(
                "this could be thousands, decimals or the next coordinate, so {left} and {right} could be {number}; write no mark inside a number, and part coordinates with spaces"
            );
            return Err(scanner.error(right.place, cause));
        }
        let cause =
            format!("{left} and {right} are read as two coordinates, but they could be {number}");
        return scanner.doubt(left.place, cause);
    }
    let words = rows.all.iter().copied().flatten();
    let mut floats = words.filter(|word| word.text.contains('.'));
    let could_be_thousands = |word: &Word| {
        let whole = word.text.strip_suffix(".000");
        whole.is_some_and(|whole| whole.len() <= 3 && whole != "0")
    };
    if let Some(first) = floats.clone().next()
        && floats.all(could_be_thousands)
    {
        let whole = first.number().unwrap_or_default();
        let cause = format!(
            "{first} is read as {whole}, but it could be {whole}000, with its thousands marked"
        );
        scanner.doubt(first.place, cause)?;
    }
    Ok(())
}

/// Reads the rows with every `mark` inside a number. If they are still positions, this gives the
/// first two words that became one.
fn read_as_inside<'a>(mark: Gap, rows: &Rows<'a>) -> Option<&'a [Word]> {
    let pairs = rows.all.iter().flat_map(|row| row.windows(2));
    let mut marked = pairs.filter(|pair| pair[1].gap == mark);
    let first = marked.clone().next()?;
    let is_comma = matches!(mark, Gap::Comma | Gap::QuotedComma);
    let is_one_number =
        |pair: &[Word]| is_thousands(&pair[0], &pair[1]) || is_comma && pair[1].number() == Some(0);
    let width = |row: &[Word]| 1 + row[1..].iter().filter(|word| word.gap != mark).count();
    (marked.all(is_one_number) && width(rows.all[0]) > 1 && rows.are_positions(width))
        .then_some(first)
}

fn is_thousands(left: &Word, right: &Word) -> bool {
    let is_group = right.digits().is_some_and(|digits| digits.len() == 3);
    is_group && left.text.len() <= 3 && left.text != "0"
}

/// Reports a first line that could be something other than a position, in an input with no count.
/// If it could be a count with a mark in it, only the end can tell, and this gives that count.
pub(super) fn first_line(
    scanner: &mut Scanner<impl Read>,
    rows: &Rows,
) -> Result<Option<(u64, Place)>, Error> {
    let Some(&row @ [first, second, ..]) = rows.all.first() else {
        return Ok(None);
    };
    let counts_up = || (0..row.len()).all(|column| row[column].text == column.to_string());
    let rival = match rows.all.len() {
        1 if row.len() > 2 * BOARDS || row.len() == 2 * BOARDS && first.number() == Some(1) => {
            Some("a count and positions of ten boards that lack a number")
        }
        2.. if counts_up() && second.gap != Gap::Space => Some("the names of the columns"),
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
