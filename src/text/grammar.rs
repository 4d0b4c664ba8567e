//! What a format's data looks like, and so where it starts among headings and remarks.

use super::{Place, Word, lines, stands_apart};

/// This many words of data in a row are not part of a sentence.
pub(super) const RUN: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Grammar {
    /// Whether a word is typical of this format.
    pub is_typical: fn(&Word) -> bool,
    /// Whether an input in this format surely starts with these words.
    pub opens: fn(&[Word]) -> bool,
    /// A line of numbers holds a multiple of this many.
    pub group: usize,
    /// How many parts of a case a word holds, whatever else is stuck to it.
    pub parts: fn(&Word) -> usize,
    /// Skipped text is reported if it has this many parts, at most `spread` words apart.
    pub least: usize,
    pub spread: usize,
    /// Words that name a part, and so do not count as a distance between two.
    pub part_names: &'static [&'static str],
    /// What such text could be, such as "a move".
    pub case: &'static str,
}

/// Where the data starts, among the first words.
#[derive(Clone, Copy)]
pub(crate) struct Opening {
    pub start: usize,
    /// The format's own opening is there.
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

    /// Where the data starts. It is the first word that starts one of these:
    ///
    /// - numbered lines, which the reader refuses;
    /// - the format's own opening, which alone is sure;
    /// - a line of data, so that a damaged case is an error and never a heading.
    ///
    /// With none of them, it is the first run of data, or else the first number on a line.
    pub fn opening(&self, head: &[Word]) -> Option<Opening> {
        let is_prose = |at: usize| !self.is_data(&head[at]);
        let mut skipped = Skipped::default();
        for (start, word) in head.iter().enumerate() {
            if word.starts_line && self.is_numbered(&head[start..]) {
                return Some(Opening { start, sure: false });
            }
            // Within a line, data follows prose or a heading's own number: `Sample 1 4 6B 19B`.
            let may_start = word.starts_line
                || is_prose(start - 1)
                || !head[start - 1].starts_line && is_prose(start - 2);
            if may_start && (self.opens)(&head[start..]) {
                return Some(Opening { start, sure: true });
            }
            if word.starts_line && self.is_data_line(&head[start..]) {
                return Some(guess(head, start));
            }
            // Data behind a prefix such as `//` does not start its lines, yet it is no heading.
            if skipped.see(word, self) >= 2 * RUN {
                break;
            }
        }
        let is_run = |run: &[Word]| run.iter().all(|word| self.is_data(word));
        let is_number = |word: &Word| word.starts_line && word.is_numeric();
        let start = head.windows(RUN).position(is_run);
        Some(guess(head, start.or(head.iter().position(is_number))?))
    }

    /// Whether the first line is mostly data. One word alone may be a page's score or an ellipsis.
    fn is_data_line(&self, words: &[Word]) -> bool {
        let line = lines(words).next().unwrap_or_default();
        let data = line.iter().filter(|word| self.is_data(word)).count();
        self.is_data(&line[0]) && data >= 2 && 2 * data > line.len()
    }

    /// Whether the lines start with 1, 2, 3 or 0, 1, 2, and some later one is whole without that.
    pub(super) fn is_numbered(&self, words: &[Word]) -> bool {
        let label = |line: &[Word]| line[0].text.trim_end_matches(['.', ':']).parse().ok();
        let Some(first @ (0 | 1_usize)) = label(words) else {
            return false;
        };
        let mut rests = lines(words)
            .zip(first..)
            .map_while(|(line, number)| (label(line) == Some(number)).then(|| &line[1..]));
        let is_whole = |rest: &[Word]| match rest.iter().filter(|word| word.is_numeric()).count() {
            0 => !rest.is_empty() && rest.iter().all(self.is_typical),
            numbers => numbers == rest.len() && numbers.is_multiple_of(self.group),
        };
        rests.next().is_some_and(|rest| !rest.is_empty()) && rests.any(is_whole)
    }
}

/// An opening at the data, or at what stands where its count would, even if that is mistyped.
fn guess(head: &[Word], start: usize) -> Opening {
    let is_count = |&at: &usize| {
        let is_like_number = head[at].is_numeric() || head[at].resembles_number();
        head[start].starts_line && stands_apart(head, at) && is_like_number
    };
    Opening {
        start: start.checked_sub(1).filter(is_count).unwrap_or(start),
        sure: false,
    }
}

/// Looks through skipped text for the first stretch that could be a case.
#[derive(Default)]
pub(super) struct Skipped {
    pub suspect: Option<Place>,
    /// The present stretch: its place, its parts, and the words since its last part.
    start: Place,
    parts: usize,
    since: usize,
}

impl Skipped {
    /// Gives the number of parts in the present stretch.
    pub fn see(&mut self, word: &Word, grammar: &Grammar) -> usize {
        let parts = (grammar.parts)(word);
        let is_name = grammar
            .part_names
            .contains(&word.text.trim_end_matches(':'));
        if parts == 0 && !is_name && word.text.contains(char::is_alphanumeric) {
            // Prose that starts a line parts two stretches more than other prose does.
            self.since += 1 + usize::from(word.starts_line);
        }
        if self.since > grammar.spread {
            self.parts = 0;
        }
        if parts > 0 {
            if self.parts == 0 {
                self.start = word.place;
            }
            (self.parts, self.since) = (self.parts + parts, 0);
        }
        if self.parts >= grammar.least {
            self.suspect.get_or_insert(self.start);
        }
        self.parts
    }
}
