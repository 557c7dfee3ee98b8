//! Many products at once, on the fastest back end that the processor has.

#[cfg(target_arch = "x86_64")]
use crate::nimber::avx2::Avx2;
use crate::nimber::error::NimberError;
use crate::nimber::field::Nimber;
#[cfg(target_arch = "x86_64")]
use crate::nimber::gfni::{bits256::Gfni as Gfni256, bits512::Gfni as Gfni512};

/// Multiplies each value by its factor, on vector instructions where there are any. O(N).
///
/// ```
/// use sprague::nimber::{multiply_all, Nimber};
/// let mut values = [Nimber(2), Nimber(5)];
/// multiply_all(&mut values, &[Nimber(2), Nimber(6)]).unwrap();
/// assert_eq!(values, [Nimber(3), Nimber(8)]);
/// ```
pub fn multiply_all(values: &mut [Nimber], factors: &[Nimber]) -> Result<(), NimberError> {
    if values.len() != factors.len() {
        return Err(NimberError::UnequalLengths);
    }
    BackEnd::fastest().multiply(values, factors);
    Ok(())
}

/// A way to multiply in bulk, which exists only if the processor has its instructions. It serves
/// the tests and the benchmarks, and is no part of the stable interface.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct BackEnd(Kernel);

#[derive(Clone, Copy)]
enum Kernel {
    #[cfg(target_arch = "x86_64")]
    Gfni512(Gfni512),
    #[cfg(target_arch = "x86_64")]
    Gfni256(Gfni256),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    Single,
}

impl BackEnd {
    /// Each one that the processor has, the fastest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let kernels = [
            #[cfg(target_arch = "x86_64")]
            Gfni512::detect().map(Kernel::Gfni512),
            #[cfg(target_arch = "x86_64")]
            Gfni256::detect().map(Kernel::Gfni256),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Kernel::Avx2),
            Some(Kernel::Single),
        ];
        kernels.into_iter().flatten().map(BackEnd)
    }

    fn fastest() -> Self {
        BackEnd::all().next().unwrap_or(BackEnd(Kernel::Single))
    }

    /// Its instructions.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kernel::Gfni512(_) => "GFNI and AVX-512",
            #[cfg(target_arch = "x86_64")]
            Kernel::Gfni256(_) => "GFNI and AVX2",
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(_) => "AVX2",
            Kernel::Single => "no vectors",
        }
    }

    /// Multiplies each value by its factor. There must be as many of each.
    pub fn multiply(self, values: &mut [Nimber], factors: &[Nimber]) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kernel::Gfni512(kernel) => by_blocks(values, factors, |a, b| kernel.multiply(a, b)),
            #[cfg(target_arch = "x86_64")]
            Kernel::Gfni256(kernel) => by_blocks(values, factors, |a, b| kernel.multiply(a, b)),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(kernel) => by_blocks(values, factors, |a, b| kernel.multiply(a, b)),
            Kernel::Single => multiply_singly(values, factors),
        }
    }
}

/// Gives the whole blocks to a vector `kernel`, and multiplies the rest singly.
#[cfg(target_arch = "x86_64")]
fn by_blocks<const BLOCK: usize>(
    values: &mut [Nimber],
    factors: &[Nimber],
    kernel: impl Fn(&mut [[Nimber; BLOCK]], &[[Nimber; BLOCK]]),
) {
    let (value_blocks, last_values) = values.as_chunks_mut();
    let (factor_blocks, last_factors) = factors.as_chunks();
    kernel(value_blocks, factor_blocks);
    multiply_singly(last_values, last_factors);
}

fn multiply_singly(values: &mut [Nimber], factors: &[Nimber]) {
    for (value, &factor) in values.iter_mut().zip(factors) {
        *value *= factor;
    }
}
