//! The isomorphism between the 64-bit nimbers and GF(2)\[x\] modulo x^64 + x^4 + x^3 + x + 1,
//! derived while compiling.

/// Reduces a carry-less product.
#[inline]
pub(super) const fn reduce(low: u64, high: u64) -> u64 {
    let high = high ^ high >> 60 ^ high >> 61;
    low ^ high ^ high << 1 ^ high << 3 ^ high << 4
}

/// The product of two polynomials, four bits at a time.
pub(super) const fn product(a: u64, b: u64) -> u64 {
    let (mut multiples, mut sum, mut at) = ([0u128; 16], 0, 1);
    while at < 16 {
        multiples[at] = multiples[at / 2] << 1 ^ if at % 2 == 1 { a as u128 } else { 0 };
        at += 1;
    }
    while at > 0 {
        at -= 1;
        sum = sum << 4 ^ multiples[(b >> (4 * at)) as usize % 16];
    }
    reduce(sum as u64, (sum >> 64) as u64)
}

/// A linear map, as the image of each bit.
type Matrix = [u64; 64];

/// For each leading bit, an image that has it and a word with that image.
const fn echelon(matrix: &Matrix) -> [(u64, u64); 64] {
    let (mut rows, mut bit) = ([(0, 0); 64], 0);
    while bit < 64 {
        let (image, word) = eliminate(&rows, matrix[bit]);
        if image != 0 {
            rows[image.ilog2() as usize] = (image, word ^ 1 << bit);
        }
        bit += 1;
    }
    rows
}

/// What is left of `image`, and a word for the part that was removed.
const fn eliminate(rows: &[(u64, u64); 64], mut image: u64) -> (u64, u64) {
    let mut word = 0;
    while image != 0 && rows[image.ilog2() as usize].0 != 0 {
        let row = rows[image.ilog2() as usize];
        (image, word) = (image ^ row.0, word ^ row.1);
    }
    (image, word)
}

/// Each Fermat power F has F² + F = F/2, and multiplies smaller nimbers as an integer does.
const TO_POLYNOMIAL: Matrix = {
    let (mut square_plus_self, mut bit) = ([0; 64], 0);
    while bit < 64 {
        square_plus_self[bit] = product(1 << bit, 1 << bit) ^ 1 << bit;
        bit += 1;
    }
    let (rows, mut images, mut bit) = (echelon(&square_plus_self), [1; 64], 1usize);
    while bit < 64 {
        let fermat = 1 << bit.ilog2();
        images[bit] = match bit - fermat {
            0 => eliminate(&rows, images[bit - 1]).1,
            rest => product(images[fermat], images[rest]),
        };
        bit += 1;
    }
    images
};

const TO_NIMBER: Matrix = {
    let (rows, mut images, mut bit) = (echelon(&TO_POLYNOMIAL), [0; 64], 0);
    while bit < 64 {
        images[bit] = eliminate(&rows, 1 << bit).1;
        bit += 1;
    }
    images
};

/// A linear map, as the image of each value of each byte.
pub(super) struct Tables(pub(super) [[u64; 256]; 8]);

pub(super) static POLYNOMIAL: Tables = Tables::of(&TO_POLYNOMIAL);
pub(super) static NIMBER: Tables = Tables::of(&TO_NIMBER);

impl Tables {
    const fn of(matrix: &Matrix) -> Self {
        let (mut tables, mut at) = ([[0; 256]; 8], 0usize);
        while at < 8 * 256 {
            let (byte, value) = (at / 256, at % 256);
            if value > 0 {
                let lowest = matrix[8 * byte + value.trailing_zeros() as usize];
                tables[byte][value] = tables[byte][value & (value - 1)] ^ lowest;
            }
            at += 1;
        }
        Tables(tables)
    }

    #[inline]
    pub(super) const fn of_word(&self, word: u64) -> u64 {
        let (mut image, mut byte) = (0, 0);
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
