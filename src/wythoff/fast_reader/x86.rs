//! Vector twins of [`pack_portable`](super::pack_portable). `digits[k]` holds, for each byte,
//! the byte `k` before it less `'0'`.

use std::arch::x86_64::*;

use bytemuck::must_cast;

use super::{BLOCK, Done, END, Lines, Window};

/// Ten times each digit, as a table for a byte shuffle.
const TENS: [u8; 16] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 0, 0, 0, 0, 0, 0];
/// The same for hundreds, where 2 and above only have to give a value that is too large.
const HUNDREDS: [u8; 16] = [
    0, 100, END, END, END, END, END, END, END, END, 0, 0, 0, 0, 0, 0,
];
/// For each choice among eight bytes, the shuffle that packs those together. PEXT would do the
/// same, but slowly on some processors.
static PACKINGS: [u64; 256] = {
    let mut packings = [0; 256];
    let mut choice = 1_usize;
    while choice < 256 {
        packings[choice] = packings[choice & (choice - 1)] << 8 | choice.trailing_zeros() as u64;
        choice += 1;
    }
    packings
};

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vbmi2")]
pub fn answer_avx512(lines: &Lines, chunk: &[u8], answers: &mut Vec<u8>) -> Done {
    let splat = |byte: u8| _mm512_set1_epi8(byte as i8);
    let [tens, hundreds] = must_cast::<_, [__m512i; 2]>([[TENS; 4], [HUNDREDS; 4]]);
    lines.answer_with(
        chunk,
        answers,
        |window: &Window, numbers: &mut [u8; BLOCK]| {
            // SAFETY: `back` is at most 4, so the 64 bytes lie within the window.
            let load =
                |back: usize| unsafe { _mm512_loadu_si512(window[4 - back..].as_ptr().cast()) };
            let digit = |back: usize| _mm512_sub_epi8(load(back), splat(b'0'));
            let is_digit = |within: u64, back: usize| {
                _mm512_mask_cmplt_epu8_mask(within, digit(back), splat(10))
            };
            let is = |back: usize, byte: u8| _mm512_cmpeq_epi8_mask(load(back), splat(byte));

            let is_line_end = is(0, b'\n') | is(0, b'\r');
            let is_end = is_digit(is_line_end | is(0, lines.separator), 1);
            let has_two = is_digit(is_end, 2);
            let has_three = is_digit(has_two, 3);
            let value =
                _mm512_add_epi8(digit(1), _mm512_maskz_shuffle_epi8(has_two, tens, digit(2)));
            let value = _mm512_add_epi8(
                value,
                _mm512_maskz_shuffle_epi8(has_three, hundreds, digit(3)),
            );
            let too_large = _mm512_movepi8_mask(value) | is_digit(has_three, 4);
            let after_return = is(1, b'\r');
            let is_right = after_return & is(0, b'\n')
                | !after_return & (is_digit(!0, 0) | is_end & !too_large);

            let packed = _mm512_maskz_compress_epi8(
                is_end,
                _mm512_mask_add_epi8(value, is_line_end, value, splat(END)),
            );
            // SAFETY: `numbers` is 64 bytes.
            unsafe { _mm512_storeu_si512(numbers.as_mut_ptr().cast(), packed) };
            (is_right == u64::MAX).then_some(is_end.count_ones() as usize)
        },
    )
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn answer_avx2(lines: &Lines, chunk: &[u8], answers: &mut Vec<u8>) -> Done {
    let splat = |byte: u8| _mm256_set1_epi8(byte as i8);
    let (and, or, unless) = (
        |a, b| _mm256_and_si256(a, b),
        |a, b| _mm256_or_si256(a, b),
        |a, b| _mm256_andnot_si256(b, a),
    );
    let [tens, hundreds] = must_cast::<_, [__m256i; 2]>([[TENS; 2], [HUNDREDS; 2]]);
    lines.answer_with(
        chunk,
        answers,
        |window: &Window, numbers: &mut [u8; BLOCK]| {
            let (mut count, mut all_right) = (0, -1);
            for half in [0, 32] {
                // SAFETY: `back` is at most 4, so the 32 bytes lie within the window.
                let load = |back: usize| unsafe {
                    _mm256_loadu_si256(window[half + 4 - back..].as_ptr().cast())
                };
                let digit = |back: usize| _mm256_sub_epi8(load(back), splat(b'0'));
                let is_digit = |back: usize| {
                    _mm256_cmpeq_epi8(_mm256_min_epu8(digit(back), splat(9)), digit(back))
                };
                let is = |back: usize, byte: u8| _mm256_cmpeq_epi8(load(back), splat(byte));

                let is_line_end = or(is(0, b'\n'), is(0, b'\r'));
                let is_end = and(or(is_line_end, is(0, lines.separator)), is_digit(1));
                let has_three = and(is_digit(2), is_digit(3));
                let value = _mm256_add_epi8(
                    digit(1),
                    and(is_digit(2), _mm256_shuffle_epi8(tens, digit(2))),
                );
                let value = _mm256_add_epi8(
                    value,
                    and(has_three, _mm256_shuffle_epi8(hundreds, digit(3))),
                );
                // From here on only the top bit of each byte counts.
                let too_large = or(value, and(has_three, is_digit(4)));
                let is_right = _mm256_blendv_epi8(
                    or(is_digit(0), unless(is_end, too_large)),
                    is(0, b'\n'),
                    is(1, b'\r'),
                );
                all_right &= _mm256_movemask_epi8(is_right);

                let words: [i64; 4] = must_cast(or(value, and(is_line_end, splat(END))));
                let choices = _mm256_movemask_epi8(is_end).to_le_bytes();
                for (word, choice) in words.into_iter().zip(choices) {
                    let packing = _mm_cvtsi64_si128(PACKINGS[usize::from(choice)] as i64);
                    let packed = _mm_shuffle_epi8(_mm_cvtsi64_si128(word), packing);
                    // A number and its end take two bytes, so a block has at most 32.
                    numbers[count % 32..][..8]
                        .copy_from_slice(&_mm_cvtsi128_si64(packed).to_le_bytes());
                    count += choice.count_ones() as usize;
                }
            }
            (all_right == -1).then_some(count)
        },
    )
}
