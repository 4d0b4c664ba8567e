//! Splits a stream of any length into words, in bounded memory.

mod splitting;

use std::io::Read;
use std::sync::Arc;

use super::glyph::{self, Glyph};
use super::marks::Marks;
use super::source::Source;
use super::{Error, Place, Word};

/// The most words before the data, and after it.
pub(super) const MAX_WRAPPING: usize = 10_000;
/// Bytes kept behind the cursor, so that an error can still show an earlier line.
const HISTORY: usize = 1 << 12;
/// Reads grow from the first size to the second, so that a small input touches little memory.
const READ_SIZES: (u64, u64) = (1 << 13, 1 << 16);

/// A stream of [`Word`]s. [`peek`](Self::peek) shows the next and [`advance`](Self::advance) drops it.
pub(crate) struct Scanner<R> {
    source: Source<R>,
    buffer: Vec<u8>,
    /// The offset in the input of `buffer[0]`.
    base: u64,
    /// The next byte to scan, in `buffer`, and its place.
    cursor: usize,
    line: u64,
    column: u64,
    at_line_start: bool,
    /// The last word scanned, and whether it is still to be consumed.
    word: Word,
    peeked: bool,
    /// The word before it.
    previous: Place,
    /// The first words, once [`head`](Self::head) has them. Until then no byte is dropped.
    head: Option<Arc<[Word]>>,
    ended: bool,
    pub(super) marks: Marks,
    /// Makes every warning an error.
    pub is_strict: bool,
    pub warnings: Vec<Error>,
}

impl<R: Read> Scanner<R> {
    pub fn new(reader: R) -> Self {
        let start = Place {
            line: 1,
            column: 1,
            ..Place::default()
        };
        Self {
            source: Source::new(reader),
            buffer: Vec::new(),
            base: 0,
            cursor: 0,
            line: 1,
            column: 1,
            at_line_start: true,
            word: Word {
                place: start,
                ..Word::default()
            },
            peeked: false,
            previous: start,
            head: None,
            ended: false,
            marks: Marks::default(),
            is_strict: false,
            warnings: Vec::new(),
        }
    }

    /// The next word, or `None` at the end of the input.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<&Word>, Error> {
        if !self.peeked {
            self.previous = self.word.place;
            self.peeked = self.scan_plain() || self.scan()?;
        }
        Ok(self.peeked.then_some(&self.word))
    }

    /// Consumes the word that `peek` showed.
    #[inline]
    pub fn advance(&mut self) {
        self.peeked = false;
    }

    /// Whether there is a next word, and it passes `test`.
    #[inline]
    pub fn next_is(&mut self, test: impl FnOnce(&Word) -> bool) -> Result<bool, Error> {
        Ok(self.peek()?.is_some_and(test))
    }

    /// Consumes the next word as a value. `read` gives that, or the cause of an error there.
    #[inline]
    pub fn take<T>(
        &mut self,
        read: impl FnOnce(Option<&Word>) -> Result<T, String>,
    ) -> Result<(T, Place), Error> {
        let value = read(self.peek()?).map_err(|cause| self.error_here(cause))?;
        self.advance();
        Ok((value, self.word.place))
    }

    /// The word that `peek` showed, in the letter case that it was typed in.
    pub fn spelling(&self) -> String {
        let start = (self.word.place.offset - self.base) as usize;
        let typed = to_text(&self.buffer[start..start + self.word.place.length]);
        let typed = typed.get(..self.word.text.len()).unwrap_or_default();
        match typed.eq_ignore_ascii_case(&self.word.text) {
            true => typed.to_owned(),
            false => self.word.text.clone(),
        }
    }

    /// The place of the last word consumed, which is where to report a missing one.
    pub fn last_place(&self) -> Place {
        if self.peeked {
            self.previous
        } else {
            self.word.place
        }
    }

    /// An error at a word, showing its line if that is still in memory.
    #[cold]
    pub fn error(&self, place: Place, cause: impl Into<String>) -> Error {
        let error = Error::new(place.line, place.column, cause);
        let Some(start) = place.offset.checked_sub(self.base) else {
            return error;
        };
        let (before, rest) = self.buffer.split_at(start as usize);
        let (fault, after) = rest.split_at(place.length.min(rest.len()));
        let on_line = |byte: &&u8| !matches!(byte, b'\n' | b'\r');
        let back = before.iter().rev().take(glyph::LONGEST).take_while(on_line);
        let ahead = after.iter().take(glyph::LONGEST).take_while(on_line);
        error.showing(
            &to_text(&before[before.len() - back.count()..]),
            &to_text(&fault[..fault.len().min(2 * glyph::LONGEST)]),
            &to_text(&after[..ahead.count()]),
        )
    }

    /// An error at the word that `peek` showed, or at the last word if the input has ended.
    #[cold]
    pub fn error_here(&self, cause: impl Into<String>) -> Error {
        self.error(self.word.place, cause)
    }

    /// Warns of a choice that could change the answer, once for each cause.
    #[cold]
    pub fn doubt(&mut self, place: Place, cause: impl Into<String>) -> Result<(), Error> {
        let doubt = self.error(place, cause);
        if self.is_strict {
            return Err(doubt);
        }
        if !self.warnings.iter().any(|old| old.cause() == doubt.cause()) {
            self.warnings.push(doubt);
        }
        Ok(())
    }

    /// Call at the end of the input.
    pub fn doubt_stray_mark(&mut self) -> Result<(), Error> {
        let cause = "this mark has no partner; it is skipped, but it could be a mistyped digit";
        self.see(Glyph::Space, 0);
        let stray = self.marks.stray();
        stray.map_or(Ok(()), |place| self.doubt(place, cause))
    }

    /// The first words of the input, which must be asked for before any is consumed. An input
    /// with none is an error.
    pub fn head(&mut self) -> Result<Arc<[Word]>, Error> {
        const MAX_BYTES: u64 = 1 << 19;
        if let Some(head) = &self.head {
            return Ok(head.clone());
        }
        let mut words: Vec<Word> = Vec::new();
        while let Some(word) = self.peek()? {
            words.push(word.clone());
            self.advance();
            // Nearly every input shows its data at once, and a short look keeps start-up fast.
            let has_seen_data =
                words.len() == MAX_WRAPPING / 16 && words[..2].iter().all(Word::is_numeric);
            if has_seen_data || words.len() == MAX_WRAPPING || self.offset() > MAX_BYTES {
                break;
            }
        }
        if words.is_empty() {
            return Err(Error::new(1, 1, "the input is empty"));
        }
        (self.cursor, self.line, self.column) = (0, 1, 1);
        (self.at_line_start, self.marks) = (true, Marks::default());
        self.word.place = words[0].place;
        Ok(self.head.insert(words.into()).clone())
    }

    /// Lends the rest of the input to a faster reader, if the next word opens a line. That reader
    /// gets the bytes read so far and the source of the others. It leaves in their stead the bytes
    /// it read but did not use, and returns how many whole lines it used.
    pub fn lend(
        &mut self,
        reader: impl FnOnce(&mut Vec<u8>, &mut Source<R>) -> u64,
    ) -> Result<(), Error> {
        let next = self.peek()?.map(|word| word.place);
        let Some(place @ Place { column: 1, .. }) = next else {
            return Ok(());
        };
        self.buffer.drain(..(place.offset - self.base) as usize);
        let lines = reader(&mut self.buffer, &mut self.source);
        // Offsets only order places, so one gap stands for however much was used.
        self.base = place.offset + 1;
        (self.cursor, self.line, self.column) = (0, place.line + lines, 1);
        self.word.place = Place {
            line: self.line - 1,
            ..self.previous
        };
        (self.at_line_start, self.peeked) = (true, false);
        Ok(())
    }

    #[cold]
    fn fill(&mut self) -> Result<(), Error> {
        if self.head.is_some() {
            let word_start = self.word.place.offset.saturating_sub(self.base) as usize;
            let spent = word_start.min(self.cursor).saturating_sub(HISTORY);
            self.buffer.drain(..spent);
            self.base += spent as u64;
            self.cursor -= spent;
        }
        let filled = self.buffer.len();
        let size = self.base.clamp(READ_SIZES.0, READ_SIZES.1);
        self.buffer.resize(filled + size as usize, 0);
        let outcome = self.source.read(&mut self.buffer[filled..]);
        self.buffer
            .truncate(filled + outcome.as_ref().map_or(0, |&got| got));
        let failed = |error| Error::new(self.line, self.column, format!("cannot read on: {error}"));
        self.ended = outcome.map_err(failed)? == 0;
        Ok(())
    }

    fn see(&mut self, glyph: Glyph, length: usize) {
        let place = self.here();
        self.marks.see(glyph, Place { length, ..place });
    }

    fn offset(&self) -> u64 {
        self.base + self.cursor as u64
    }

    fn here(&self) -> Place {
        Place {
            line: self.line,
            column: self.column,
            offset: self.offset(),
            length: 0,
        }
    }
}

fn to_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\0', "")
}
