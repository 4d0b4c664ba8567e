//! The contest format: a count, then one position a line as `x1 y1 x2 y2 ...`.

mod grammar;
mod thousands;

use std::io::Read;

use super::{Disc, Natural, Position};
use crate::text::{Error, Place, Scanner, Word};
pub(crate) use grammar::GRAMMAR;
use thousands::Thousands;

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
}

/// Reads the positions of a contest input, one at a time. It stops after the first error.
pub struct Positions<R> {
    pub(crate) scanner: Scanner<R>,
    /// Positions announced, and read so far.
    announced: u64,
    read: u64,
    /// The count's place, once it is read.
    count: Option<Error>,
    shape: Shape,
    thousands: Thousands,
    /// Discs of a line that proved to hold all the positions, the next one last.
    backlog: Vec<(Disc, Place)>,
    /// Where each board of the last position stands.
    places: Vec<Place>,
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
            announced: 0,
            read: 0,
            count: None,
            shape: Shape::Unknown,
            thousands: Thousands::NoneYet,
            backlog: Vec::new(),
            places: Vec::new(),
            finished: false,
        }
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
        if self.count.is_none() {
            self.scanner.skip_heading(GRAMMAR)?;
            let (announced, place) = self.scanner.count("positions")?;
            (self.announced, self.count) = (announced, Some(place));
            if self.scanner.peek()?.is_some_and(|word| !word.starts_line) {
                self.shape = Shape::Flowing;
            }
        }
        if self.read == self.announced {
            return match self.scanner.skip_trailer(GRAMMAR)? {
                Some(place) => Err(self.scanner.error(
                    place,
                    format!(
                        "{} announced, and more follow{}",
                        self.promise(),
                        self.hint()
                    ),
                )),
                None => Ok(None),
            };
        }
        let previous = self.places.first().copied();
        self.places.clear();
        let discs = match self.shape {
            Shape::Flowing => self.read_flowing()?,
            Shape::Unknown => self.read_first_line()?,
            Shape::Lined(boards) => self.read_later_line(boards, previous)?,
        };
        self.read += 1;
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
        // Later lines cannot be misread so, since they must have as many boards as this one.
        if let Thousands::Possible { first, groups } = self.thousands
            && groups % 2 == 0
        {
            let cause = "this could be thousands or the next coordinate; write thousands with no mark, and part coordinates with spaces";
            return Err(self.scanner.error(first, cause));
        }
        let holds_all = self.announced > 1 && discs.len() as u64 == self.announced * BOARDS as u64;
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
        loop {
            let (x, place) = self.coordinate()?;
            if self.scanner.peek()?.is_none_or(|word| word.starts_line) {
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
                .is_none_or(|word| word.starts_line || is_complete && !word.is_numeric())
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
        match (self.scanner.skip_trailer(GRAMMAR)?, &self.count) {
            (None, Some(count)) => Err(count.because(format!(
                "{} announced, {} found{}",
                self.promise(),
                self.read,
                self.hint()
            ))),
            _ => Err(stray),
        }
    }

    fn coordinate(&mut self) -> Result<(Natural, Place), Error> {
        if let (Shape::Unknown, Some(word)) = (self.shape, self.scanner.peek()?) {
            self.thousands = self.thousands.after(word);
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
