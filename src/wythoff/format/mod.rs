//! The contest format: a count, then one position a line as `x1 y1 x2 y2 ...`. Other judges and
//! spreadsheets leave the count out.

mod doubts;
mod grammar;
mod layout;

use std::io::Read;
use std::str::FromStr;

use super::{Disc, Natural, Position};
use crate::text::{Error, Gap, Grammar, Place, Scanner, Trailer, Word};
pub(crate) use grammar::GRAMMAR;
pub(crate) use layout::BOARDS;
use layout::{Layout, Rows};

/// The most digits on one line, which bounds its memory.
const MAX_LINE_DIGITS: usize = 20_000_000;

/// Reads the positions of a contest input, one at a time. It stops after the first error.
pub struct Positions<R> {
    pub(crate) scanner: Scanner<R>,
    /// Positions announced, or `u64::MAX` with no count, and read so far.
    announced: u64,
    read: u64,
    /// The count's place, if there is one.
    count: Option<Error>,
    layout: Layout,
    /// The boards on each line, once the first has shown it.
    boards: Option<usize>,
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
            layout: Layout::Flowing,
            boards: None,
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
        let board = complaint.board().map_or(0, |board| board.saturating_sub(1));
        self.scanner
            .error(self.place_of(board), complaint.to_string())
    }

    /// The boards on each line and the lines still to come, if positions have a line each.
    pub(crate) fn lines_ahead(&self) -> Option<(usize, u64)> {
        match self.boards? {
            // A last line of `0 0` must not go by unseen.
            1 if self.count.is_none() => None,
            // The second line is the one that can show the first to be wrong.
            boards => (self.read >= 2).then_some((boards, self.announced - self.read)),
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
            None => self.read > 0 && !self.scanner.next_is(Word::is_numeric)?,
        };
        if has_ended {
            return self.finish().map(|()| None);
        }
        let previous = self.place_of(0);
        self.places.clear();
        let discs = match self.layout {
            Layout::Flowing => self.read_flowing()?,
            Layout::Lined | Layout::Uncounted => self.read_lined(previous)?,
        };
        self.read += 1;
        self.was_origin = discs == [Disc::default()];
        let position = Position::new(discs).map_err(|complaint| self.locate(&complaint))?;
        Ok(Some(position))
    }

    /// Reads the heading and the count, and reports other readings of the first rows.
    fn start(&mut self) -> Result<(), Error> {
        let head = self.scanner.head()?;
        let start = GRAMMAR.opening(&head).map_or(0, |opening| opening.start);
        self.layout = Layout::of(&head, start);
        let has_count = self.layout != Layout::Uncounted;
        let rows = Rows::new(&head[start + usize::from(has_count)..]);
        if !has_count {
            // Nothing says where the positions start and end, so any other number may belong.
            (self.grammar.least, self.grammar.case) = (1, "the count or part of a position");
        } else if rows.all.first().is_some_and(|row| row.len() > 2) {
            self.grammar.least = 4;
        }
        self.scanner.skip_to(&head, start, self.grammar)?;
        if has_count {
            let (announced, place) = self.scanner.count("positions")?;
            (self.announced, self.count) = (announced, Some(place));
        } else {
            self.split_count = doubts::first_line(&mut self.scanner, &rows)?;
        }
        doubts::marks_in_numbers(&mut self.scanner, &rows)
    }

    /// Reads what follows the last position.
    fn finish(&mut self) -> Result<(), Error> {
        if self.count.is_some() {
            return self
                .scanner
                .finish(self.grammar, &self.wrong_count("and more follow"));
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

    fn read_flowing(&mut self) -> Result<Vec<Disc>, Error> {
        if self.backlog.is_empty() {
            self.expect_position()?;
        }
        let mut discs = Vec::with_capacity(BOARDS);
        while discs.len() < BOARDS {
            let (disc, place) = match self.backlog.pop() {
                Some(waiting) => waiting,
                None => {
                    let ((x, place), (y, _)) = (self.coordinate()?, self.coordinate()?);
                    (Disc { x, y }, place)
                }
            };
            discs.push(disc);
            self.places.push(place);
        }
        Ok(discs)
    }

    fn read_lined(&mut self, previous: Place) -> Result<Vec<Disc>, Error> {
        let discs = self.read_line()?;
        let holds_all = self.read == 0
            && self.announced > 1
            && discs.len() as u64 == self.announced.saturating_mul(BOARDS as u64);
        if holds_all && !self.scanner.next_is(Word::is_numeric)? {
            self.layout = Layout::Flowing;
            self.backlog = discs.into_iter().zip(self.places.drain(..)).rev().collect();
            return self.read_flowing();
        }
        let boards = *self.boards.get_or_insert(discs.len());
        if discs.len() == boards {
            return Ok(discs);
        }
        let this_line = self.unequal_line(self.place_of(boards), discs.len(), boards);
        let first_line = self.unequal_line(previous, boards, discs.len());
        // Between the first two lines, the third decides which is the odd one out.
        let usual = match (self.read, self.announced) {
            (1, 2) => BOARDS,
            (1, _) => self.read_line().map_or(boards, |third| third.len()),
            _ => boards,
        };
        Err(if usual == discs.len() {
            first_line
        } else {
            this_line
        })
    }

    /// Reads to the end of the line, or to prose that follows the input's last board.
    fn read_line(&mut self) -> Result<Vec<Disc>, Error> {
        self.expect_position()?;
        let mut discs = Vec::with_capacity(BOARDS);
        let mut digits = 0;
        let is_flowing = self.layout == Layout::Flowing;
        let goes_on = |word: &Word| is_flowing || !word.starts_line;
        loop {
            let (x, place) = self.coordinate()?;
            if !self.scanner.next_is(goes_on)? {
                let cause = "this x has no y: a line has two numbers for each board";
                return Err(self.scanner.error(place, cause));
            }
            let (y, y_place) = self.coordinate()?;
            discs.push(Disc { x, y });
            self.places.push(place);
            digits += place.length + y_place.length;
            if discs.len() > Position::MAX_BOARDS {
                let cause = super::Error::BoardCount.to_string();
                return Err(self.scanner.error(place, cause));
            }
            if digits > MAX_LINE_DIGITS {
                let cause = "this line is past the limit of 20,000,000 digits";
                return Err(self.scanner.error(place, cause));
            }
            let is_last = self.read + 1 == self.announced && self.boards == Some(discs.len());
            let is_more = |word: &Word| goes_on(word) && (!is_last || word.is_numeric());
            if !self.scanner.next_is(is_more)? {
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
        let cause = self.wrong_count(&format!("{} found", self.read));
        match (self.scanner.trailer(self.grammar)?, &self.count) {
            (Trailer::Prose, Some(count)) => Err(count.because(cause)),
            _ => Err(stray),
        }
    }

    #[inline(always)]
    fn coordinate(&mut self) -> Result<(Natural, Place), Error> {
        if let Some(&Word {
            value: Some(value),
            gap,
            place,
            ..
        }) = self.scanner.peek()?
            && !matches!(gap, Gap::Tabs | Gap::EmptyCell)
        {
            self.scanner.advance();
            return Ok((u64::from(value).into(), place));
        }
        self.any_coordinate()
    }

    #[inline(never)]
    fn any_coordinate(&mut self) -> Result<(Natural, Place), Error> {
        let next = self.scanner.peek()?.map(|word| (word.gap, word.place));
        if let Some((Gap::Tabs, place)) = next {
            let cause =
                "the tabs before this are read as one gap, but they could hold an empty cell";
            self.scanner.doubt(place, cause)?;
        }
        let (number, hint) = (self.read + 1, self.hint());
        self.scanner.take(|word| {
            let word =
                word.ok_or_else(|| format!("the input ends inside position {number}{hint}"))?;
            if word.gap == Gap::EmptyCell {
                let cause = "a number is missing between the two separators before this one";
                return Err(cause.into());
            }
            let digits = word
                .digits()
                .ok_or_else(|| word.not_a_number("a coordinate"))?;
            Natural::from_str(&digits).map_err(|error| error.to_string())
        })
    }

    /// Where a board of the last position stands, from 0, or else where the position ends.
    fn place_of(&self, board: usize) -> Place {
        let place = self.places.get(board).copied();
        place.unwrap_or(self.scanner.last_place())
    }

    fn unequal_line(&self, place: Place, boards: usize, usual: usize) -> Error {
        let noun = if boards == 1 { "board" } else { "boards" };
        let cause = format!("{boards} {noun} here, {usual} on the other lines");
        self.scanner.error(place, cause)
    }

    fn wrong_count(&self, instead: &str) -> String {
        let (count, hint) = (self.announced, self.hint());
        let noun = if count == 1 { "position" } else { "positions" };
        format!("{count} {noun} announced, {instead}{hint}")
    }

    fn hint(&self) -> &'static str {
        match self.layout {
            Layout::Flowing => {
                " (the first number is taken as the count; as it shares its line, a position is ten boards)"
            }
            _ => "",
        }
    }
}

impl Position {
    /// Reads one position from text in any layout that [`Positions`] takes, with no count and with
    /// line breaks anywhere. The warnings are as [`Positions::warnings`].
    pub fn read(input: impl Read) -> Result<(Self, Vec<Error>), Error> {
        let mut reader = Positions::new(input);
        let head = reader.scanner.head()?;
        reader.scanner.skip_to(&head, 0, GRAMMAR)?;
        doubts::marks_in_numbers(&mut reader.scanner, &Rows::unbroken(&head))?;
        // With no layout chosen, the whole input is one line.
        let discs = reader.read_line()?;
        reader.scanner.doubt_stray_mark()?;
        let position = Self::new(discs).map_err(|complaint| reader.locate(&complaint))?;
        Ok((position, reader.scanner.warnings))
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
