//! One word of input and where it stands.

use std::borrow::Cow;
use std::fmt;

/// Where a word is in the decoded input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: u64,
    pub column: u64,
    pub(super) offset: u64,
    /// In bytes.
    pub length: usize,
}

/// What parts a word from the one before it on its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Gap {
    // One of these four alone can also stand inside a number: `1 618`, `1,618`, `1,0`.
    Space,
    ThinSpace,
    Comma,
    QuotedComma,
    /// Two commas or semicolons.
    EmptyCell,
    /// Two tabs, which may be an empty cell or only alignment.
    Tabs,
    #[default]
    Other,
}

/// A word in its plain form: upper case, with ASCII dashes and dots and no quotes around it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Word {
    pub text: String,
    pub place: Place,
    /// No other word comes before it on its line.
    pub starts_line: bool,
    pub gap: Gap,
    /// Its value, if the scanner came by that on the way. [`digits`](Self::digits) reads any number.
    pub value: Option<u32>,
}

pub(crate) fn lines(words: &[Word]) -> impl Iterator<Item = &[Word]> {
    words.chunk_by(|_, next| !next.starts_line)
}

/// Whether `words[at]` is the first on its line, or follows a label such as `input:`.
pub(crate) fn stands_apart(words: &[Word], at: usize) -> bool {
    words[at].starts_line || words[at - 1].is_label()
}

impl Word {
    /// The digits of a natural number of any size, which may be written as a float.
    #[inline]
    pub fn digits(&self) -> Option<Cow<'_, str>> {
        let text = self.text.strip_prefix('+').unwrap_or(&self.text);
        match is_digits(text) {
            true => Some(text.into()),
            false => digits_of_float(text).map(Cow::from),
        }
    }

    /// The value of a natural number, or `u64::MAX` for a larger one.
    pub fn number(&self) -> Option<u64> {
        let append = |value: u64, digit: u8| {
            value
                .saturating_mul(10)
                .saturating_add(u64::from(digit - b'0'))
        };
        Some(self.digits()?.bytes().fold(0, append))
    }

    /// Whether this can only be three more digits of the number before it, as in `1,000`.
    pub fn is_surely_thousands(&self) -> bool {
        matches!(self.gap, Gap::Comma | Gap::QuotedComma | Gap::ThinSpace)
            && self.text.len() == 3
            && self.text.starts_with('0')
            && is_digits(&self.text)
    }

    /// Whether this is digits and the letters that are typed or scanned for them, as in `l4`.
    pub fn resembles_number(&self) -> bool {
        let is_alike = |letter: char| letter.is_ascii_digit() || "ILO|".contains(letter);
        self.text.chars().all(is_alike)
    }

    /// Whether this ends in a colon, as `input:` does.
    pub fn is_label(&self) -> bool {
        self.text.ends_with(':')
    }

    /// Whether this was meant as a number, right or wrong. Dates, times and labels were not.
    pub fn is_numeric(&self) -> bool {
        if self.value.is_some() {
            return true;
        }
        let unsigned = self.text.trim_start_matches(['+', '-']);
        unsigned.starts_with(|first: char| first.is_ascii_digit())
            && !unsigned.ends_with('.')
            && !unsigned.contains([':', '/'])
            && unsigned.matches(['-', '.']).count() < 2
    }

    /// Why this word is not the natural number that `what` names, such as "a coordinate".
    pub fn not_a_number(&self, what: &str) -> String {
        match self.text.starts_with('-') && self.is_numeric() {
            true => format!("{what} cannot be negative"),
            false => format!("{what} must be a whole number in digits, not {self}"),
        }
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads `47.0` and `4.7E+01`. The units must show: `1.66E+08` has been rounded.
fn digits_of_float(text: &str) -> Option<String> {
    let (mantissa, exponent) = text.split_once("E+").unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (moved, zeros) = fraction.split_at_checked(exponent.parse().ok()?)?;
    let digits = is_digits(whole).then(|| format!("{whole}{moved}"))?;
    // `3.` numbers a line.
    let is_whole = zeros.bytes().all(|digit| digit == b'0') && !mantissa.ends_with('.');
    (is_whole && is_digits(&digits)).then_some(digits)
}

/// The word in backquotes for a message, cut short if it is long.
impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.text.char_indices().nth(24) {
            Some((cut, _)) => write!(out, "`{}…`", &self.text[..cut]),
            None => write!(out, "`{}`", self.text),
        }
    }
}
