//! WebAssembly's vectors, which are chosen when the module is compiled.

use std::arch::wasm32::*;

vector! {
    Simd128(v128): 2, |a, b| {
        and: v128_and(a, b),
        and_not: v128_andnot(a, b),
        or: v128_or(a, b),
        xor: v128_xor(a, b),
        add: u64x2_add(a, b),
        equal: u64x2_eq(a, b),
        shift_in: u64x2_shuffle::<1, 2>(a, b),
    }
    #[inline(always)]
    fn full_lanes(self) -> u32 {
        u64x2_bitmask(self.equal(self.splat(u64::MAX)).0).into()
    }
}

impl Simd128 {
    pub fn zero() -> Self {
        Self(u64x2_splat(0))
    }
}
