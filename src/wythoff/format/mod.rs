//! The contest format: a count, then one position a line as `x1 y1 x2 y2 ...`. Other judges and
//! spreadsheets leave the count out.

mod doubts;
mod ends;
mod grammar;

use std::io::Read;

use super::{Disc, Natural, Position};
use crate::text::{Error, Gap, Grammar, Place, Scanner, Trailer, Word};
pub(crate) use grammar::GRAMMAR;

/// The statement's number of boards, which also holds where line breaks are lost.
pub(crate) const BOARDS: usize = 10;
/// The most digits on one line, which bounds its memory.
const MAX_LINE_DIGITS: usize = 20_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// The first position has yet to show it.
    Unknown,
    /// One position a line, with this many boards.
    Lined(usize),
    /// Line breaks mean nothing.
    Flowing,
    /// The whole input is one position.
    Single,
}

/// Reads the positions of a contest input, one at a time. It stops after the first error.
pub struct Positions<R> {
    pub(crate) scanner: Scanner<R>,
    /// Positions announced, or `u64::MAX` with no count, and read so far.
    announced: u64,
    read: u64,
    /// The count's place, if there is one.
    count: Option<Error>,
    shape: Shape,
    /// What to look for in the text around the positions.
    grammar: Grammar,
    /// With no count: how many lines would follow the first, were that a count typed as `1,234`.
    split_count: Option<(u64, Place)>,
    /// The last position was a lone `0 0`.
    was_origin: bool,
    /// Discs of a line that proved to hold all the positions, the next one last.
    backlog: Vec<(Disc, Place)>,
    /// Where each board of the last position stands.
    pub(crate) places: Vec<Place>,
    finished: bool,
}

impl<R: Read> Positions<R> {
    /// Reads from `input`, which needs no buffering.
    pub fn new(input: R) -> Self {
        Self::from_scanner(Scanner::new(input))
    }

    pub(crate) fn from_scanner(scanner: Scanner<R>) -> Self {
        Self {
            scanner,
            announced: u64::MAX,
            read: 0,
            count: None,
            shape: Shape::Unknown,
            grammar: GRAMMAR,
            split_count: None,
            was_origin: false,
            backlog: Vec::new(),
            places: Vec::new(),
            finished: false,
        }
    }

    /// Text that was skipped, or read in one of two ways, where the other choice could change the
    /// positions. It is all there once they are read.
    pub fn warnings(&self) -> &[Error] {
        &self.scanner.warnings
    }

    /// Places a solver's complaint about the last position at the board that it is about.
    pub(crate) fn locate(&self, complaint: &super::Error) -> Error {
        let place = self
            .places
            .get(complaint.board().map_or(0, |board| board.saturating_sub(1)));
        self.scanner.error(
            place.copied().unwrap_or(self.scanner.last_place()),
            complaint.to_string(),
        )
    }

    /// The boards on each line and the lines still to come, if positions have a line each.
    pub(crate) fn lines_ahead(&self) -> Option<(usize, u64)> {
        match self.shape {
            // A last line of `0 0` must not go by unseen.
            Shape::Lined(1) if self.count.is_none() => None,
            // The second line is the one that can show the first to be wrong.
            Shape::Lined(boards) if self.read >= 2 => Some((boards, self.announced - self.read)),
            _ => None,
        }
    }

    /// Counts positions that a faster reader has taken.
    pub(crate) fn skip_ahead(&mut self, positions: u64) {
        self.read += positions;
    }

    fn read_position(&mut self) -> Result<Option<Position>, Error> {
        if self.read == 0 {
            self.start()?;
        }
        let has_ended = match self.count {
            Some(_) => self.read == self.announced,
            None => self.read > 0 && !self.scanner.peek()?.is_some_and(Word::is_numeric),
        };
        if has_ended {
            return self.finish().map(|()| None);
        }
        let previous = self.places.first().copied();
        self.places.clear();
        let discs = match self.shape {
            Shape::Flowing => self.read_flowing()?,
            Shape::Unknown | Shape::Single => self.read_first_line()?,
            Shape::Lined(boards) => self.read_later_line(boards, previous)?,
        };
        self.read += 1;
        self.was_origin = discs == [Disc::default()];
        Position::new(discs)
            .map(Some)
            .map_err(|complaint| self.locate(&complaint))
    }

    fn read_flowing(&mut self) -> Result<Vec<Disc>, Error> {
        let mut discs = Vec::with_capacity(BOARDS);
        while discs.len() < BOARDS {
            let (disc, place) = match self.backlog.pop() {
                Some(waiting) => waiting,
                None => {
                    if discs.is_empty() {
                        self.expect_position()?;
                    }
                    let (x, place) = self.coordinate()?;
                    (
                        Disc {
                            x,
                            y: self.coordinate()?.0,
                        },
                        place,
                    )
                }
            };
            discs.push(disc);
            self.places.push(place);
        }
        Ok(discs)
    }

    fn read_first_line(&mut self) -> Result<Vec<Disc>, Error> {
        let discs = self.read_line(None)?;
        let holds_all = self.announced > 1
            && discs.len() as u64 == self.announced.saturating_mul(BOARDS as u64);
        if holds_all && !self.scanner.peek()?.is_some_and(Word::is_numeric) {
            self.shape = Shape::Flowing;
            self.backlog = discs.into_iter().zip(self.places.drain(..)).rev().collect();
            return self.read_flowing();
        }
        self.shape = Shape::Lined(discs.len());
        Ok(discs)
    }

    fn read_later_line(
        &mut self,
        boards: usize,
        previous: Option<Place>,
    ) -> Result<Vec<Disc>, Error> {
        let is_last = self.read + 1 == self.announced;
        let discs = self.read_line(is_last.then_some(boards))?;
        if discs.len() == boards {
            return Ok(discs);
        }
        let differs = |place, here: usize, others: usize| {
            let noun = if here == 1 { "board" } else { "boards" };
            self.scanner.error(
                place,
                format!("{here} {noun} here, {others} on the other lines"),
            )
        };
        let this_line = differs(
            self.places
                .get(boards)
                .copied()
                .unwrap_or(self.scanner.last_place()),
            discs.len(),
            boards,
        );
        // Between the first two lines, the third decides which is the odd one out.
        let first_line = previous
            .filter(|_| self.read == 1)
            .map(|place| differs(place, boards, discs.len()));
        let usual = if is_last {
            BOARDS
        } else {
            self.read_line(None).map_or(boards, |third| third.len())
        };
        Err(first_line
            .filter(|_| usual == discs.len())
            .unwrap_or(this_line))
    }

    /// Reads to the end of the line, or to prose that follows `enough` boards.
    fn read_line(&mut self, enough: Option<usize>) -> Result<Vec<Disc>, Error> {
        self.expect_position()?;
        let mut discs = Vec::with_capacity(BOARDS);
        let mut digits = 0;
        let is_lined = self.shape != Shape::Single;
        let ends_line = |word: &Word| is_lined && word.starts_line;
        loop {
            let (x, place) = self.coordinate()?;
            if self.scanner.peek()?.is_none_or(ends_line) {
                return Err(self.scanner.error(
                    place,
                    "this x has no y: a line has two numbers for each board",
                ));
            }
            let (y, y_place) = self.coordinate()?;
            discs.push(Disc { x, y });
            self.places.push(place);
            digits += place.length + y_place.length;
            if discs.len() > Position::MAX_BOARDS {
                return Err(self
                    .scanner
                    .error(place, super::Error::BoardCount.to_string()));
            }
            if digits > MAX_LINE_DIGITS {
                return Err(self
                    .scanner
                    .error(place, "this line is past the limit of 20,000,000 digits"));
            }
            let is_complete = enough == Some(discs.len());
            if self
                .scanner
                .peek()?
                .is_none_or(|word| ends_line(word) || is_complete && !word.is_numeric())
            {
                return Ok(discs);
            }
        }
    }

    /// Fails unless a number comes next. If only prose is left, the count is at fault.
    fn expect_position(&mut self) -> Result<(), Error> {
        let cause = match self.scanner.peek()? {
            Some(word) if word.is_numeric() => return Ok(()),
            Some(word) => word.not_a_number("a coordinate"),
            None => String::new(),
        };
        let stray = self.scanner.error_here(cause);
        match (self.scanner.trailer(self.grammar)?, &self.count) {
            (Trailer::Prose, Some(count)) => Err(count.because(format!(
                "{} announced, {} found{}",
                self.promise(),
                self.read,
                self.hint()
            ))),
            _ => Err(stray),
        }
    }

    fn coordinate(&mut self) -> Result<(Natural, Place), Error> {
        match self.scanner.peek()?.map(|word| (word.gap, word.place)) {
            Some((Gap::EmptyCell, place)) => {
                let cause = "a number is missing between the two separators before this one";
                return Err(self.scanner.error(place, cause));
            }
            Some((Gap::Tabs, place)) => {
                let cause =
                    "the tabs before this are read as one gap, but they could hold an empty cell";
                self.scanner.doubt(place, cause)?;
            }
            _ => {}
        }
        let read = match self.scanner.peek()? {
            Some(word) => match word.digits() {
                Some(digits) => digits
                    .parse()
                    .map(|number| (number, word.place))
                    .map_err(|error: super::Error| error.to_string()),
                None => Err(word.not_a_number("a coordinate")),
            },
            None => Err(format!(
                "the input ends inside position {}{}",
                self.read + 1,
                self.hint()
            )),
        };
        self.scanner.advance();
        read.map_err(|cause| self.scanner.error_here(cause))
    }

    fn promise(&self) -> String {
        format!(
            "{} position{}",
            self.announced,
            if self.announced == 1 { "" } else { "s" }
        )
    }

    fn hint(&self) -> &'static str {
        match self.shape {
            Shape::Flowing => {
                " (the first number is taken as the count; as it shares its line, a position is ten boards)"
            }
            _ => "",
        }
    }
}

impl<R: Read> Iterator for Positions<R> {
    type Item = Result<Position, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let position = self.read_position().transpose();
        self.finished = !matches!(position, Some(Ok(_)));
        position
    }
}

/// The judge's word for one position.
pub(crate) const fn answer(win: bool) -> &'static str {
    if win { "W" } else { "L" }
}
