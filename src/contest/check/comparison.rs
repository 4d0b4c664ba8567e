//! The rules by which judges compare a program's output with the answer.

/// A judge's rule for whether an output is the answer. Unlike [`check`](super::check), it forgives
/// nothing that the judge would not.
///
/// ```
/// use kibitzer::contest::Comparison;
///
/// assert!(Comparison::Words.accepts(b"L W\n", b"L\nW"));
/// assert!(!Comparison::Words.accepts(b"L W\n", b"l w\n"));
/// assert!(Comparison::Icpc.accepts(b"L W\n", b"l w\n"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Comparison {
    /// The same words, however they are spaced.
    Words,
    /// As `oj test`: the same bytes, but a line may end in CR LF.
    Oj,
    /// As ICPC's default validator: the same words, in either letter case.
    Icpc,
    /// The same bytes.
    Exact,
}

impl Comparison {
    /// Whether a judge with this rule takes `actual` for `expected`.
    pub fn accepts(self, expected: &[u8], actual: &[u8]) -> bool {
        match self {
            Self::Words => words(expected).eq(words(actual)),
            Self::Oj => without_returns(expected).eq(without_returns(actual)),
            Self::Icpc => icpc_words(expected).eq(icpc_words(actual)),
            Self::Exact => expected == actual,
        }
    }
}

fn words(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    let words = output.split(u8::is_ascii_whitespace);
    words.filter(|word| !word.is_empty())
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
