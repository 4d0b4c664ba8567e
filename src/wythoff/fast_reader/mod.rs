//! The fast reader for lines of small coordinates parted by single spaces, tabs or commas.
//!
//! A first pass turns text into one byte a number, with the top bit set on the last of a line.
//! A second pass takes those bytes in pairs, as indices into a table of Grundy values:
//!
//! ```text
//! text      4 7 ␣ 9 5 ␣ 3 ␣ 1 0 0 ␤
//! numbers       47    95  3       100 + END
//! ```

use std::sync::LazyLock;

use super::Tabulator;
use super::format::BOARDS;
use crate::cpu::Vectors;
use crate::text::{Done, FastReader};

/// Coordinates stay below this, which leaves the top bit free to mark a line's end.
const END: u8 = 0x80;
const BLOCK: usize = 64;
/// A block and the four bytes before it, which hold any number that ends in it.
type Window = [u8; BLOCK + 4];

/// The Grundy values of all squares with coordinates below [`END`], by the bytes `[x, y]`, whether
/// or not y ends a line. As G(x, y) <= x + y, they fit a byte.
static VALUES: LazyLock<Box<[u8; 1 << 16]>> = LazyLock::new(|| {
    let table = Tabulator::default().table(END.into(), drop);
    let table = table.expect("a table this small is within every limit");
    let mut values = Box::new([0; 1 << 16]);
    for x in 0..END {
        for (y, value) in (0..END).zip(table.row(x.into())) {
            for y in [y, y | END] {
                values[usize::from(u16::from_le_bytes([x, y]))] = value as u8;
            }
        }
    }
    values
});

pub(crate) struct Lines {
    values: &'static [u8; 1 << 16],
    boards: usize,
    /// The one byte that parts all the numbers of a line.
    separator: u8,
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    vectors: Vectors,
}

/// Writes the numbers that end in a block and counts them. `None` if the block is not clean.
///
/// Clean text is digits, each run of one to three followed by the separator, LF or CRLF, with a
/// value below [`END`].
fn pack_portable(window: &Window, separator: u8, numbers: &mut [u8; BLOCK]) -> Option<usize> {
    // No branches, since digits and gaps alternate unpredictably.
    let mut packed = [0; BLOCK];
    let mut ends = [0; BLOCK];
    let mut faults = 0;
    for at in 0..BLOCK {
        let digit = |back: usize| window[at + 4 - back].wrapping_sub(b'0');
        let (byte, before) = (window[at + 4], window[at + 3]);
        let is_line_end = (byte == b'\n') | (byte == b'\r');
        let is_end = (is_line_end | (byte == separator)) & (digit(1) < 10);
        let has_two = digit(2) < 10;
        let has_three = has_two & (digit(3) < 10);
        let value = digit(1)
            .wrapping_add(u8::from(has_two) * digit(2).wrapping_mul(10))
            .wrapping_add(u8::from(has_three) * digit(3).wrapping_mul(100));
        let too_large = has_three & ((digit(3) > 1) | (digit(4) < 10)) | (value >= END);
        let is_right = if before == b'\r' {
            byte == b'\n'
        } else {
            (digit(0) < 10) | is_end & !too_large
        };
        faults |= u8::from(!is_right);
        packed[at] = value | (u8::from(is_line_end) * END);
        ends[at] = u8::from(is_end);
    }
    let mut count = 0;
    for (number, is_end) in packed.into_iter().zip(ends) {
        numbers[count % BLOCK] = number;
        count += usize::from(is_end);
    }
    (faults == 0).then_some(count)
}

impl Lines {
    /// For lines with the separator of the first in `ahead`, if that is one of the three.
    pub fn like(ahead: &[u8], boards: usize, vectors: Vectors) -> Option<Self> {
        let separator = *ahead.iter().find(|byte| !byte.is_ascii_digit())?;
        b" \t,".contains(&separator).then(|| Self {
            values: &VALUES,
            boards,
            separator,
            vectors,
        })
    }

    #[inline(always)]
    fn value(&self, disc: [u8; 2]) -> u8 {
        self.values[usize::from(u16::from_le_bytes(disc))]
    }

    /// The one loop, compiled once for each twin of [`pack_portable`].
    #[inline(always)]
    fn answer_with(
        &self,
        chunk: &[u8],
        answers: &mut Vec<u8>,
        pack: impl Fn(&Window, &mut [u8; BLOCK]) -> Option<usize>,
    ) -> Done {
        /// Text to pack between two second passes, so that the numbers stay in the nearest cache.
        const STRETCH: usize = 1 << 13;
        let line = 2 * self.boards;
        let mut numbers = vec![0; line + STRETCH + BLOCK];
        let (mut count, mut cases, mut is_clean) = (0, 0, true);
        for stretch in (0..chunk.len()).step_by(STRETCH) {
            for start in (stretch..chunk.len().min(stretch + STRETCH)).step_by(BLOCK) {
                let edge;
                let inside = chunk.get(start.wrapping_sub(4)..);
                let window = match inside.and_then(<[u8]>::first_chunk) {
                    Some(window) => window,
                    None => {
                        edge = padded(chunk, start);
                        &edge
                    }
                };
                let room = numbers[count..].first_chunk_mut();
                let Some(packed) = pack(window, room.expect("a stretch's numbers fit")) else {
                    is_clean = false;
                    break;
                };
                count += packed;
            }
            let answered = match self.boards {
                // With the usual count as a constant, the loop over boards unrolls.
                BOARDS => self.answer_numbers(&numbers[..count], BOARDS, answers),
                boards => self.answer_numbers(&numbers[..count], boards, answers),
            };
            cases += answered;
            numbers.copy_within(answered * line..count, 0);
            count -= answered * line;
            is_clean &= count < line;
            if !is_clean {
                break;
            }
        }
        let bytes = match cases {
            0 => 0,
            _ if is_clean && count == 0 && chunk.ends_with(b"\n") => chunk.len(),
            _ => match memchr::memchr_iter(b'\n', chunk).nth(cases - 1) {
                // A line that ends in CR is answered before the byte after it is seen.
                Some(end) if !has_lone_return(&chunk[..end]) => end + 1,
                _ => {
                    answers.truncate(answers.len() - 2 * cases);
                    return Done::default();
                }
            },
        };
        Done {
            bytes,
            lines: cases as u64,
            cases: cases as u64,
        }
    }

    /// Answers lines until one has the wrong number of boards, and counts them.
    #[inline(always)]
    fn answer_numbers(&self, numbers: &[u8], boards: usize, answers: &mut Vec<u8>) -> usize {
        let lines = numbers.as_chunks::<2>().0.chunks_exact(boards);
        let start = answers.len();
        answers.resize(start + 2 * lines.len(), b' ');
        let mut answered = 0;
        for (discs, answer) in lines.zip(answers[start..].as_chunks_mut::<2>().0) {
            let (last, others) = discs.split_last().expect("a position has a board");
            // Turning the last board's mark off leaves no top bit set on a right line.
            let mut marks = u16::from_le_bytes(*last) ^ u16::from_le_bytes([0, END]);
            let mut nim_sum = self.value(*last);
            for &disc in others {
                marks |= u16::from_le_bytes(disc);
                nim_sum ^= self.value(disc);
            }
            if marks & u16::from_le_bytes([END; 2]) != 0 {
                break;
            }
            answer[1] = if nim_sum == 0 { b'L' } else { b'W' };
            answered += 1;
        }
        answers.truncate(start + 2 * answered);
        answered
    }
}

/// The window at either end of a chunk: a line ends before it, and no number ends after it.
#[cold]
fn padded(chunk: &[u8], start: usize) -> Window {
    std::array::from_fn(|at| {
        (start + at)
            .checked_sub(4)
            .map_or(b'\n', |at| chunk.get(at).copied().unwrap_or(b'0'))
    })
}

fn has_lone_return(text: &[u8]) -> bool {
    memchr::memchr_iter(b'\r', text).any(|at| text.get(at + 1).is_some_and(|&next| next != b'\n'))
}

impl FastReader for Lines {
    fn whole_cases(&self, chunk: &[u8]) -> usize {
        memchr::memrchr(b'\n', chunk).map_or(0, |end| end + 1)
    }

    fn answer(&self, chunk: &[u8], answers: &mut Vec<u8>) -> Done {
        #[cfg(target_arch = "x86_64")]
        if self
            .vectors
            .avx512()
            .and_then(|proof| proof.vbmi2())
            .is_some()
        {
            // SAFETY: the features have just been proved.
            return unsafe { x86::answer_avx512(self, chunk, answers) };
        } else if self.vectors.avx2().is_some() {
            // SAFETY: likewise.
            return unsafe { x86::answer_avx2(self, chunk, answers) };
        }
        self.answer_with(chunk, answers, |window, numbers| {
            pack_portable(window, self.separator, numbers)
        })
    }
}

#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::wythoff::format::answer;
    use crate::wythoff::{Positions, Solver};

    #[test]
    fn every_level_of_vectors_agrees_with_the_general_reader() {
        let mut solver = Solver::default();
        let random = &mut Random::new(1);
        for round in 0..1500 {
            let boards = random.pick(&[1, 2, 10, 33]);
            let count = match round % 50 {
                0 => 400,
                _ => random.between(1, 12),
            };
            let (top, line_end) = (random.pick(&[2, 12, 128]), random.pick(&["\n", "\r\n"]));
            let separator = random.pick(&[" ", "\t", ","]);
            let line = |_| {
                (0..2 * boards)
                    .map(|_| random.below(top).to_string())
                    .collect::<Vec<_>>()
                    .join(separator)
                    + line_end
            };
            let mut text = (0..count).map(line).collect::<String>().into_bytes();
            let edits = random.below(3);
            for _ in 0..edits {
                let at = random.below(text.len() - 1);
                text.splice(
                    at..at + random.below(2),
                    [random.pick(b"01289 \t,\r\n-x\xb1")],
                );
            }
            for vectors in Vectors::available() {
                let mut answers = Vec::new();
                let lines = Lines::like(&text, boards, vectors);
                let done = lines.map_or(Done::default(), |lines| lines.answer(&text, &mut answers));
                assert!(
                    edits > 0 || done.bytes == text.len(),
                    "{vectors:?} stops at clean text"
                );
                let taken = [format!("{}\n", done.cases).as_bytes(), &text[..done.bytes]].concat();
                let expected = Positions::new(&taken[..]).map(|position| {
                    let position = position.unwrap();
                    assert_eq!(position.discs().len(), boards);
                    [" ", answer(solver.wins(&position).unwrap())].concat()
                });
                assert_eq!(
                    answers,
                    expected.collect::<String>().into_bytes(),
                    "{vectors:?}"
                );
            }
        }
    }
}
