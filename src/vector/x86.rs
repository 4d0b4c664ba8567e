//! AVX2 and AVX-512.

use std::arch::x86_64::*;

use super::Kernel;

/// How many bits each number below 16 has, as a table for a byte shuffle.
const ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

vector! {
    Avx2(__m256i): 4, |a, b| {
        and: _mm256_and_si256(a, b),
        and_not: _mm256_andnot_si256(b, a),
        or: _mm256_or_si256(a, b),
        xor: _mm256_xor_si256(a, b),
        add: _mm256_add_epi64(a, b),
        equal: _mm256_cmpeq_epi64(a, b),
        shift_in: _mm256_permute4x64_epi64::<0b00_11_10_01>(_mm256_blend_epi32::<0b11>(a, b)),
        up: _mm256_sllv_epi64(a, b),
        down: _mm256_srlv_epi64(a, b),
    }
    #[inline(always)]
    fn positions([a, b, c, d]: [Self; 4]) -> Self {
        // Below bit 8k + j are k full bytes and one of 2^j - 1, which add up to 255k + 2^j - 1.
        let below = |bits: Self| bits.add(bits.splat(u64::MAX)).0;
        // SAFETY: the vectors prove the features.
        Self(unsafe {
            let sum = |bits| Self(_mm256_sad_epu8(below(bits), _mm256_setzero_si256()));
            let sums = Self::quartets([sum(a), sum(b), sum(c), sum(d)]).0;
            let k = _mm256_srli_epi16::<8>(_mm256_add_epi16(sums, _mm256_set1_epi16(8)));
            let last = _mm256_and_si256(_mm256_add_epi16(sums, k), _mm256_set1_epi16(0xff));
            let ones = |halves| _mm256_shuffle_epi8(bytemuck::must_cast([ONES; 2]), halves);
            let j = _mm256_add_epi16(ones(last), ones(_mm256_srli_epi16::<4>(last)));
            _mm256_add_epi16(_mm256_slli_epi16::<3>(k), j)
        })
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: `self` proves the features.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }
    #[inline(always)]
    fn full_lanes(self) -> u32 {
        let full = self.equal(self.splat(u64::MAX));
        // SAFETY: `self` proves the features.
        unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(full.0)) as u32 }
    }
}

vector! {
    Avx512(__m512i): 8, |a, b| {
        and: _mm512_and_si512(a, b),
        and_not: _mm512_andnot_si512(b, a),
        or: _mm512_or_si512(a, b),
        xor: _mm512_xor_si512(a, b),
        add: _mm512_add_epi64(a, b),
        equal: _mm512_movm_epi64(_mm512_cmpeq_epi64_mask(a, b)),
        shift_in: _mm512_alignr_epi64::<1>(b, a),
        up: _mm512_sllv_epi64(a, b),
        down: _mm512_srlv_epi64(a, b),
    }
    #[inline(always)]
    fn add_bit(self, flags: Self, position: usize) -> Self {
        let (bit, one) = (self.splat(1 << position).0, self.splat(1).0);
        // SAFETY: `self` proves the features.
        Self(unsafe { _mm512_mask_add_epi64(self.0, _mm512_test_epi64_mask(flags.0, bit), self.0, one) })
    }
    #[inline(always)]
    fn positions([a, b, c, d]: [Self; 4]) -> Self {
        // SAFETY: the vectors prove the features.
        Self(unsafe {
            let above = |bits: Self| Self(_mm512_lzcnt_epi64(bits.0));
            let above = Self::quartets([above(a), above(b), above(c), above(d)]).0;
            _mm512_min_epu16(_mm512_xor_si512(above, _mm512_set1_epi16(63)), _mm512_set1_epi16(64))
        })
    }
    #[inline(always)]
    fn union(self) -> u64 {
        // SAFETY: `self` proves the features.
        unsafe { _mm512_reduce_or_epi64(self.0) as u64 }
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: `self` proves the features.
        unsafe { _mm512_test_epi64_mask(self.0, self.0) == 0 }
    }
    #[inline(always)]
    fn full_lanes(self) -> u32 {
        // SAFETY: `self` proves the features.
        unsafe { _mm512_cmpeq_epi64_mask(self.0, _mm512_set1_epi64(-1)).into() }
    }
}

impl Avx2 {
    #[target_feature(enable = "avx2")]
    pub fn zero() -> Self {
        Self(_mm256_setzero_si256())
    }
}

impl Avx512 {
    #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq")]
    pub fn zero() -> Self {
        Self(_mm512_setzero_si512())
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run(Avx2::zero())
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
pub(super) fn run_avx512<K: Kernel>(kernel: K) -> K::Output {
    kernel.run(Avx512::zero())
}
