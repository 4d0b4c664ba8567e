//! The few operations on vectors of words that the one-move search needs.

/// Some number of 64-bit lanes. A value of a vector type exists only where its instructions do,
/// because it comes from another or from a constructor that needs their target feature.
pub(crate) trait Vector: Copy {
    const LANES: usize;

    /// Takes the first [`LANES`](Self::LANES) words.
    fn load(self, words: &[u64]) -> Self;
    fn splat(self, word: u64) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    /// Shifts each lane by its own count, which is below 64.
    fn up(self, counts: Self) -> Self;
    fn down(self, counts: Self) -> Self;
    fn is_zero(self) -> bool;
}

/// The portable twin: one lane.
impl Vector for u64 {
    const LANES: usize = 1;

    fn load(self, words: &[u64]) -> Self {
        words[0]
    }
    fn splat(self, word: u64) -> Self {
        word
    }
    fn and(self, other: Self) -> Self {
        self & other
    }
    fn or(self, other: Self) -> Self {
        self | other
    }
    fn xor(self, other: Self) -> Self {
        self ^ other
    }
    fn add(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
    fn up(self, counts: Self) -> Self {
        self << counts
    }
    fn down(self, counts: Self) -> Self {
        self >> counts
    }
    fn is_zero(self) -> bool {
        self == 0
    }
}

#[cfg(target_arch = "x86_64")]
pub(crate) mod x86 {
    use std::arch::x86_64::*;

    use super::Vector;

    macro_rules! vector {
        ($name:ident($raw:ty): $lanes:literal, $feature:literal, $zero:ident, $load:ident, $splat:ident,
         [$($method:ident: $intrinsic:ident),*], |$bits:ident| $is_zero:expr) => {
            #[derive(Clone, Copy)]
            pub struct $name($raw);

            impl $name {
                #[target_feature(enable = $feature)]
                pub fn zero() -> Self {
                    Self($zero())
                }
            }

            impl Vector for $name {
                const LANES: usize = $lanes;

                #[inline(always)]
                fn load(self, words: &[u64]) -> Self {
                    // SAFETY: `self` shows that the feature is there, and the slice is checked.
                    Self(unsafe { $load(words[..$lanes].as_ptr().cast()) })
                }
                #[inline(always)]
                fn splat(self, word: u64) -> Self {
                    // SAFETY: `self` shows that the feature is there.
                    Self(unsafe { $splat(word as i64) })
                }
                $(#[inline(always)]
                fn $method(self, other: Self) -> Self {
                    // SAFETY: `self` shows that the feature is there.
                    Self(unsafe { $intrinsic(self.0, other.0) })
                })*
                #[inline(always)]
                fn is_zero(self) -> bool {
                    let $bits = self.0;
                    // SAFETY: `self` shows that the feature is there.
                    unsafe { $is_zero }
                }
            }
        };
    }

    vector!(Avx2(__m256i): 4, "avx2", _mm256_setzero_si256, _mm256_loadu_si256, _mm256_set1_epi64x,
        [and: _mm256_and_si256, or: _mm256_or_si256, xor: _mm256_xor_si256, add: _mm256_add_epi64,
         up: _mm256_sllv_epi64, down: _mm256_srlv_epi64],
        |bits| _mm256_testz_si256(bits, bits) == 1);

    vector!(Avx512(__m512i): 8, "avx512f", _mm512_setzero_si512, _mm512_loadu_si512, _mm512_set1_epi64,
        [and: _mm512_and_si512, or: _mm512_or_si512, xor: _mm512_xor_si512, add: _mm512_add_epi64,
         up: _mm512_sllv_epi64, down: _mm512_srlv_epi64],
        |bits| _mm512_test_epi64_mask(bits, bits) == 0);
}
