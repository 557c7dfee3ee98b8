//! The isomorphism between the nimbers below 256 and the field that GFNI multiplies in.
//!
//! Both are fields of 256 elements. Sending x to a nimber that is a root of GFNI's modulus is an
//! isomorphism. It is linear, so one instruction applies it, or its inverse, to a whole vector.

use crate::nimber::basis::portable;

/// The nimber that a polynomial is at `x`.
const fn evaluate(polynomial: u64, x: u64) -> u64 {
    if polynomial == 0 {
        return 0;
    }
    portable(evaluate(polynomial >> 1, x), x) ^ (polynomial & 1)
}

/// GFNI's modulus, x^8 + x^4 + x^3 + x + 1.
const MODULUS: u64 = 0x11b;

/// A root of the modulus among the nimbers. Those below 16 are too small a field to hold one.
const ROOT: u64 = {
    let mut x = 16;
    while evaluate(MODULUS, x) != 0 {
        x += 1;
    }
    x
};

/// GFNI's byte for each nimber below 256.
pub(super) const BYTES: [u8; 256] = {
    let mut bytes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        bytes[evaluate(byte, ROOT) as usize] = byte as u8;
        byte += 1;
    }
    bytes
};

enum Towards {
    Gfni,
    Nimbers,
}

/// The isomorphism as a matrix. The instruction makes bit i of its result from byte 7 - i of it.
const fn matrix(towards: Towards) -> i64 {
    let mut matrix = 0;
    let mut at = 0;
    while at < 64 {
        let row = at / 8;
        let column = at % 8;
        let image = match towards {
            Towards::Gfni => BYTES[1 << column] as u64,
            Towards::Nimbers => evaluate(1 << column, ROOT),
        };
        matrix |= ((image >> (7 - row)) & 1) << at;
        at += 1;
    }
    matrix as i64
}

pub(super) const TO_GFNI: i64 = matrix(Towards::Gfni);
pub(super) const TO_NIMBERS: i64 = matrix(Towards::Nimbers);
