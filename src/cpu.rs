//! Which vector instructions the processor has.
//!
//! Unsafe code relies on the types here as proofs. Their fields are private, so that only
//! detection can make one.

/// Proof of AVX2, BMI1, BMI2 and POPCNT.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx2 {
    has_fast_pext: bool,
}

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    pub fn has_fast_pext(self) -> bool {
        self.has_fast_pext
    }
}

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
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

/// What `KIBITZER_VECTORS` may say, the narrowest first.
const LEVELS: [&str; 5] = ["portable", "simd128", "neon", "avx2", "avx512"];

/// `KIBITZER_VECTORS` names no level of vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("KIBITZER_VECTORS must be portable, avx2, avx512 or neon")]
#[non_exhaustive]
pub struct UnknownVectors;

/// The vector instructions in use: `portable`, `avx2`, `avx512`, `neon` or `simd128`.
///
/// They are the widest that the processor has, up to those that the environment variable
/// `KIBITZER_VECTORS` names. If it names none, this fails and the library goes without vectors.
pub fn vectors() -> Result<&'static str, UnknownVectors> {
    cap().map(|_| Vectors::fastest().name())
}

/// The levels that may be used.
fn cap() -> Result<&'static [&'static str], UnknownVectors> {
    let Some(name) = std::env::var_os("KIBITZER_VECTORS").filter(|name| !name.is_empty()) else {
        return Ok(&LEVELS);
    };
    let widest = LEVELS
        .iter()
        .position(|level| name.eq_ignore_ascii_case(level));
    Ok(&LEVELS[..=widest.ok_or(UnknownVectors)?])
}

impl Vectors {
    /// Every level that this processor runs, the fastest last.
    pub fn available() -> Vec<Self> {
        #[allow(unused_mut)]
        let mut levels = vec![
            Self::Portable,
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128,
        ];
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
                let avx2 = |has_fast_pext| Self::Avx2(Avx2 { has_fast_pext });
                levels.push(avx2(false));
                levels.extend(pext::is_fast().then_some(avx2(true)));
                let has_core = has!("avx512f") && has!("avx512bw") && has!("avx512vl");
                if has_core && has!("avx512cd") && has!("avx512dq") {
                    levels.push(Self::Avx512(Avx512(())));
                }
            }
        }
        levels
    }

    /// The fastest level that `KIBITZER_VECTORS` allows.
    pub fn fastest() -> Self {
        static FASTEST: std::sync::OnceLock<Vectors> = std::sync::OnceLock::new();
        *FASTEST.get_or_init(|| {
            let allowed = cap().unwrap_or_default();
            let mut levels = Self::available().into_iter();
            levels
                .rfind(|level| allowed.contains(&level.name()))
                .unwrap_or(Self::Portable)
        })
    }

    /// For work that is tuned for vectors of four words.
    pub fn up_to_avx2(self) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(proof) = self.avx2() {
            return Self::Avx2(proof);
        }
        self
    }

    fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => "avx512",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => "simd128",
        }
    }

    #[cfg(target_arch = "x86_64")]
    pub fn avx2(self) -> Option<Avx2> {
        match self {
            Self::Portable => None,
            Self::Avx2(proof) => Some(proof),
            Self::Avx512(_) => Some(Avx2 {
                has_fast_pext: true,
            }),
        }
    }

    #[cfg(target_arch = "x86_64")]
    pub fn avx512(self) -> Option<Avx512> {
        match self {
            Self::Avx512(proof) => Some(proof),
            _ => None,
        }
    }
}

/// Before Zen 3, AMD's PEXT and PDEP are microcoded, and take up to hundreds of cycles.
#[cfg(target_arch = "x86_64")]
mod pext {
    use std::arch::x86_64::__cpuid;

    pub fn is_fast() -> bool {
        // SAFETY: every x86-64 processor has these two leaves.
        #[allow(unused_unsafe, reason = "Rust 1.89 needs the block")]
        let (maker, model) = unsafe { (__cpuid(0), __cpuid(1)) };
        let vendor = [maker.ebx, maker.edx, maker.ecx].map(u32::to_le_bytes);
        is_fast_on(vendor.as_flattened(), model.eax)
    }

    fn is_fast_on(vendor: &[u8], signature: u32) -> bool {
        const ZEN_3: u32 = 0x19;
        let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
        !matches!(vendor, b"AuthenticAMD" | b"HygonGenuine") || family >= ZEN_3
    }

    #[test]
    fn it_is_slow_on_amd_before_zen_3() {
        let (excavator, zen_1, zen_2, zen_3, zen_5) =
            (0x66_0f01, 0x80_0f11, 0x87_0f10, 0xa2_0f10, 0xb4_0f40);
        let amd = [excavator, zen_1, zen_2, zen_3, zen_5].map(|id| is_fast_on(b"AuthenticAMD", id));
        assert_eq!(amd, [false, false, false, true, true]);
        assert!(!is_fast_on(b"HygonGenuine", 0x90_0f01));
        assert!(is_fast_on(b"GenuineIntel", 0x3_06c3));
    }
}
