//! The fast reader for 7 x 7 games that all share one layout.
//!
//! Any spacing will do, as long as it repeats. One game gives a template of the bytes expected
//! with every side closed, and another with every side open. A later game is clean if each of its
//! bytes matches one of the two, and the bytes that match only the second are its planes.

mod gather;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::format::{Band, answer};
use super::one_move::bitboard::{Bitboard, bit, low_bits};
use super::{Card, Direction, Square};
use crate::cpu::Vectors;
use crate::text::{Done, FastReader};
use gather::{Gather, spread};

const SIDE: u8 = 7;
const CARDS: usize = 49;
/// `1 1 7 7`, whose digits are checked apart from the template.
const HEADER: usize = 7;
const BLOCK: usize = 64;
/// The longest game that is still taken for clean.
const MAX_GAME: usize = 1024;

/// A byte as it is when closed and when open, and the side and the card that it shows.
type Expected = (u8, u8, Option<(Direction, usize)>);

/// What is expected of 64 bytes of a game.
#[derive(Clone)]
struct Block {
    offset: usize,
    closed: [u8; BLOCK],
    open: [u8; BLOCK],
    /// Bytes that are not checked here, a bit each.
    ignored: u64,
    /// For each [`Direction`], the bytes that show that side of a card, and the first such card.
    sides: [u64; 4],
    first_card: [u32; 4],
    gather: Gather,
}

pub(crate) struct Template {
    blocks: Vec<Block>,
    length: usize,
    lines: u64,
    vectors: Vectors,
}

impl Template {
    /// The layout of the game that `text` starts with, if that is clean and something follows it.
    pub fn learn(text: &[u8], vectors: Vectors) -> Option<Self> {
        let text = &text[..text.len().min(MAX_GAME)];
        let mut expected: Vec<Expected> = vec![(b' ', b' ', None); HEADER];
        let copy_gap = |expected: &mut Vec<_>, must_break: bool| {
            let gap = text.get(expected.len()..)?;
            let gap = &gap[..gap.iter().position(|byte| !b" \t\r\n".contains(byte))?];
            expected.extend(gap.iter().map(|&byte| (byte, byte, None)));
            let breaks = gap.contains(&b'\n');
            let has_lone_return = gap
                .iter()
                .enumerate()
                .any(|(at, &byte)| byte == b'\r' && gap.get(at + 1) != Some(&b'\n'));
            (!gap.is_empty() && breaks == must_break && !has_lone_return).then_some(())
        };
        for first in (0..=CARDS).step_by(SIDE.into()) {
            for band in Band::ALL {
                for card in first..(first + usize::from(SIDE)).min(CARDS + 1) {
                    copy_gap(&mut expected, card == first)?;
                    let closed = band.draw(Card::BLANK);
                    expected.extend((0..3).map(|at| {
                        let shows = |&side: &Direction| {
                            band.draw(Card::BLANK.with(side, true))[at] != closed[at]
                        };
                        (
                            closed[at],
                            band.draw(Card::CROSS)[at],
                            Direction::ALL
                                .into_iter()
                                .find(shows)
                                .map(|side| (side, card)),
                        )
                    }));
                }
            }
        }
        copy_gap(&mut expected, true)?;
        // The general reader must find the next game at the start of a line.
        expected.last().filter(|last| last.0 == b'\n')?;

        let length = expected.len();
        let block = |start: usize| {
            // The last block is moved back to end with the game, and skips what is already seen.
            let offset = start.min(length - BLOCK);
            let mut block = Block {
                offset,
                closed: [0; BLOCK],
                open: [0; BLOCK],
                ignored: 0,
                sides: [0; 4],
                first_card: [0; 4],
                gather: Gather::default(),
            };
            for (at, &(closed, open, shows)) in expected[offset..][..BLOCK].iter().enumerate().rev()
            {
                (block.closed[at], block.open[at]) = (closed, open);
                block.ignored |= u64::from(offset + at < HEADER && at % 2 == 0) << at;
                if let Some((side, card)) = shows.filter(|_| offset + at >= start) {
                    block.sides[side as usize] |= 1 << at;
                    block.first_card[side as usize] = card as u32;
                }
            }
            block.gather = Gather::new(block.sides);
            block
        };
        let lines = expected.iter().filter(|byte| byte.0 == b'\n').count() as u64;
        Some(Self {
            blocks: (0..length).step_by(BLOCK).map(block).collect(),
            length,
            lines,
            vectors,
        })
    }

    /// The one loop, compiled once for each set of instructions. `matches` tells which of 64
    /// bytes equal a template's, `gather` packs the bits of each of a block's sides, and `spread`
    /// gives each row of cards a byte.
    #[inline(always)]
    fn answer_with(
        &self,
        chunk: &[u8],
        answers: &mut Vec<u8>,
        matches: impl Fn(&[u8; BLOCK], &[u8; BLOCK]) -> u64,
        gather: impl Fn(&Block, u64) -> [u64; 4],
        spread: impl Fn(u64) -> u64,
        wins: impl Fn(&Bitboard) -> bool,
    ) -> Done {
        const PADDED: usize = 32;
        let texts = [false, true].map(|win| {
            let mut padded = [0; PADDED];
            padded[..answer(win).len()].copy_from_slice(answer(win).as_bytes());
            (padded, answer(win).len())
        });
        let mut cases = 0;
        for game in chunk.chunks_exact(self.length) {
            let mut clean = u64::MAX;
            // One bit a card in reading order, then the spare's.
            let mut open = [0; 4];
            for block in &self.blocks {
                let bytes = game[block.offset..]
                    .first_chunk()
                    .expect("blocks lie within a game");
                let is_open = matches(bytes, &block.open);
                clean &= is_open | matches(bytes, &block.closed) | block.ignored;
                for (side, cards) in gather(block, is_open).into_iter().enumerate() {
                    open[side] |= cards.wrapping_shl(block.first_card[side]);
                }
            }
            let [row, column, target_row, target_column] =
                [0, 2, 4, 6].map(|at| game[at].wrapping_sub(b'0'));
            let (piece, target) = (
                Square::new(row, column),
                Square::new(target_row, target_column),
            );
            let on_spare = target == Square::new(0, 0);
            if clean != u64::MAX || !piece.is_within(SIDE) || !(on_spare || target.is_within(SIDE))
            {
                break;
            }
            let [north, east, south, west] = open;
            let spare =
                (north >> CARDS | east >> CARDS << 1 | south >> CARDS << 2 | west >> CARDS << 3)
                    as u8;
            for open in &mut open {
                *open = spread(*open);
            }
            let target = if on_spare { 0 } else { bit(target) };
            let board = Bitboard {
                side: SIDE,
                open,
                spare: Card::from_bits(spare),
                piece: bit(piece),
                target,
            };
            // Copying a fixed size and cutting back avoids a branch on the answer.
            let (text, length) = &texts[usize::from(wins(&board))];
            answers.extend_from_slice(text);
            answers.truncate(answers.len() - PADDED + length);
            cases += 1;
        }
        Done {
            bytes: cases as usize * self.length,
            lines: cases * self.lines,
            cases,
        }
    }

    fn answer_portable(&self, chunk: &[u8], answers: &mut Vec<u8>) -> Done {
        let matches = |bytes: &[u8; BLOCK], template: &[u8; BLOCK]| {
            let equal: [u8; BLOCK] = std::array::from_fn(|at| u8::from(bytes[at] == template[at]));
            let gather = |eight: &[u8; 8]| low_bits(u64::from_le_bytes(*eight));
            equal
                .as_chunks()
                .0
                .iter()
                .rev()
                .fold(0, |mask, eight| mask << 8 | gather(eight))
        };
        let gather = |block: &Block, word| block.gather.of(word);
        self.answer_with(chunk, answers, matches, gather, spread, Bitboard::wins)
    }
}

impl FastReader for Template {
    fn whole_cases(&self, chunk: &[u8]) -> usize {
        chunk.len() - chunk.len() % self.length
    }

    fn answer(&self, chunk: &[u8], answers: &mut Vec<u8>) -> Done {
        match self.vectors {
            // SAFETY: the variant holds the proof of the features.
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2(proof) => unsafe {
                match proof.has_fast_pext() {
                    true => x86::answer_avx2::<true>(self, chunk, answers),
                    false => x86::answer_avx2::<false>(self, chunk, answers),
                }
            },
            // SAFETY: likewise.
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx512(_) => unsafe { x86::answer_avx512(self, chunk, answers) },
            _ => self.answer_portable(chunk, answers),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labyrinth::{Board, Boards, Maze};
    use crate::random::Random;

    fn games(count: usize, random: &mut Random) -> String {
        let game = |_| {
            let openness = random.between(0, 1) as u64 * u64::MAX;
            let cards = (0..CARDS)
                .map(|_| Card::from_bits((random.bits() | random.bits() & openness) as u8))
                .collect();
            let maze = Maze::new(SIDE.into(), cards, Card::from_bits(random.bits() as u8)).unwrap();
            let [piece, target] = [(); 2].map(|()| Square::from_index(random.below(CARDS), SIDE));
            Board {
                maze,
                piece,
                target: (!random.one_in(10)).then_some(target),
            }
            .to_string()
        };
        (0..count).map(game).collect()
    }

    /// By trying every turn on a board of cards.
    fn plain_answers(text: &[u8]) -> Vec<u8> {
        let answers =
            Boards::new(text).map(|board| answer(board.unwrap().winning_turns().next().is_some()));
        answers.collect::<String>().into_bytes()
    }

    #[test]
    fn every_level_of_vectors_agrees_with_the_plain_search() {
        let text = games(2000, &mut Random::new(1));
        let expected = plain_answers(text.as_bytes());
        for text in [
            text.replace('\n', " \r\n"),
            text.replace("\n\n", "\n"),
            text,
        ] {
            for vectors in Vectors::available() {
                let mut answers = Vec::new();
                let done = Template::learn(text.as_bytes(), vectors)
                    .unwrap()
                    .answer(text.as_bytes(), &mut answers);
                assert_eq!(
                    done,
                    Done {
                        bytes: text.len(),
                        lines: text.lines().count() as u64,
                        cases: 2000
                    }
                );
                assert!(answers == expected, "{vectors:?}");
            }
        }
    }

    #[test]
    fn every_level_of_vectors_leaves_no_byte_unchecked() {
        let text = games(2, &mut Random::new(2)).into_bytes();
        for vectors in Vectors::available() {
            let reader = Template::learn(&text, vectors).unwrap();
            for (at, byte) in
                (0..reader.length).flat_map(|at| b".|-O \n078x".map(|byte| (at, byte)))
            {
                let mut game = text[..reader.length].to_vec();
                game[at] = byte;
                let mut answers = Vec::new();
                if reader.answer(&game, &mut answers).cases == 1 {
                    assert_eq!(answers, plain_answers(&game), "{vectors:?}, byte {at}");
                }
            }
        }
    }
}
