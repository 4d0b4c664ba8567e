//! The names of the judges' rules, and how an output that one refuses differs from the answer.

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
