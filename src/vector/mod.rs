//! Vectors of 64-bit words, so that a kernel is written once for every processor.
//!
//! A value of a vector type proves that its instructions run here: it can only come from another,
//! or from a function that has their target feature.

/// Implements [`Vector`] for a wrapper of one register. Each of `ops` gives a method's body in
/// terms of the registers `$a` and `$b`.
#[allow(unused_macros, reason = "some processors have no vectors")]
macro_rules! vector {
    ($name:ident($raw:ty): $lanes:literal, |$a:ident, $b:ident| { $($method:ident: $body:expr,)* }
     $($other:item)*) => {
        #[derive(Clone, Copy)]
        pub(crate) struct $name($raw);

        #[allow(unused_unsafe, reason = "WebAssembly's intrinsics are safe")]
        impl super::Vector for $name {
            const LANES: usize = $lanes;

            #[inline(always)]
            fn each(self, mut word: impl FnMut(usize) -> u64) -> Self {
                // `array::from_fn` is not always inlined, which would halve a kernel's speed.
                let (mut words, mut lane) = ([0; $lanes], 0);
                while lane < $lanes {
                    words[lane] = word(lane);
                    lane += 1;
                }
                Self(bytemuck::must_cast(words))
            }
            #[inline(always)]
            fn load(self, words: &[u64]) -> Self {
                Self(bytemuck::must_cast::<[u64; $lanes], _>(*words.first_chunk().expect("padded")))
            }
            #[inline(always)]
            fn store(self, words: &mut [u64]) {
                *words.first_chunk_mut::<$lanes>().expect("padded") = bytemuck::must_cast(self.0);
            }
            #[inline(always)]
            fn lane(self, index: usize) -> u64 {
                bytemuck::must_cast::<_, [u64; $lanes]>(self.0)[index]
            }
            $(#[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                // SAFETY: `self` proves the features.
                Self(unsafe { $body })
            })*
            $($other)*
        }
    };
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(target_arch = "x86_64")]
pub(crate) mod x86;

use crate::cpu::Vectors;

/// Some lanes of 64 bits. The methods that make a vector ignore the value of `self`.
pub(crate) trait Vector: Copy {
    const LANES: usize;

    /// Makes a vector from the word for each lane.
    fn each(self, word: impl FnMut(usize) -> u64) -> Self;
    fn lane(self, index: usize) -> u64;
    /// Writes over the first [`LANES`](Self::LANES) words.
    fn store(self, words: &mut [u64]);
    fn and(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    /// All ones in the lanes that are equal, and 0 in the others.
    fn equal(self, other: Self) -> Self;
    /// Moves every word down a lane, and puts `other`'s first in the last.
    fn shift_in(self, other: Self) -> Self;

    /// Makes a vector of the first [`LANES`](Self::LANES) words.
    #[inline(always)]
    fn load(self, words: &[u64]) -> Self {
        self.each(|lane| words[lane])
    }
    #[inline(always)]
    fn splat(self, word: u64) -> Self {
        self.each(|_| word)
    }
    /// Shifts each lane by its own count, which is below 64.
    #[inline(always)]
    fn up(self, counts: Self) -> Self {
        self.each(|lane| self.lane(lane) << counts.lane(lane))
    }
    #[inline(always)]
    fn down(self, counts: Self) -> Self {
        self.each(|lane| self.lane(lane) >> counts.lane(lane))
    }
    /// With the last lane first.
    #[inline(always)]
    fn reversed(self) -> Self {
        self.each(|lane| self.lane(Self::LANES - 1 - lane))
    }
    /// Where the one bit of each word is, or 64 if it has none, as [`quartets`](Self::quartets).
    #[inline(always)]
    fn positions([a, b, c, d]: [Self; 4]) -> Self {
        let find = |bits: Self| bits.each(|lane| bits.lane(lane).trailing_zeros().into());
        Self::quartets([find(a), find(b), find(c), find(d)])
    }
    /// Packs four vectors of 16-bit numbers into one, the first lowest.
    #[inline(always)]
    fn quartets([a, b, c, d]: [Self; 4]) -> Self {
        let low = a.or(b.up(a.splat(16)));
        low.or(c.up(a.splat(32))).or(d.up(a.splat(48)))
    }
    /// Adds to each lane the bit at `position` of `flags`' lane, as 0 or 1.
    #[inline(always)]
    fn add_bit(self, flags: Self, position: usize) -> Self {
        self.add(flags.down(self.splat(position as u64)).and(self.splat(1)))
    }
    /// The bits that any lane has.
    #[inline(always)]
    fn union(self) -> u64 {
        (0..Self::LANES).fold(0, |all, lane| all | self.lane(lane))
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        self.union() == 0
    }
    /// A bit for each lane that is all ones.
    #[inline(always)]
    fn full_lanes(self) -> u32 {
        let full = self.equal(self.splat(u64::MAX));
        full.and(self.each(|lane| 1 << lane)).union() as u32
    }
}

/// The portable twin: one lane.
impl Vector for u64 {
    const LANES: usize = 1;

    #[inline(always)]
    fn each(self, mut word: impl FnMut(usize) -> u64) -> Self {
        word(0)
    }
    #[inline(always)]
    fn lane(self, _: usize) -> u64 {
        self
    }
    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        words[0] = self;
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self & other
    }
    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        self & !other
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self | other
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        self ^ other
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
    #[inline(always)]
    fn equal(self, other: Self) -> Self {
        u64::from(self == other).wrapping_neg()
    }
    #[inline(always)]
    fn shift_in(self, other: Self) -> Self {
        other
    }
    #[inline(always)]
    fn full_lanes(self) -> u32 {
        (self == u64::MAX).into()
    }
}

/// Starts to fetch the cache line at an address, which need not be valid.
#[inline(always)]
pub(crate) fn prefetch<T>(_address: *const T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: a prefetch never faults, whatever the address.
        #[allow(unused_unsafe, reason = "Rust 1.89 needs the block")]
        unsafe {
            _mm_prefetch::<_MM_HINT_T0>(_address.cast())
        };
    }
}

/// Work that is compiled once for each kind of vector, as far as it is inlined into `run`.
pub(crate) trait Kernel {
    type Output;

    /// `vector` is any value of its type.
    fn run<V: Vector>(self, vector: V) -> Self::Output;
}

impl Vectors {
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            Self::Portable => kernel.run(0_u64),
            // SAFETY: the variant holds the proof of the features.
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => unsafe { x86::run_avx2(kernel) },
            // SAFETY: likewise.
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => unsafe { x86::run_avx512(kernel) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon => kernel.run(neon::Neon::zero()),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => kernel.run(simd128::Simd128::zero()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    struct Compare(Vectors);

    impl Kernel for Compare {
        type Output = ();

        fn run<V: Vector>(self, vector: V) {
            let random = &mut Random::new(1);
            let lanes = |vector: V| (0..V::LANES).map(|at| vector.lane(at)).collect::<Vec<_>>();
            for _ in 0..500 {
                let mut word = |_| [0, u64::MAX, u64::MAX >> 32, random.bits()][random.below(4)];
                let [a, b] = [(); 2].map(|()| (0..V::LANES).map(&mut word).collect::<Vec<_>>());
                let (left, right) = (vector.load(&a), vector.load(&b));
                let counts = right.and(vector.splat(63));
                let check = |found: V, plain: fn(u64, u64) -> u64| {
                    let expected: Vec<_> = a.iter().zip(&b).map(|(&a, &b)| plain(a, b)).collect();
                    assert_eq!(lanes(found), expected, "{:?}", self.0);
                };
                check(left.and(right), |a, b| a & b);
                check(left.and_not(right), |a, b| a & !b);
                check(left.or(right), |a, b| a | b);
                check(left.xor(right), |a, b| a ^ b);
                check(left.add(right), u64::wrapping_add);
                check(left.add_bit(right, 5), |a, b| a.wrapping_add(b >> 5 & 1));
                check(left.equal(right), |a, b| if a == b { u64::MAX } else { 0 });
                check(left.up(counts), |a, b| a << (b % 64));
                check(left.down(counts), |a, b| a >> (b % 64));
                assert_eq!(lanes(left.shift_in(right)), [&a[1..], &b[..1]].concat());
                assert!(lanes(left.reversed()).iter().eq(a.iter().rev()));
                let places = [(); 4].map(|()| vector.each(|_| random.below(65) as u64));
                let bit = |place: u64| 1_u64.unbounded_shl(place as u32);
                let bits = places.map(|places| vector.each(|lane| bit(places.lane(lane))));
                for (lane, found) in lanes(V::positions(bits)).into_iter().enumerate() {
                    let found = [0, 16, 32, 48].map(|shift| found >> shift & 0xffff);
                    assert_eq!(found, places.map(|places| places.lane(lane)));
                }
                let mut stored = b.clone();
                left.store(&mut stored);
                assert_eq!(stored, a);
                assert_eq!(left.is_zero(), a.iter().all(|&word| word == 0));
                let full = a
                    .iter()
                    .rfold(0, |bits, &a| 2 * bits + u32::from(a == u64::MAX));
                assert_eq!(left.full_lanes(), full);
            }
        }
    }

    #[test]
    fn every_level_of_vectors_agrees_with_plain_words() {
        #[cfg(target_arch = "aarch64")]
        assert!(Vectors::available().contains(&Vectors::Neon));
        for vectors in Vectors::available() {
            vectors.run(Compare(vectors));
        }
    }
}
