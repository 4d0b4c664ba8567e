//! The three layouts of an input, and which of them its first words fit.
//!
//! ```text
//! Lined      Flowing                    Uncounted
//! 2          2 x y x y x y x y x        3 5
//! 3 5        y x y x y ... x y          4 4
//! 4 4
//! ```

use crate::text::{Word, lines, stands_apart};

/// The statement's number of boards, which also holds where line breaks are lost.
pub(crate) const BOARDS: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// The count alone on its line, then a position a line, or else all of them on one.
    Lined,
    /// The count, then positions of ten boards. Line breaks mean nothing.
    Flowing,
    /// A position a line.
    Uncounted,
}

impl Layout {
    /// The layout of the data at `head[start]`. Damaged data fits none, so it gets the one that
    /// its first line suggests, and the reader finds the fault.
    pub fn of(head: &[Word], start: usize) -> Self {
        let mut lines = lines(&head[start..]);
        let line = lines.next().unwrap_or_default();
        let lacks_cell = lines.next().map(<[Word]>::len) == Some(line.len() + 1);
        match line {
            [_] => Self::Lined,
            // These can only start with a count: one that fits, one after prose, `l4` and `1,000`.
            _ if Self::Flowing.fits(&head[start..]) || !stands_apart(head, start) => Self::Flowing,
            [first, ..] if !first.is_numeric() => Self::Flowing,
            [_, second] if second.is_surely_thousands() => Self::Flowing,
            _ if line.len().is_multiple_of(2) || lacks_cell => Self::Uncounted,
            _ => Self::Flowing,
        }
    }

    /// Whether the numbers that `words` start with are an input in this layout.
    pub fn fits(self, words: &[Word]) -> bool {
        let rest = &words[usize::from(self != Self::Uncounted)..];
        let rows = Rows::new(rest);
        let Some(first) = rows.all.first() else {
            return false;
        };
        // A long input has to reach its count only after the head.
        let has = |found: usize, wanted: u64| match rows.is_cut {
            true => found as u64 <= wanted,
            false => found as u64 == wanted,
        };
        let count = words[0].number().unwrap_or(0);
        let has_ten_boards_each = has(rows.numbers, count.saturating_mul(2 * BOARDS as u64));
        let is_count_alone = first[0].starts_line;
        match self {
            Self::Lined => {
                let ends_line = rest.get(first.len()).is_none_or(|next| next.starts_line);
                let is_position =
                    ends_line && first.len().is_multiple_of(2) || rows.whole().is_empty();
                let is_all_there =
                    has(rows.all.len(), count) || has_ten_boards_each && !rows.is_cut;
                is_count_alone && is_position && is_all_there
            }
            // Both can fit the head of a long input. With a count there is an odd number of numbers
            // in all, so the wrong choice is an error at the end.
            Self::Flowing => !is_count_alone && has_ten_boards_each && !Self::Uncounted.fits(words),
            Self::Uncounted => !rows.whole().is_empty() && rows.are_positions(<[Word]>::len),
        }
    }
}

/// The numbers that some words start with, line by line.
pub(super) struct Rows<'a> {
    pub all: Vec<&'a [Word]>,
    numbers: usize,
    /// They may be only the start of a long input.
    is_cut: bool,
}

impl<'a> Rows<'a> {
    pub fn new(words: &'a [Word]) -> Self {
        const LONG: usize = 600;
        let numbers = words.iter().map_while(Word::digits).count();
        Self {
            all: lines(&words[..numbers]).collect(),
            numbers,
            is_cut: numbers == words.len() && numbers >= LONG,
        }
    }

    /// The same numbers as one row.
    pub fn unbroken(words: &'a [Word]) -> Self {
        let mut rows = Self::new(words);
        rows.all = vec![&words[..rows.numbers]];
        rows
    }

    /// The rows whose end is seen.
    pub fn whole(&self) -> &[&'a [Word]] {
        &self.all[..self.all.len() - usize::from(self.is_cut)]
    }

    /// Whether each row has the same even number of coordinates, as `width` counts them.
    pub fn are_positions(&self, width: impl Fn(&[Word]) -> usize) -> bool {
        let is_alike =
            |row: &&[Word]| width(row).is_multiple_of(2) && width(row) == width(self.all[0]);
        self.whole().iter().all(is_alike)
    }
}
