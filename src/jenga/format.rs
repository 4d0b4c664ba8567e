//! The contest format: the number of moves, then two places for each.

use std::io::Read;

use super::{Block, Move, Tower};
use crate::text::{Error, Grammar, Place, Scanner, Word};

pub(crate) const GRAMMAR: Grammar = Grammar {
    is_typical: is_place,
    opens: |words| match words {
        [count, first, ..] if count.is_numeric() && !is_place(count) && is_slot(&first.text) => {
            true
        }
        _ => Grammar::is_zero_count(words),
    },
    parts: |word| {
        let pieces = word.text.split(|mark: char| !mark.is_ascii_alphanumeric());
        pieces.filter(|piece| is_slot(piece)).count()
    },
    least: 2,
    // As in `take 1B out and put it down on 19B`.
    spread: 8,
    case: "a move",
};

/// Whether a word is digits and one letter, in range or not.
fn is_place(word: &Word) -> bool {
    matches!(word.text.as_bytes(), [digits @ .., letter]
        if letter.is_ascii_alphabetic() && !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
}

/// Whether some tower has this place, which a page's `16M` or `2s` is not.
fn is_slot(text: &str) -> bool {
    text.parse::<Block>()
        .is_ok_and(|block| block.slot() < Tower::MAX_WIDTH)
}

/// Reads the moves of a game one at a time, without playing them.
pub(crate) struct Moves<R> {
    pub(crate) scanner: Scanner<R>,
    width: u8,
    count: u64,
    at_count: Error,
    read: u64,
}

impl<R: Read> Moves<R> {
    pub(crate) fn new(mut scanner: Scanner<R>, width: u8) -> Result<Self, Error> {
        scanner.skip_heading(GRAMMAR)?;
        if scanner.peek()?.is_some_and(is_place) {
            return Err(scanner.error_here("the number of moves must come before the first move"));
        }
        let (count, at_count) = scanner.count("moves")?;
        Ok(Self {
            scanner,
            width,
            count,
            at_count,
            read: 0,
        })
    }

    /// The next move and where its halves are written, or `None` once the input has ended well.
    pub(crate) fn next_move(&mut self) -> Result<Option<(Move, [Place; 2])>, Error> {
        let (count, read) = (self.count, self.read);
        if read == count {
            let cause = format!("the number of moves is {count}, yet more follow");
            self.scanner.finish(GRAMMAR, &cause)?;
            return Ok(None);
        }
        let Some((from, from_place, from_starts_line)) = self.block()? else {
            return Err(self.at_count.because(format!(
                "the number of moves is {count}, but the input ends after {read}"
            )));
        };
        self.read += 1;
        match self.block()? {
            // One place on a line and several on the next is a gap, not a wrapped line.
            Some((to, to_place, to_starts_line))
                if !(from_starts_line && to_starts_line && self.line_goes_on()?) =>
            {
                Ok(Some((Move { from, to }, [from_place, to_place])))
            }
            _ => Err(self.scanner.error(
                from_place,
                format!(
                    "move {} takes {from} but does not say where it goes",
                    self.read
                ),
            )),
        }
    }

    fn line_goes_on(&mut self) -> Result<bool, Error> {
        Ok(self
            .scanner
            .peek()?
            .is_some_and(|word| !word.starts_line && is_place(word)))
    }

    /// The next word as a block, with its place and whether it starts a line.
    fn block(&mut self) -> Result<Option<(Block, Place, bool)>, Error> {
        let Some(word) = self.scanner.peek()? else {
            return Ok(None);
        };
        let read = match word.text.parse::<Block>() {
            Ok(block) if block.slot() < self.width => {
                Ok(Some((block, word.place, word.starts_line)))
            }
            _ => Err(why_not_a_block(word, self.width)),
        };
        self.scanner.advance();
        read.map_err(|cause| self.scanner.error_here(cause))
    }
}

#[cold]
fn why_not_a_block(word: &Word, width: u8) -> String {
    let last = char::from(b'A' + width - 1);
    if !is_place(word) {
        format!("expected a level and a letter from A to {last}, such as 17A, not {word}")
    } else if word.text.ends_with(|letter| letter > last) {
        format!("there is no slot {word}: the letters go from A to {last}")
    } else if word.text.trim_start_matches('0').len() == 1 {
        "there is no level 0: the bottom level is 1".to_owned()
    } else {
        "this level is past the limit of 2^64 - 1".to_owned()
    }
}
