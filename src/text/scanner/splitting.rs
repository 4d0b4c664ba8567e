//! Where one word ends and the next starts.

use std::io::Read;

use super::Scanner;
use crate::text::glyph::{self, Glyph};
use crate::text::{Error, Gap, Place};

/// The most characters in a word: the longest number that any game takes.
const MAX_WORD: usize = 100_000;
/// The most bytes in a row that hold no visible character.
const MAX_GAP: u64 = 1_000_000;

/// The bytes within which a plain word ends.
const PLAIN: usize = 16;

/// The length and the value of the one to seven digits that `letters` start with.
#[inline(always)]
fn short_number(letters: &[u8; PLAIN]) -> Option<(usize, u32)> {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    if !letters[0].is_ascii_digit() {
        return None;
    }
    let digits = u64::from_le_bytes(*letters.first_chunk()?) ^ (EACH * u64::from(b'0'));
    // Adding 118 sets the top bit of a byte above 9. A carry spoils only the bytes after that one.
    let others = (digits.wrapping_add(EACH * 118) | digits) & (EACH * 0x80);
    let length @ 1..8 = others.trailing_zeros() as usize / 8 else {
        return None;
    };
    // With zeros in front there are eight digits, which join into pairs, fours and one number.
    let digits = digits << (64 - 8 * length);
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    Some((length, fours as u32 * 10_000 + (fours >> 32) as u32))
}

impl<R: Read> Scanner<R> {
    /// The usual case: a short gap, a short word of plain characters, and a separator.
    #[inline]
    pub(super) fn scan_plain(&mut self) -> bool {
        let Some(window) = self.buffer[self.cursor..].first_chunk::<{ glyph::LONGEST }>() else {
            return false;
        };
        let (gap, kind, starts_line) = match window {
            [b' ', ..] => (1, Gap::Space, false),
            [b',', b' ', ..] => (2, Gap::Other, false),
            [b',', ..] => (1, self.marks.comma(), false),
            [b'\t', ..] => (1, Gap::Other, false),
            [b'\n', ..] => (1, Gap::Other, true),
            [b'\r', b'\n', ..] => (2, Gap::Other, true),
            _ => return false,
        };
        let letters: &[u8; PLAIN] = window[gap..].first_chunk().expect("the gap is short");
        let is_separator = |at: usize| matches!(letters[at], b' ' | b'\t' | b',' | b'\n' | b'\r');
        let number = short_number(letters).filter(|&(length, _)| is_separator(length));
        let length = match number {
            Some((length, _)) => length,
            None => (letters[..PLAIN - 1].iter())
                .take_while(|&&byte| glyph::is_plain(byte))
                .count(),
        };
        let is_bullet = letters[0] == b'-' && length == 1;
        if length == 0 || is_bullet || !is_separator(length) {
            return false;
        }
        self.line += u64::from(starts_line);
        let column = if starts_line {
            1
        } else {
            self.column + gap as u64
        };
        self.word.text.clear();
        // Lengths vary unpredictably, so it is faster to copy a few too many.
        for &byte in &letters[..length.max(3)] {
            self.word.text.push(char::from(byte & 0x7f));
        }
        self.word.text.truncate(length);
        self.word.value = number.map(|(_, value)| value);
        self.word.place = Place {
            line: self.line,
            column,
            offset: self.offset() + gap as u64,
            length,
        };
        self.word.starts_line = std::mem::take(&mut self.at_line_start) || starts_line;
        self.word.gap = kind;
        self.cursor += gap + length;
        self.column = column + length as u64;
        true
    }

    /// Scans any word. Returns false at the end of the input.
    pub(super) fn scan(&mut self) -> Result<bool, Error> {
        let gap_start = self.offset();
        let (mut kind, mut commas, mut tabs) = (None, 0, 0);
        loop {
            let Some((glyph, length, width)) = self.next_glyph(gap_start)? else {
                return Ok(false);
            };
            match glyph {
                Glyph::Letter('-') if self.at_line_start && self.is_blank_after(length) => {}
                Glyph::Letter(_) | Glyph::Ellipsis => break,
                Glyph::Margin(_) if !self.at_line_start => break,
                Glyph::LineEnd | Glyph::SoftBreak => self.at_line_start = true,
                Glyph::Comma | Glyph::Semicolon => commas += 1,
                Glyph::Tab => tabs += 1,
                _ => {}
            }
            kind = match (kind, glyph) {
                (_, Glyph::Invisible) => kind,
                (None, Glyph::Space) => Some(Gap::Space),
                (None, Glyph::ThinSpace) => Some(Gap::ThinSpace),
                (None, Glyph::Comma) => Some(self.marks.comma()),
                _ => Some(Gap::Other),
            };
            self.see(glyph, length);
            self.cursor += length;
            self.column += width as u64;
            if glyph == Glyph::LineEnd {
                (self.line, self.column) = (self.line + 1, 1);
            }
        }
        self.word.gap = match (commas, tabs) {
            _ if self.at_line_start => Gap::Other,
            (2.., _) => Gap::EmptyCell,
            (0, 2..) => Gap::Tabs,
            _ => kind.unwrap_or_default(),
        };
        self.scan_letters()?;
        Ok(true)
    }

    /// Whether a space follows the next glyph. That makes a dash a bullet.
    fn is_blank_after(&self, length: usize) -> bool {
        let mut rest = &self.buffer[self.cursor + length..];
        while let [0, after @ ..] = rest {
            rest = after;
        }
        let blanks = [Glyph::Space, Glyph::ThinSpace, Glyph::Tab];
        !rest.is_empty() && blanks.contains(&glyph::glyph_at(rest).0)
    }

    fn scan_letters(&mut self) -> Result<(), Error> {
        self.word.text.clear();
        self.word.value = None;
        self.word.place = self.here();
        self.word.starts_line = std::mem::take(&mut self.at_line_start);
        let (mut letters, mut quoted) = (0, false);
        let mut visible_end = self.offset();
        while let Some((glyph, length, width)) = self.next_glyph(visible_end)? {
            let glyph = if let Glyph::Margin(mark) = glyph {
                Glyph::Letter(mark)
            } else {
                glyph
            };
            self.see(glyph, length);
            match glyph {
                Glyph::Letter(_) | Glyph::Ellipsis if std::mem::take(&mut quoted) => {
                    self.word.text.push('\'');
                    continue;
                }
                Glyph::Letter(letter) => self.word.text.push(letter),
                Glyph::Ellipsis => self.word.text.push_str("..."),
                Glyph::Quote => quoted = true,
                Glyph::Invisible => {}
                _ => break,
            }
            self.cursor += length;
            self.column += width as u64;
            self.word.place.length += length;
            if matches!(glyph, Glyph::Letter(_) | Glyph::Ellipsis) {
                letters += 1;
                visible_end = self.offset();
            }
            if letters > MAX_WORD || self.word.place.length as u64 > MAX_GAP {
                return Err(
                    self.error_here("this word is longer than the limit of 100,000 characters")
                );
            }
            // A label such as `input:` may be followed by data with no space between.
            if glyph == Glyph::Letter(':') {
                break;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn next_glyph(&mut self, gap_start: u64) -> Result<Option<(Glyph, usize, usize)>, Error> {
        while self.buffer.len() - self.cursor < glyph::LONGEST && !self.ended {
            self.fill()?;
        }
        if self.offset() - gap_start > MAX_GAP {
            let cause = "blank space goes on past the limit of 1,000,000 bytes";
            return Err(Error::new(self.line, self.column, cause));
        }
        let rest = &self.buffer[self.cursor..];
        Ok((!rest.is_empty()).then(|| glyph::glyph_at(rest)))
    }
}
