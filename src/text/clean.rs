//! The contract of a fast reader, which takes only input in one exact layout.

/// How much input a fast reader got through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Done {
    pub bytes: usize,
    pub lines: u64,
    pub cases: u64,
}

/// Reads and answers cases that are laid out exactly as it expects. It never reports an error:
/// it stops, and the [`Scanner`](super::Scanner) takes over.
pub(crate) trait Clean: Sync {
    /// How many bytes of `chunk` are whole cases, supposing that all are clean.
    fn whole_cases(&self, chunk: &[u8]) -> usize;

    /// Appends the answers to the clean cases that `chunk` starts with.
    fn answer(&self, chunk: &[u8], answers: &mut Vec<u8>) -> Done;
}

/// The widest vector instructions that the fast readers use.
///
/// Unsafe code relies on this: a value comes only from [`available`](Self::available).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Vectors {
    Portable,
    /// With BMI1, BMI2 and POPCNT.
    #[cfg(target_arch = "x86_64")]
    Avx2,
    /// The above, with AVX-512 F, BW, VL and VBMI2.
    #[cfg(target_arch = "x86_64")]
    Avx512,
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
                levels.push(Self::Avx2);
                if has!("avx512f") && has!("avx512bw") && has!("avx512vl") && has!("avx512vbmi2") {
                    levels.push(Self::Avx512);
                }
            }
        }
        levels
    }

    pub fn fastest() -> Self {
        Self::available().pop().unwrap_or(Self::Portable)
    }
}
