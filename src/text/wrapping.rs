//! Reads past the headings and remarks that are copied along with the data, and reports any of
//! them that could be a case.

use std::io::Read;

use super::grammar::{RUN, Skipped};
use super::scanner::MAX_WRAPPING;
use super::{Error, Grammar, Place, Scanner, Word, stands_apart};

/// The largest count of cases or moves.
const MAX_COUNT: u64 = 1_000_000_000;

/// What the text after the data holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trailer {
    Prose,
    /// A case, or a remark that looks like one.
    Doubtful(Place),
    Data(Place),
}

impl<R: Read> Scanner<R> {
    /// Moves to the first word of data.
    pub fn skip_heading(&mut self, grammar: Grammar) -> Result<(), Error> {
        let head = self.head()?;
        let start = grammar.opening(&head).map_or(0, |opening| opening.start);
        self.skip_to(&head, start, grammar)
    }

    /// Moves to `head[start]`, the first word of data.
    pub fn skip_to(&mut self, head: &[Word], start: usize, grammar: Grammar) -> Result<(), Error> {
        let (heading, data) = head.split_at(start);
        if let Some(at) = (start..head.len().min(start + 2))
            .find(|&at| head[at].starts_line && grammar.is_numbered(&head[at..]))
        {
            let cause = "the lines are numbered: take the number off the start of each";
            return Err(self.error(head[at].place, cause));
        }
        let mut skipped = Skipped::default();
        // A count that shares its line could also be the end of a case.
        for word in &head[..start + usize::from(!stands_apart(head, start))] {
            skipped.see(word, &grammar);
        }
        // In `2 / 1 / 3 5` the 2 may be the count, and the 1 what is left of a case.
        let rival = heading.last().filter(|word| {
            let one_more = data[0].number().map(|count| count.saturating_add(1));
            word.starts_line && one_more.is_some() && word.number() == one_more
        });
        if let Some(place) = skipped.suspect {
            self.doubt_skipping(place, grammar)?;
        } else if let Some(rival) = rival {
            let cause = "this is skipped as a heading, but it could be the count";
            self.doubt(rival.place, cause)?;
        }
        for _ in heading {
            self.peek()?;
            self.advance();
        }
        self.marks.in_data = true;
        Ok(())
    }

    /// Reads the count that opens an input, such as of "moves". The error that comes with it is
    /// for [`Error::because`], should the count prove wrong.
    pub fn count(&mut self, things: &str) -> Result<(u64, Error), Error> {
        let what = format!("the number of {things}");
        let (count, _) = self.take(|word| {
            let word = word.ok_or_else(|| format!("{what} is missing"))?;
            match word.number().ok_or_else(|| word.not_a_number(&what))? {
                count @ ..=MAX_COUNT => Ok(count),
                _ => Err(format!("{what} is past the limit of 1,000,000,000")),
            }
        })?;
        let at_count = self.error_here(format!("write {what} with no mark between its thousands"));
        if self.next_is(Word::is_surely_thousands)? {
            return Err(at_count);
        }
        Ok((count, at_count))
    }

    /// Reads to the end of the input, or to what is plainly more data.
    pub fn trailer(&mut self, grammar: Grammar) -> Result<Trailer, Error> {
        let (mut run, mut run_start, mut on_last_line) = (0, Place::default(), true);
        let mut skipped = Skipped::default();
        for seen in 0..=MAX_WRAPPING {
            let Some(word) = self.peek()? else {
                return Ok(skipped.suspect.map_or(Trailer::Prose, Trailer::Doubtful));
            };
            skipped.see(word, &grammar);
            on_last_line &= !word.starts_line;
            run = if grammar.is_data(word) { run + 1 } else { 0 };
            // The first of a run may be a heading's number, so prefer the one that starts a line.
            if run == 1 || run == 2 && word.starts_line {
                run_start = word.place;
            }
            if run == RUN || run == 2 && on_last_line || seen == 0 && word.is_numeric() {
                return Ok(Trailer::Data(run_start));
            }
            self.marks.in_data = false;
            self.advance();
        }
        Err(self.error_here("the text after the data goes on past the limit of 10,000 words"))
    }

    /// Reads what follows the data. If that is plainly more data, `surplus` is the error's cause.
    pub fn finish(&mut self, grammar: Grammar, surplus: &str) -> Result<(), Error> {
        match self.trailer(grammar)? {
            Trailer::Prose => {}
            Trailer::Doubtful(place) => self.doubt_skipping(place, grammar)?,
            Trailer::Data(place) => return Err(self.error(place, surplus)),
        }
        self.doubt_stray_mark()
    }

    fn doubt_skipping(&mut self, place: Place, grammar: Grammar) -> Result<(), Error> {
        let case = grammar.case;
        let cause = format!("this is skipped as a remark, but it could be {case}");
        self.doubt(place, cause)
    }
}
