//! Dawson's Kayles, which is what several games become on a line. The module `octal` gives the same
//! values, but would not fit in their bundles.

/// From `PREPERIOD` on the values repeat, as Guy and Smith proved.
const PREPERIOD: usize = 53;
const PERIOD: usize = 34;

static VALUES: [u32; PREPERIOD + PERIOD] = first_values();

const fn first_values() -> [u32; PREPERIOD + PERIOD] {
    let mut values = [0; PREPERIOD + PERIOD];
    let mut pins = 2;
    while pins < values.len() {
        let mut reached = 0u32;
        let mut left = 0;
        while left + 2 <= pins {
            reached |= 1 << (values[left] ^ values[pins - 2 - left]);
            left += 1;
        }
        values[pins] = reached.trailing_ones();
        pins += 1;
    }
    values
}

/// The Grundy number of a row of pins, where a move knocks down two neighbours.
pub(crate) fn dawsons_kayles(pins: usize) -> u128 {
    let alike = if pins < PREPERIOD { pins } else { PREPERIOD + (pins - PREPERIOD) % PERIOD };
    VALUES[alike].into()
}
