//! A whole input as text, for the forms that keep their commas, brackets and letter case.

use std::io::Read;
use std::ops::Range;

use super::Error;
use super::glyph::{Glyph, glyph_at};
use super::source::Source;

/// Finding a place costs a pass over the text, and nobody reads more.
const MOST_WARNINGS: usize = 20;

/// The text that the scanner sees in `bytes`, so that it reads both alike.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let mut source = Vec::with_capacity(bytes.len());
    Source::new(bytes)
        .read_to_end(&mut source)
        .expect("the bytes are in memory");
    let (mut text, mut rest) = (String::with_capacity(source.len()), &source[..]);
    while !rest.is_empty() {
        let (glyph, length, _) = glyph_at(rest);
        match (glyph, str::from_utf8(&rest[..length])) {
            (Glyph::Invisible, _) => {}
            (Glyph::LineEnd, _) => text.push('\n'),
            (Glyph::Ellipsis, _) => text.push('…'),
            (Glyph::Letter('-'), Ok(wide)) if wide.contains(' ') => text.push('-'),
            (_, Ok(typed)) => text.push_str(typed),
            (Glyph::Letter(letter) | Glyph::Margin(letter), Err(_)) => text.push(letter),
            (Glyph::Quote, Err(_)) => text.push('\''),
            (_, Err(_)) => text.push('\u{a0}'),
        }
        rest = &rest[length..];
    }
    text
}

/// A word without the quotes or angle brackets around it, and with ASCII dashes.
pub(crate) fn unwrapped(word: &str) -> String {
    let is_quote =
        |mark: char| glyph_at(mark.encode_utf8(&mut [0; 4]).as_bytes()).0 == Glyph::Quote;
    word.trim_matches(|mark| matches!(mark, '<' | '>') || is_quote(mark))
        .replace(['–', '—', '−'], "-")
}

/// A choice that could change the answer, and a word of the text that shows where.
pub(crate) struct Doubt {
    word: String,
    pub cause: String,
}

impl Doubt {
    pub fn new(word: &str, cause: impl Into<String>) -> Self {
        Self {
            word: word.to_owned(),
            cause: cause.into(),
        }
    }
}

/// A text, and the doubts that reading it has raised. Places are byte offsets.
pub(crate) struct Whole {
    pub text: String,
    pub warnings: Vec<Error>,
}

impl Whole {
    pub fn new(text: String) -> Self {
        Self {
            text,
            warnings: Vec::new(),
        }
    }

    /// A fault in the word that starts at `at`.
    pub fn error(&self, at: usize, cause: impl Into<String>) -> Error {
        let (before, rest) = self.text.split_at(at);
        let line = before.split('\n').count();
        let before = before.rsplit('\n').next().unwrap_or_default();
        let rest = rest.lines().next().unwrap_or_default();
        let (word, after) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        Error::new(line as u64, before.chars().count() as u64 + 1, cause)
            .showing(before, word, after)
    }

    /// Warns of each doubt about a part of the text, once for each cause.
    pub fn doubt(&mut self, part: Range<usize>, doubts: impl IntoIterator<Item = Doubt>) {
        for Doubt { word, cause } in doubts {
            let is_new = self.warnings.iter().all(|old| old.cause() != cause);
            if is_new && self.warnings.len() < MOST_WARNINGS {
                let at = part.start + self.text[part.clone()].rfind(&word).unwrap_or(0);
                self.warnings.push(self.error(at, cause));
            }
        }
    }
}
