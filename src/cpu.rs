//! Which vector instructions the processor has.
//!
//! Unsafe code relies on the types here as proofs. Their fields are private, so that only
//! detection can make one.

/// Proof of AVX2, BMI1, BMI2 and POPCNT.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx2(());

/// Proof of all that [`Avx2`] proves, and of AVX-512 F, BW, CD, DQ and VL.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx512(());

/// Proof of all that [`Avx512`] proves, and of VBMI2, which its first processors lack.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Vbmi2(());

#[cfg(target_arch = "x86_64")]
impl Avx512 {
    pub fn vbmi2(self) -> Option<Vbmi2> {
        is_x86_feature_detected!("avx512vbmi2").then_some(Vbmi2(()))
    }
}

/// A level of vector instructions, with the proof that the processor runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Vectors {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Vectors {
    /// Every level that this processor runs, the fastest last.
    pub fn available() -> Vec<Self> {
        #[allow(unused_mut)]
        let mut levels = vec![Self::Portable];
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
                levels.push(Self::Avx2(Avx2(())));
                let has_core = has!("avx512f") && has!("avx512bw") && has!("avx512vl");
                if has_core && has!("avx512cd") && has!("avx512dq") {
                    levels.push(Self::Avx512(Avx512(())));
                }
            }
        }
        levels
    }

    pub fn fastest() -> Self {
        static FASTEST: std::sync::OnceLock<Vectors> = std::sync::OnceLock::new();
        *FASTEST.get_or_init(|| Self::available().pop().unwrap_or(Self::Portable))
    }

    #[cfg(target_arch = "x86_64")]
    pub fn avx2(self) -> Option<Avx2> {
        matches!(self, Self::Avx2(_) | Self::Avx512(_)).then_some(Avx2(()))
    }

    #[cfg(target_arch = "x86_64")]
    pub fn avx512(self) -> Option<Avx512> {
        match self {
            Self::Avx512(proof) => Some(proof),
            _ => None,
        }
    }
}
