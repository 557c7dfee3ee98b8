//! The isomorphism between the 64-bit nimbers and GF(2)\[x\] modulo x^64 + x^4 + x^3 + x + 1.
//!
//! Both are fields of 2^64 elements, so a linear map of the bits turns nim products into products
//! of polynomials, which are cheap. The map is derived while compiling, from Conway's two rules for
//! a *Fermat power* F = 2^(2^k) (On Numbers and Games, chapter 6):
//!
//! - F² + F = F/2. The left side is linear in F, so once the image of F/2 is known, Gaussian
//!   elimination gives an image for F. Either of the two roots will do.
//! - F times a smaller nimber is their product as integers. So the image of every other power of 2
//!   is a product of images that are already known.

/// The remainder of `high` x^64 + `low`.
#[inline]
pub(super) const fn reduce(low: u64, high: u64) -> u64 {
    // x^64 is x^4 + x^3 + x + 1. The bits that the shifts by 4 and 3 will lose come round again. A
    // product has at most 127 bits, so the shift by 1 loses none.
    let high = high ^ (high >> 60) ^ (high >> 61);
    low ^ high ^ (high << 1) ^ (high << 3) ^ (high << 4)
}

/// The product of two polynomials, a nibble of `b` at a time.
pub(super) const fn product(a: u64, b: u64) -> u64 {
    let mut multiples = [0u128; 16];
    let mut nibble = 1;
    while nibble < 16 {
        let odd_part = if nibble % 2 == 1 { a as u128 } else { 0 };
        multiples[nibble] = (multiples[nibble / 2] << 1) ^ odd_part;
        nibble += 1;
    }
    let mut sum = 0;
    let mut shift = u64::BITS;
    while shift > 0 {
        shift -= 4;
        sum = (sum << 4) ^ multiples[(b >> shift) as usize % 16];
    }
    reduce(sum as u64, (sum >> 64) as u64)
}

/// A linear map, as the image of each bit.
type Matrix = [u64; 64];

/// A word, and its image under a linear map.
#[derive(Clone, Copy)]
struct Row {
    word: u64,
    image: u64,
}

/// For each bit, a row whose image has it as its leading bit, or else a row of zeros.
const fn echelon(matrix: &Matrix) -> [Row; 64] {
    let mut rows = [Row { word: 0, image: 0 }; 64];
    let mut bit = 0;
    while bit < 64 {
        let row = eliminate(&rows, Row { word: 1 << bit, image: matrix[bit] });
        if row.image != 0 {
            rows[row.image.ilog2() as usize] = row;
        }
        bit += 1;
    }
    rows
}

/// Adds `rows` to `row` for as long as one of them clears its image's leading bit.
const fn eliminate(rows: &[Row; 64], mut row: Row) -> Row {
    while row.image != 0 {
        let pivot = rows[row.image.ilog2() as usize];
        if pivot.image == 0 {
            break;
        }
        row.word ^= pivot.word;
        row.image ^= pivot.image;
    }
    row
}

/// A word that has this image. There must be one.
const fn solve(rows: &[Row; 64], image: u64) -> u64 {
    eliminate(rows, Row { word: 0, image }).word
}

/// The map from each polynomial p to p² + p.
const SQUARE_PLUS_SELF: Matrix = {
    let mut images = [0; 64];
    let mut bit = 0;
    while bit < 64 {
        images[bit] = product(1 << bit, 1 << bit) ^ (1 << bit);
        bit += 1;
    }
    images
};

const TO_POLYNOMIAL: Matrix = {
    let rows = echelon(&SQUARE_PLUS_SELF);
    let mut images = [1; 64];
    let mut bit = 1usize;
    while bit < 64 {
        let fermat_bit = 1 << bit.ilog2();
        images[bit] = if bit == fermat_bit {
            solve(&rows, images[bit - 1])
        } else {
            product(images[fermat_bit], images[bit - fermat_bit])
        };
        bit += 1;
    }
    images
};

const TO_NIMBER: Matrix = {
    let rows = echelon(&TO_POLYNOMIAL);
    let mut images = [0; 64];
    let mut bit = 0;
    while bit < 64 {
        images[bit] = solve(&rows, 1 << bit);
        bit += 1;
    }
    images
};

/// A linear map, as the image of each value of each byte.
pub(super) struct Tables(pub(super) [[u64; 256]; 8]);

/// The map from nimbers to polynomials.
pub(super) static POLYNOMIAL: Tables = Tables::of(&TO_POLYNOMIAL);
/// The map from polynomials to nimbers.
pub(super) static NIMBER: Tables = Tables::of(&TO_NIMBER);

impl Tables {
    const fn of(matrix: &Matrix) -> Self {
        let mut tables = [[0; 256]; 8];
        let mut byte = 0;
        while byte < 8 {
            let mut value = 1usize;
            while value < 256 {
                let lowest_bit = value.trailing_zeros() as usize;
                let other_bits = value & (value - 1);
                tables[byte][value] = tables[byte][other_bits] ^ matrix[8 * byte + lowest_bit];
                value += 1;
            }
            byte += 1;
        }
        Tables(tables)
    }

    #[inline]
    pub(super) const fn of_word(&self, word: u64) -> u64 {
        let mut image = 0;
        let mut byte = 0;
        while byte < 8 {
            image ^= self.0[byte][(word >> (8 * byte)) as usize % 256];
            byte += 1;
        }
        image
    }
}

/// The nim product, on any processor.
pub(super) const fn portable(a: u64, b: u64) -> u64 {
    NIMBER.of_word(product(POLYNOMIAL.of_word(a), POLYNOMIAL.of_word(b)))
}
