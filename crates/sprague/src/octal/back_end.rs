//! The choice of vector instructions at run time.
//!
//! The heap games' loops are plain Rust. Each is compiled once for every back end, so the same
//! source is its own portable twin.

/// A set of instructions. A value exists only if the processor has them.
#[derive(Clone, Copy)]
pub struct BackEnd {
    /// The width of its vectors, or 0 for whatever the compiler's target has.
    bits: u32,
}

impl BackEnd {
    /// The widest that the processor has.
    pub fn detect() -> Self {
        #[cfg(all(target_arch = "x86_64", not(sprague_portable)))]
        {
            // The first processors with AVX-512 lower their clock to run it. They lack VBMI.
            if is_x86_feature_detected!("avx512vbmi") {
                return BackEnd { bits: 512 };
            }
            if is_x86_feature_detected!("avx2") {
                return BackEnd { bits: 256 };
            }
        }
        BackEnd { bits: 0 }
    }

    /// This one, or a narrower one if its vectors have more than `bits`.
    pub fn at_most(self, bits: u32) -> Self {
        BackEnd { bits: self.bits.min(bits) }
    }

    /// Each one that the processor has, from the portable one up.
    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        let mut all = Vec::from([0, 256, 512].map(|bits| BackEnd { bits }));
        all.retain(|each| each.bits <= BackEnd::detect().bits);
        all
    }

    /// Runs `work`, compiled for this back end. All that it calls must be inlined to gain from
    /// that.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.bits {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `self` shows that the processor has the feature.
            512 => unsafe { with_avx512(work) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            256 => unsafe { with_avx2(work) },
            _ => work(),
        }
    }
}

/// VBMI implies the instructions for bytes (BW), and AVX2.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512vbmi")]
fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}
