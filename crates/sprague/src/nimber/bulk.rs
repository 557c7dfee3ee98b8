//! Many products at once, on the best back end that the processor has.

use crate::nimber::error::NimberError;
use crate::nimber::field::Nimber;
#[cfg(target_arch = "x86_64")]
use crate::nimber::{avx2::Avx2, gfni::Gfni};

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
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = Avx2::detect() {
        let (value_blocks, last_values) = values.as_chunks_mut();
        let (factor_blocks, last_factors) = factors.as_chunks();
        match Gfni::detect() {
            Some(gfni) => gfni.multiply(value_blocks, factor_blocks),
            None => avx2.multiply(value_blocks, factor_blocks),
        }
        multiply_singly(last_values, last_factors);
        return Ok(());
    }
    multiply_singly(values, factors);
    Ok(())
}

fn multiply_singly(values: &mut [Nimber], factors: &[Nimber]) {
    for (value, &factor) in values.iter_mut().zip(factors) {
        *value *= factor;
    }
}
