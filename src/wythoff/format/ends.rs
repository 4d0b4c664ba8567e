//! How an input starts and ends: with a count, with none, or as one lone position.

use std::io::Read;

use super::grammar::{GRAMMAR, lacks_count, numbers};
use super::{Positions, Shape, doubts};
use crate::text::{Error, lines};
use crate::wythoff::Position;

impl<R: Read> Positions<R> {
    /// Reads the heading and the count.
    pub(super) fn start(&mut self) -> Result<(), Error> {
        let head = self.scanner.head()?;
        let start = GRAMMAR.opening(&head).map_or(0, |opening| opening.start);
        let has_count = !lacks_count(&head, start);
        let rows: Vec<_> = lines(numbers(&head[start + usize::from(has_count)..])).collect();
        if !has_count {
            // Nothing says where the positions start and end, so any other number may belong.
            (self.grammar.least, self.grammar.case) = (1, "the count or part of a position");
        } else if rows.first().is_some_and(|row| row.len() > 2) {
            self.grammar.least = 4;
        }
        self.scanner.skip_to(&head, start, self.grammar)?;
        if has_count {
            let (announced, place) = self.scanner.count("positions")?;
            (self.announced, self.count) = (announced, Some(place));
            if self.scanner.peek()?.is_some_and(|word| !word.starts_line) {
                self.shape = Shape::Flowing;
            }
        } else {
            self.split_count = doubts::first_line(&mut self.scanner, &rows)?;
        }
        doubts::marks_in_numbers(&mut self.scanner, &rows)
    }

    /// Reads what follows the last position.
    pub(super) fn finish(&mut self) -> Result<(), Error> {
        if self.count.is_some() {
            let cause = format!(
                "{} announced, and more follow{}",
                self.promise(),
                self.hint()
            );
            return self.scanner.finish(self.grammar, &cause);
        }
        if self.was_origin && self.read > 1 {
            let cause = "this is read as a position, but it could mark the end of the input";
            self.scanner.doubt(self.places[0], cause)?;
        }
        if let Some((_, place)) = self.split_count.filter(|split| split.0 == self.read - 1) {
            let cause =
                "the first line is read as a position, but it could be the count of the others";
            self.scanner.doubt(place, cause)?;
        }
        let cause = "these numbers are cut off from the positions above by other text";
        self.scanner.finish(self.grammar, cause)
    }
}

impl Position {
    /// Reads one position from text in any layout that [`Positions`] takes, with no count and with
    /// line breaks anywhere. The warnings are as [`Positions::warnings`].
    pub fn read(input: impl Read) -> Result<(Self, Vec<Error>), Error> {
        let mut reader = Positions::new(input);
        let head = reader.scanner.head()?;
        reader.scanner.skip_to(&head, 0, GRAMMAR)?;
        doubts::marks_in_numbers(&mut reader.scanner, &[numbers(&head)])?;
        reader.shape = Shape::Single;
        let discs = reader.read_line(None)?;
        reader.scanner.doubt_stray_mark()?;
        let position = Self::new(discs).map_err(|complaint| reader.locate(&complaint))?;
        Ok((position, reader.scanner.warnings))
    }
}
