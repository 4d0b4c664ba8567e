//! The contest format: the number of moves, then two places for each.

use std::io::Read;

use super::{Block, Move, Tower};
use crate::text::{Error, Grammar, Place, Scanner, Word};

pub(crate) const GRAMMAR: Grammar = Grammar {
    is_typical: is_place,
    opens: |words| {
        let is_count = words[0].is_numeric() && !is_place(&words[0]);
        is_count && words.get(1).is_some_and(|first| is_slot(&first.text))
            || Grammar::is_zero_count(words)
    },
    group: 2,
    parts: |word| {
        let pieces = word.text.split(|mark: char| !mark.is_ascii_alphanumeric());
        pieces.filter(|piece| is_slot(piece)).count()
    },
    least: 2,
    // As in `take 1B out and put it down on 19B`.
    spread: 8,
    part_names: &[],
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
        if scanner.next_is(is_place)? {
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
        let Some(from_starts_line) = self.scanner.peek()?.map(|word| word.starts_line) else {
            let cause = format!("the number of moves is {count}, but the input ends after {read}");
            return Err(self.at_count.because(cause));
        };
        self.read += 1;
        let (from, from_place) = self.block()?;
        if let Some(to_starts_line) = self.scanner.peek()?.map(|word| word.starts_line) {
            let (to, to_place) = self.block()?;
            // One place on a line and several on the next is a gap, not a wrapped line.
            let goes_on = |word: &Word| !word.starts_line && is_place(word);
            if !(from_starts_line && to_starts_line && self.scanner.next_is(goes_on)?) {
                return Ok(Some((Move { from, to }, [from_place, to_place])));
            }
        }
        let cause = format!(
            "move {} takes {from} but does not say where it goes",
            self.read
        );
        Err(self.scanner.error(from_place, cause))
    }

    fn block(&mut self) -> Result<(Block, Place), Error> {
        self.scanner.take(|word| {
            let word = word.ok_or("a place is missing")?;
            match word.text.parse::<Block>() {
                Ok(block) if block.slot() < self.width => Ok(block),
                _ => Err(why_not_a_block(word, self.width)),
            }
        })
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
