//! The finite automaton that produces the first rows of Wythoff's table, a column at a time.
//!
//! G(x, y) lies between y - 2x and y + x. So all that rows `0..height` need in order to go on is,
//! for each row and each diagonal, which values it has had within a window that slides along with
//! y (Landman). The windows slide a word at a time, every [`STRIDE`] columns:
//!
//! ```text
//! bit    0                    2 * height                 3 * height + 63
//! value  y0 - 2 * height ...  y0                    ...  y0 + 63 + height
//! ```
//!
//! where y0 is the stride's first column. Nothing in the state says what y0 is.

pub(super) const STRIDE: usize = 64;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct RowAutomaton {
    height: usize,
    /// Words in a window.
    words: usize,
    rows: Vec<u64>,
    /// Row x of the stride's column c is on the diagonal `x + 63 - c`.
    diagonals: Vec<u64>,
}

impl RowAutomaton {
    /// The state before column 0.
    pub(super) fn new(height: usize) -> Self {
        let words = (3 * height + STRIDE).div_ceil(64);
        // Values below 0 count as taken.
        let mut window = vec![0; words];
        (0..2 * height).for_each(|bit| window[bit / 64] |= 1 << (bit % 64));
        let diagonals = vec![0; (height + STRIDE) * words];
        Self {
            height,
            words,
            rows: window.repeat(height),
            diagonals,
        }
    }

    /// Goes on by a stride, and reports G(x, y) - y for each row of each column in turn.
    pub(super) fn advance(&mut self, mut report: impl FnMut(i16)) {
        let words = self.words;
        let mut column = vec![0_u64; words];
        let full_words = |row: &[u64]| row.iter().take_while(|&&word| word == u64::MAX).count();
        let starts: Vec<usize> = self.rows.chunks_exact(words).map(full_words).collect();
        for c in 0..STRIDE {
            column.fill(0);
            let diagonals = self.diagonals[(STRIDE - 1 - c) * words..].chunks_exact_mut(words);
            let rows = self.rows.chunks_exact_mut(words);
            for ((row, diagonal), &start) in rows.zip(diagonals).zip(&starts) {
                for word in start..words {
                    let seen = row[word] | column[word] | diagonal[word];
                    if seen != u64::MAX {
                        let mex = !seen & (seen + 1);
                        row[word] |= mex;
                        column[word] |= mex;
                        diagonal[word] |= mex;
                        let bit = 64 * word + seen.trailing_ones() as usize;
                        report(bit as i16 - (2 * self.height + c) as i16);
                        break;
                    }
                }
            }
        }
        self.slide();
    }

    fn slide(&mut self) {
        let (words, fresh) = (self.words, STRIDE * self.words);
        self.diagonals.copy_within(..self.height * words, fresh);
        self.diagonals[..fresh].fill(0);
        let diagonals = self.diagonals[fresh..].chunks_exact_mut(words);
        for window in self.rows.chunks_exact_mut(words).chain(diagonals) {
            window.copy_within(1.., 0);
            window[words - 1] = 0;
        }
    }
}
