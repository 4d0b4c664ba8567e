//! NEON, which is part of the target and needs no detection.

use std::arch::aarch64::*;

vector! {
    Neon(uint64x2_t): 2, |a, b| {
        and: vandq_u64(a, b),
        and_not: vbicq_u64(a, b),
        or: vorrq_u64(a, b),
        xor: veorq_u64(a, b),
        add: vaddq_u64(a, b),
        equal: vceqq_u64(a, b),
        shift_in: vextq_u64::<1>(a, b),
    }
    #[inline(always)]
    fn positions(four: [Self; 4]) -> Self {
        Self::quartets(four.map(|bits| {
            let below = bytemuck::must_cast(bits.add(bits.splat(u64::MAX)).0);
            // SAFETY: the target has NEON.
            Self(unsafe { vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(below)))) })
        }))
    }
}

impl Neon {
    pub fn zero() -> Self {
        Self(bytemuck::Zeroable::zeroed())
    }
}
