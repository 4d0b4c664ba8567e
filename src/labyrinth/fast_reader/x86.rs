//! The fast reader's loop, compiled for AVX2 and for AVX-512.

use std::arch::x86_64::*;

use bytemuck::must_cast;

use super::gather::spread;
use super::{BLOCK, Done, Template};
use crate::vector::x86::{Avx2, Avx512};

const SQUARES: u64 = 0x007f_7f7f_7f7f_7f7f;

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn answer_avx2<const PEXT: bool>(
    reader: &Template,
    chunk: &[u8],
    answers: &mut Vec<u8>,
) -> Done {
    let matches = |bytes: &[u8; BLOCK], template: &[u8; BLOCK]| {
        let [bytes, template] = must_cast::<_, [[__m256i; 2]; 2]>([*bytes, *template]);
        let half = |at: usize| {
            u64::from(_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes[at], template[at])) as u32)
        };
        half(0) | half(1) << 32
    };
    reader.answer_with(
        chunk,
        answers,
        matches,
        |block, word| match PEXT {
            true => extract(word, block.sides),
            false => block.gather.of(word),
        },
        |rows| {
            if PEXT {
                _pdep_u64(rows, SQUARES)
            } else {
                spread(rows)
            }
        },
        |board| board.wins_with::<_, 3>(Avx2::zero()),
    )
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
pub fn answer_avx512(reader: &Template, chunk: &[u8], answers: &mut Vec<u8>) -> Done {
    let matches = |bytes: &[u8; BLOCK], template: &[u8; BLOCK]| {
        let [bytes, template] = must_cast::<_, [__m512i; 2]>([*bytes, *template]);
        _mm512_cmpeq_epi8_mask(bytes, template)
    };
    reader.answer_with(
        chunk,
        answers,
        matches,
        |block, word| extract(word, block.sides),
        |rows| _pdep_u64(rows, SQUARES),
        |board| board.wins_with::<_, 3>(Avx512::zero()),
    )
}

#[inline]
#[target_feature(enable = "bmi2")]
fn extract(word: u64, mut masks: [u64; 4]) -> [u64; 4] {
    for mask in &mut masks {
        *mask = _pext_u64(word, *mask);
    }
    masks
}
