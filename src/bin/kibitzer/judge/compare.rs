//! The names of the judges' rules, and how an output that one refuses differs from the answer.

use std::fmt;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use kibitzer::contest::Comparison;

const RULES: [(Comparison, &str, &str); 4] = [
    (
        Comparison::Words,
        "words",
        "The same words, however they are spaced",
    ),
    (
        Comparison::Oj,
        "oj",
        "As `oj test`: the same bytes, but a line may end in CR LF",
    ),
    (
        Comparison::Icpc,
        "icpc",
        "As ICPC's default validator: the same words, in either letter case",
    ),
    (Comparison::Exact, "exact", "The same bytes"),
];

pub fn comparison_parser() -> impl TypedValueParser<Value = Comparison> {
    let names = RULES.map(|(_, name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).try_map(|typed| {
        let rule = RULES.iter().find(|rule| typed.eq_ignore_ascii_case(rule.1));
        rule.map(|rule| rule.0).ok_or("there is no such rule")
    })
}

/// The most that sets two unequal outputs apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Layout,
    LetterCase,
    Answer,
}

impl Difference {
    pub fn between(expected: &[u8], actual: &[u8]) -> Self {
        let (lower_expected, lower_actual) =
            (expected.to_ascii_lowercase(), actual.to_ascii_lowercase());
        if Comparison::Words.accepts(expected, actual) {
            Self::Layout
        } else if Comparison::Words.accepts(&lower_expected, &lower_actual) {
            Self::LetterCase
        } else {
            Self::Answer
        }
    }
}

/// Why an output that passed would not on some other judge.
pub struct Caution {
    pub text: String,
    /// The name of a rule that refuses it.
    rule: &'static str,
}

impl fmt::Display for Caution {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} (--compare {} refuses it)", self.text, self.rule)
    }
}

impl Caution {
    pub fn of(comparison: Comparison, expected: &[u8], actual: &[u8]) -> Option<Self> {
        let layout =
            |who| format!("the words are right but the layout differs, so {who} would reject it");
        let (cause, rule) = match comparison {
            _ if expected == actual => return None,
            Comparison::Icpc if Difference::between(expected, actual) == Difference::LetterCase => {
                let cause = "the letter case differs, so a judge with a package from Kibitzer, \
                             which sets case_sensitive, would reject it";
                (cause.to_owned(), "words")
            }
            Comparison::Words if !words_a_line(expected).eq(words_a_line(actual)) => {
                (layout("DMOJ, CMS and `oj test`"), "oj")
            }
            Comparison::Words if !Comparison::Oj.accepts(expected, actual) => {
                (layout("`oj test`"), "oj")
            }
            Comparison::Words => (layout("a judge that compares bytes"), "exact"),
            _ => return None,
        };
        let text = format!("{cause}; {}", first_unequal_bytes(expected, actual));
        Some(Self { text, rule })
    }
}

/// How many words each line has that is not blank.
fn words_a_line(output: &[u8]) -> impl Iterator<Item = usize> {
    let count = |line: &[u8]| {
        line.split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty())
            .count()
    };
    output
        .split(|&byte| byte == b'\n')
        .map(count)
        .filter(|&words| words > 0)
}

/// Where two outputs first part, with spaces and line ends made visible.
pub fn first_unequal_bytes(expected: &[u8], actual: &[u8]) -> String {
    let pairs = expected.iter().zip(actual);
    let same = pairs.take_while(|(one, other)| one == other).count();
    let next = |output: &[u8]| match &output[same..output.len().min(same + 8)] {
        [] => "the end".to_owned(),
        bytes => format!("\"{}\"", bytes.escape_ascii()),
    };
    let place = match &expected[same.saturating_sub(12)..same] {
        [] => "at the start".to_owned(),
        before => format!("after \"{}\"", before.escape_ascii()),
    };
    format!("{place}: expected {}, got {}", next(expected), next(actual))
}
