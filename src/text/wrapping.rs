//! Tells data from the headings and remarks that are copied along with it.
//!
//! Only prose is ever skipped. A line that is mostly data is read as data, so a damaged input
//! gives an error and never loses a case silently.

use std::io::Read;

use super::{Error, Place, Scanner, Word};

/// The most words before the data, and after it.
const MAX_WRAPPING: usize = 10_000;
/// This many words of data in a row are not part of a sentence.
const RUN: usize = 3;
/// The largest count of cases or moves.
const MAX_COUNT: u64 = 1_000_000_000;

/// What a format's data looks like.
#[derive(Clone, Copy)]
pub(crate) struct Grammar {
    /// Whether a word is typical of this format.
    pub is_typical: fn(&Word) -> bool,
    /// Whether an input in this format surely starts with these words.
    pub opens: fn(&[Word]) -> bool,
}

/// Where the data starts, among the first words.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Opening {
    pub start: usize,
    /// The format's own opening is there. If not, this is the best place to report the fault.
    pub sure: bool,
}

impl Grammar {
    pub fn is_data(&self, word: &Word) -> bool {
        word.is_numeric() || (self.is_typical)(word)
    }

    /// Whether `words` are a count of zero and nothing but prose.
    pub fn is_zero_count(words: &[Word]) -> bool {
        matches!(words, [count, rest @ ..] if count.starts_line
            && count.number() == Some(0)
            && rest.first().is_none_or(|next| next.starts_line)
            && !rest.iter().any(|word| word.starts_line && word.is_numeric()))
    }

    pub fn opening(&self, head: &[Word]) -> Option<Opening> {
        let is_prose = |at: usize| !self.is_data(&head[at]);
        let (mut run, mut pictures) = (0, 0);
        for (start, word) in head.iter().enumerate() {
            // Within a line, data follows prose or a heading's own number: `Sample 1 4 6B 19B`.
            let may_start = word.starts_line
                || is_prose(start - 1)
                || !head[start - 1].starts_line && is_prose(start - 2);
            if may_start && (self.opens)(&head[start..]) {
                return Some(Opening { start, sure: true });
            }
            if word.starts_line && self.is_data_line(&head[start..]) {
                return Some(Opening { start, sure: false });
            }
            // Data behind bullets or line numbers does not start its lines, yet it is no heading.
            let is_typical = (self.is_typical)(word);
            run = if is_typical { run + 1 } else { 0 };
            pictures += usize::from(is_typical && !word.is_numeric());
            if run == 2 * RUN || pictures == 4 * RUN {
                break;
            }
        }
        let run = head
            .windows(RUN)
            .position(|run| run.iter().all(|word| self.is_data(word)));
        run.map(|start| Opening { start, sure: false })
    }

    fn is_data_line(&self, words: &[Word]) -> bool {
        let rest = words[1..].iter().take_while(|word| !word.starts_line);
        let lead: isize = rest
            .map(|word| if self.is_data(word) { 1 } else { -1 })
            .sum();
        // A lone ellipsis is as likely to be prose.
        self.is_data(&words[0]) && lead >= 0 && (lead > 0 || words[0].is_numeric())
    }
}

impl<R: Read> Scanner<R> {
    /// The words in which to look for an [`Opening`]. An input with none is an error.
    pub fn first_words(&mut self) -> Result<Vec<Word>, Error> {
        // Nearly every input shows its data at once, and a short look keeps start-up fast.
        let mut head = self.head(MAX_WRAPPING / 16)?;
        if head.len() == MAX_WRAPPING / 16 && !head[0].is_numeric() {
            head = self.head(MAX_WRAPPING)?;
        }
        match head.is_empty() {
            true => Err(Error::new(1, 1, "the input is empty")),
            false => Ok(head),
        }
    }

    /// Moves to the first word of data.
    pub fn skip_heading(&mut self, grammar: Grammar) -> Result<(), Error> {
        // If the first few words are data, there is no heading to look through.
        let glance = self.head(16)?;
        if !glance.is_empty() && grammar.is_data_line(&glance) {
            return Ok(());
        }
        let head = self.first_words()?;
        let start = grammar.opening(&head).map_or(0, |opening| opening.start);
        self.rewind(&head[start]);
        Ok(())
    }

    /// Reads the count that opens an input, such as of "moves". The error that comes with it is
    /// for [`Error::because`], should the count prove wrong.
    pub fn count(&mut self, things: &str) -> Result<(u64, Error), Error> {
        let what = format!("the number of {things}");
        let count = match self.peek()? {
            Some(word) => word.number().ok_or_else(|| word.not_a_number(&what)),
            None => Err(format!("{what} is missing")),
        };
        let count = count.map_err(|cause| self.error_here(cause))?;
        if count > MAX_COUNT {
            return Err(self.error_here(format!("{what} is past the limit of 1,000,000,000")));
        }
        self.advance();
        let at_count = self.error_here("");
        if self
            .peek()?
            .is_some_and(|next| next.may_be_thousands() && next.text.starts_with('0'))
        {
            return Err(
                at_count.because(format!("write {what} with no mark between its thousands"))
            );
        }
        Ok((count, at_count))
    }

    /// Reads to the end, past any prose. If more data comes first, gives its place.
    pub fn skip_trailer(&mut self, grammar: Grammar) -> Result<Option<Place>, Error> {
        let (mut run, mut run_start, mut on_last_line) = (0, Place::default(), true);
        for seen in 0..=MAX_WRAPPING {
            let Some(word) = self.peek()? else {
                return Ok(None);
            };
            on_last_line &= !word.starts_line;
            run = if grammar.is_data(word) { run + 1 } else { 0 };
            // The first of a run may be a heading's number, so prefer the one that starts a line.
            if run == 1 || run == 2 && word.starts_line {
                run_start = word.place;
            }
            if run == RUN || run == 2 && on_last_line || seen == 0 && word.is_numeric() {
                return Ok(Some(run_start));
            }
            self.advance();
        }
        Err(self.error_here("the text after the data goes on past the limit of 10,000 words"))
    }
}
