//! The rules by which judges compare a program's output with the answer.

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Comparison {
    /// The same words, however they are spaced
    Words,
    /// As `oj test`: the same bytes, but a line may end in CR LF
    Oj,
    /// As ICPC's default validator: the same words, in either letter case
    Icpc,
    /// The same bytes
    Exact,
}

/// The most that sets two unequal outputs apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Layout,
    LetterCase,
    Answer,
}

impl Comparison {
    pub fn accepts(self, expected: &[u8], actual: &[u8]) -> bool {
        match self {
            Self::Words => words(expected).eq(words(actual)),
            Self::Oj => without_returns(expected).eq(without_returns(actual)),
            Self::Icpc => icpc_words(expected).eq(icpc_words(actual)),
            Self::Exact => expected == actual,
        }
    }

    /// `None` if this rule accepts the output.
    pub fn difference(self, expected: &[u8], actual: &[u8]) -> Option<Difference> {
        if self.accepts(expected, actual) {
            None
        } else if Self::Words.accepts(expected, actual) {
            Some(Difference::Layout)
        } else if Self::Words.accepts(&expected.to_ascii_lowercase(), &actual.to_ascii_lowercase())
        {
            Some(Difference::LetterCase)
        } else {
            Some(Difference::Answer)
        }
    }
}

pub fn words(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output
        .split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty())
}

fn without_returns(output: &[u8]) -> impl Iterator<Item = u8> {
    let kept = (0..output.len()).filter(|&at| !output[at..].starts_with(b"\r\n"));
    kept.map(|at| output[at])
}

/// That validator reads as C does: a vertical tab is a space, and a word ends at a zero byte.
fn icpc_words(output: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let words = words(output).flat_map(|word| word.split(|&byte| byte == b'\x0b'));
    words.filter(|word| !word.is_empty()).map(|word| {
        let letters = word.iter().take_while(|&&byte| byte != 0);
        letters.map(u8::to_ascii_lowercase).collect()
    })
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
