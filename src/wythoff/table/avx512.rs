//! Works a tile with all 32 lanes in registers.
//!
//! A lane keeps its row's word. After each step the columns' words move down a lane, and so do
//! those of the diagonals of that step's parity: one leaves for memory and one comes in.

use std::arch::x86_64::*;

use bytemuck::must_cast as cast;

use super::band::LANES;
use super::tile::{Kernel, Lanes, Tile};
use crate::cpu::Avx512;

impl Avx512 {
    /// Runs `job`, compiled for these features as far as it is inlined.
    pub(super) fn run<T>(self, job: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq,bmi1,popcnt")]
        fn enabled<T>(job: impl FnOnce() -> T) -> T {
            job()
        }
        // SAFETY: `self` proves the features.
        unsafe { enabled(job) }
    }
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn live<const COUNT: usize>(self, words: &[u64]) -> u32 {
        // SAFETY: `self` proves the features.
        unsafe { live::<COUNT>(words) }
    }

    #[inline(always)]
    fn sift(self, open: &Lanes, rows: u32, columns: u64, diagonals: [u64; 2]) -> Lanes {
        // SAFETY: `self` proves the features.
        unsafe { sift(open, rows, columns, diagonals) }
    }

    #[inline(always)]
    fn work(self, tile: Tile<'_>) {
        // SAFETY: `self` proves the features.
        unsafe { work(tile) }
    }
}

/// A word for each lane.
type Words = [__m512i; LANES / 8];

#[inline(always)]
fn load(words: &[u64]) -> Words {
    cast::<[u64; LANES], _>(*words.first_chunk().expect("padded"))
}

#[inline(always)]
fn store(words: &mut [u64], lanes: Words) {
    *words.first_chunk_mut::<LANES>().expect("padded") = cast(lanes);
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512dq")]
fn live<const COUNT: usize>(words: &[u64]) -> u32 {
    let mut bits = 0;
    for (index, &eight) in words[..COUNT].as_chunks::<8>().0.iter().enumerate() {
        bits |=
            u32::from(_mm512_cmpneq_epi64_mask(cast(eight), _mm512_set1_epi64(-1))) << (8 * index);
    }
    bits
}

#[inline]
#[target_feature(enable = "avx512f")]
fn sift(open: &Lanes, rows: u32, columns: u64, [even, odd]: [u64; 2]) -> Lanes {
    // The fronts are a few tiles wide, too few for the processor to see the next ones coming.
    let ahead = std::ptr::from_ref(open).wrapping_add(2).cast::<i8>();
    // SAFETY: a prefetch never faults, whatever the address.
    #[allow(unused_unsafe, reason = "Rust 1.89 needs the block")]
    unsafe {
        _mm_prefetch::<_MM_HINT_T0>(ahead);
        _mm_prefetch::<_MM_HINT_T0>(ahead.wrapping_add(64));
    }
    // A 64-bit item covers an even step and the odd one after it.
    let mut halves: [__m512i; 2] = cast(open.0);
    let mut pair = _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7);
    for half in &mut halves {
        let shifted = |bits: u64, by| _mm512_srlv_epi64(_mm512_set1_epi64(bits as i64), by);
        let step = _mm512_add_epi64(pair, pair);
        let even = _mm512_and_si512(shifted(columns, step), shifted(even, pair));
        let odd = _mm512_and_si512(shifted(columns >> 1, step), shifted(odd, pair));
        let both = _mm512_mask_shuffle_epi32::<_MM_PERM_CDAB>(even, 0xaaaa, odd);
        *half = _mm512_and_si512(
            _mm512_and_si512(*half, both),
            _mm512_set1_epi32(rows as i32),
        );
        pair = _mm512_add_epi64(pair, _mm512_set1_epi64(8));
    }
    Lanes(cast(halves))
}

/// The tile's rows must not be among its columns.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq")]
fn work(tile: Tile<'_>) {
    let Tile {
        first,
        lines,
        columns,
        diagonals: [even, odd],
        open,
        mut values,
        ..
    } = tile;
    let (before, columns) = lines.split_at_mut(columns);
    let (rows, columns) = (&mut before[LANES - 1..], &mut columns[..2 * LANES]);
    let (mut row, mut column) = (reversed(load(rows)), load(columns));
    let (mut diagonal, mut other_parity) = (load(even), load(odd));
    let last_value = _mm512_set1_epi16((first + 63) as i16);
    for step in 0..LANES {
        let diagonals = if step % 2 == 0 { &mut *even } else { &mut *odd };
        let open = &mut open.0[step];
        let (mut lanes, mut mexes) = (open.to_le_bytes(), row);
        for part in 0..LANES / 8 {
            let seen = _mm512_ternarylogic_epi64::<0xfe>(row[part], column[part], diagonal[part]);
            let next = _mm512_add_epi64(seen, _mm512_set1_epi64(1));
            mexes[part] = _mm512_maskz_andnot_epi64(lanes[part], seen, next);
            for word in [&mut row[part], &mut column[part], &mut diagonal[part]] {
                // word | !seen & next, in the open lanes.
                *word = _mm512_mask_ternarylogic_epi64::<0xf2>(*word, lanes[part], seen, next);
            }
            lanes[part] = _mm512_mask_testn_epi64_mask(lanes[part], next, next);
        }
        if let Some(values) = &mut values {
            let old = cast(values[step].0);
            values[step].0 = cast(_mm512_mask_sub_epi16(
                old,
                *open,
                last_value,
                leading_zeros(mexes),
            ));
        }
        *open = u32::from_le_bytes(lanes);
        columns[step] = shift(&mut column, columns[step + LANES]);
        diagonals[step / 2] = shift(&mut diagonal, diagonals[step / 2 + LANES]);
        (diagonal, other_parity) = (other_parity, diagonal);
    }
    store(rows, reversed(row));
    store(&mut columns[LANES..], column);
    store(&mut even[LANES / 2..], diagonal);
    store(&mut odd[LANES / 2..], other_parity);
}

#[inline]
#[target_feature(enable = "avx512f")]
fn reversed([a, b, c, d]: Words) -> Words {
    let flip = |part| _mm512_permutexvar_epi64(_mm512_setr_epi64(7, 6, 5, 4, 3, 2, 1, 0), part);
    [flip(d), flip(c), flip(b), flip(a)]
}

/// Moves every word down a lane, and returns the one that leaves.
#[inline]
#[target_feature(enable = "avx512f")]
fn shift(words: &mut Words, incoming: u64) -> u64 {
    let [a, b, c, d] = *words;
    let down = |low, high| _mm512_alignr_epi64::<1>(high, low);
    *words = [
        down(a, b),
        down(b, c),
        down(c, d),
        down(d, _mm512_set1_epi64(incoming as i64)),
    ];
    _mm_cvtsi128_si64(_mm512_castsi512_si128(a)) as u64
}

/// Each word's leading zeros, in 16 bits a lane.
#[inline]
#[target_feature(enable = "avx512f,avx512bw,avx512cd")]
fn leading_zeros([a, b, c, d]: Words) -> __m512i {
    let every_fourth = _mm512_broadcast_i64x4(_mm256_setr_epi16(
        0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60,
    ));
    let pack = |low, high| {
        _mm512_permutex2var_epi16(
            _mm512_lzcnt_epi64(low),
            every_fourth,
            _mm512_lzcnt_epi64(high),
        )
    };
    _mm512_mask_blend_epi16(0xffff_0000, pack(a, b), pack(c, d))
}
