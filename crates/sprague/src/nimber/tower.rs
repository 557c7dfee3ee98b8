//! What the vector back ends share: Karatsuba's method down the tower of subfields, to bytes.
//!
//! A nimber of 2n bits is a0 + a1 F, where F = 2^n and the halves lie in the field of n bits. With
//! T for that field's *top* bit, F² = F + T. So three products of halves are enough:
//!
//! ```text
//! low = a0 b0     high = a1 b1     middle = (a0 + a1)(b0 + b1)
//! (a0 + a1 F)(b0 + b1 F) = (low + T high) + (low + middle) F
//! ```
//!
//! Each field is a module with the same items. Its `Operand` is a factor in the form that the back
//! end multiplies fastest, and its `Value` is a product. A back end writes the module for bytes,
//! and `extension!` writes the others. It is a macro so that each gets the back end's features.

pub(super) const BYTE_TOP: u64 = 0x80;

/// A word's 8 bytes, as halves of halves of halves.
type Nested<T> = [[[T; 2]; 2]; 2];

#[inline(always)]
pub(super) fn nest<T>([a, b, c, d, e, f, g, h]: [T; 8]) -> Nested<T> {
    [[[a, b], [c, d]], [[e, f], [g, h]]]
}

#[inline(always)]
pub(super) fn flatten<T>([[[a, b], [c, d]], [[e, f], [g, h]]]: Nested<T>) -> [T; 8] {
    [a, b, c, d, e, f, g, h]
}

/// The field with twice the bits of `$half`.
macro_rules! extension {
    ($name:ident over $half:ident, $features:literal) => {
        // The largest field is no other's half, and so leaves some of this unused.
        #[allow(dead_code)]
        mod $name {
            use super::$half as half;

            pub type Value = [half::Value; 2];
            pub type Operand = [half::Operand; 2];

            #[inline]
            #[target_feature(enable = $features)]
            pub fn add(a: Value, b: Value) -> Value {
                [half::add(a[0], b[0]), half::add(a[1], b[1])]
            }

            #[inline]
            #[target_feature(enable = $features)]
            pub fn add_operands(a: &Operand, b: &Operand) -> Operand {
                [half::add_operands(&a[0], &b[0]), half::add_operands(&a[1], &b[1])]
            }

            #[inline]
            #[target_feature(enable = $features)]
            pub fn multiply([a0, a1]: &Operand, [b0, b1]: &Operand) -> Value {
                let low = half::multiply(a0, b0);
                let high = half::multiply(a1, b1);
                let middle =
                    half::multiply(&half::add_operands(a0, a1), &half::add_operands(b0, b1));
                [half::add(low, half::times_top(high)), half::add(low, middle)]
            }

            /// This field's top bit is T F, and (a0 + a1 F) T F = T² a1 + T (a0 + a1) F.
            #[inline]
            #[target_feature(enable = $features)]
            pub fn times_top([low, high]: Value) -> Value {
                [half::times_top(half::times_top(high)), half::times_top(half::add(low, high))]
            }
        }
    };
}

pub(super) use extension;
