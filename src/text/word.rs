//! One word of input and where it stands.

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

/// A word in its plain form: upper case, with ASCII dashes and dots and no quotes around it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Word {
    pub text: String,
    pub place: Place,
    /// No other word comes before it on its line.
    pub starts_line: bool,
    /// All that parts it from the word before is one mark that can also stand between thousands.
    pub(super) is_grouped: bool,
}

impl Word {
    /// The digits of a natural number of any size.
    pub fn digits(&self) -> Option<&str> {
        let digits = self.text.strip_prefix('+').unwrap_or(&self.text);
        (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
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

    /// Whether this could be three more digits of the number before it, as in `1,618`.
    pub fn may_be_thousands(&self) -> bool {
        self.is_grouped && self.text.len() == 3 && self.digits().is_some()
    }

    /// Whether this is joined to the word before it by a comma or the like, yet cannot be part of it.
    pub fn rules_out_thousands(&self) -> bool {
        self.is_grouped && !self.may_be_thousands()
    }

    /// Whether this was meant as a number, right or wrong. Dates, times and labels were not.
    pub fn is_numeric(&self) -> bool {
        let unsigned = self.text.trim_start_matches(['+', '-']);
        unsigned.starts_with(|first: char| first.is_ascii_digit())
            && !unsigned.ends_with('.')
            && !unsigned.contains([':', '/'])
            && unsigned.matches(['-', '.']).count() < 2
    }

    /// Why this word is not the natural number that `what` names, such as "a coordinate".
    pub fn not_a_number(&self, what: &str) -> String {
        match self
            .text
            .strip_prefix('-')
            .is_some_and(|_| self.is_numeric())
        {
            true => format!("{what} cannot be negative"),
            false => format!("{what} must be a whole number in digits, not {self}"),
        }
    }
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
