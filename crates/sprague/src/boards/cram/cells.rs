//! Sets of free cells in one word: their regions, their symmetries and their options.

/// Free cells, column by column. `H` bits hold a column, and the last of them is never free. So two
/// cells are neighbours exactly if their bits are 1 or `H` apart.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Cells<const H: u32>(pub(super) u64);

/// What a move leaves: its largest region, and up to three smaller ones. The last of those to be
/// found may be several regions together, and any may be empty.
#[derive(Clone, Copy, Default)]
pub(super) struct Regions<const H: u32> {
    pub(super) largest: Cells<H>,
    pub(super) smaller: [Cells<H>; 3],
}

impl<const H: u32> Cells<H> {
    pub(super) const COLUMNS: u32 = 64 / H;

    /// The first cell of each column.
    const TOP_ROW: u64 = (u64::MAX >> (64 - Self::COLUMNS * H)) / ((1 << H) - 1);

    pub(super) fn count(self) -> u32 {
        self.0.count_ones()
    }

    fn neighbours(cells: u64) -> [u64; 4] {
        [cells << 1, cells >> 1, cells << H, cells >> H]
    }

    fn around(cells: u64) -> u64 {
        cells << 1 | cells >> 1 | cells << H | cells >> H
    }

    /// The cells moved down to bit 0, which keeps the distances between them.
    fn lowest(cells: u64) -> u64 {
        cells >> (cells.trailing_zeros() % 64)
    }

    fn mirrored(cells: u64) -> u64 {
        if H == 8 {
            return cells.swap_bytes();
        }
        (0..H - 1).fold(0, |mirrored, row| mirrored << 1 | cells >> row & Self::TOP_ROW)
    }

    /// The cells with rows for columns. They must lie in the first `H - 1` columns.
    fn transposed(cells: u64) -> u64 {
        if H == 8 {
            // Swap the corners of every square of side 2, then 4, then 8.
            let swaps =
                [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)];
            return swaps.into_iter().fold(cells, |cells, (distance, mask): (u32, u64)| {
                let differences = (cells ^ cells >> distance) & mask;
                cells ^ differences ^ differences << distance
            });
        }
        let diagonal = |below: u32| {
            (0..H - 1 - below).fold(0, |mask, column| mask | 1 << (column * (H + 1) + below))
        };
        (1..H - 1).fold(cells & diagonal(0), |transposed, below| {
            let (mask, distance) = (diagonal(below), below * (H - 1));
            transposed | (cells & mask) << distance | cells >> distance & mask
        })
    }

    /// One number for all the shifts, reflections and turns of the cells.
    pub(super) fn key(self) -> u64 {
        let with_half_turn =
            |cells: u64| Self::lowest(cells).min(Self::lowest(cells.reverse_bits()));
        let least = |cells: u64| with_half_turn(cells).min(with_half_turn(Self::mirrored(cells)));
        let cells = self.0 >> (self.0.trailing_zeros() % 64 / H * H);
        if cells >> (H * (H - 1)) != 0 {
            return least(cells);
        }
        least(cells).min(least(Self::transposed(cells)))
    }

    /// The cells without those that make no difference: one that has no neighbour, and all but one of
    /// the dead ends on the same cell.
    fn trimmed(self) -> u64 {
        let [a, b, c, d] = Self::neighbours(self.0);
        let dead_ends = self.0 & (a ^ b ^ c ^ d) & !(a & b | c & d);
        // The cells that have a dead end above, below, to the left and to the right.
        let [above, below, left, right] = Self::neighbours(dead_ends).map(|side| side & self.0);
        let spare = (below & above) << 1
            | (left & (above | below)) >> H
            | (right & (above | below | left)) << H;
        let free = self.0 & !spare;
        free & Self::around(free)
    }

    /// Whether the second player wins by answering each move with its half turn. That fails only
    /// where a domino can meet its own image, at the centre.
    fn is_won_by_copying(self) -> bool {
        let cells = Self::lowest(self.0);
        let Some(last) = cells.checked_ilog2() else { return true };
        let is_central = |step: u32| {
            last >= step && (last - step) & 1 == 0 && cells >> ((last - step) / 2) & 1 == 1
        };
        cells.reverse_bits() >> (63 - last) == cells && ![0, 1, H].into_iter().any(is_central)
    }

    /// Regions whose sum has the value of the cells.
    pub(super) fn regions(self) -> Regions<H> {
        let mut free = self.trimmed();
        let mut regions = Regions::default();
        let mut largest = Self::first_region(free);
        free ^= largest;
        for slot in 0..regions.smaller.len() {
            if free == 0 {
                break;
            }
            let is_last = slot + 1 == regions.smaller.len();
            let mut region = if is_last { free } else { Self::first_region(free) };
            free ^= region;
            if region.count_ones() > largest.count_ones() {
                std::mem::swap(&mut region, &mut largest);
            }
            regions.smaller[slot] = Cells(region);
        }
        if !Cells::<H>(largest).is_won_by_copying() {
            regions.largest = Cells(largest);
        }
        regions
    }

    fn first_region(free: u64) -> u64 {
        // A carry runs down a whole column of free cells at once.
        let spread =
            |cells: u64| (cells | Self::around(cells) | free ^ free.wrapping_add(cells)) & free;
        let mut region = free & free.wrapping_neg();
        loop {
            let grown = spread(spread(region));
            if grown == region || grown == free {
                return grown;
            }
            region = grown;
        }
    }

    /// Shows `visit` what each move leaves, with a rank that is low for a move to try early. A move
    /// that leaves only small regions is quick to settle, and one across the middle soon leads there.
    pub(super) fn options(self, mut visit: impl FnMut(u32, Regions<H>)) {
        let free = self.0;
        let Some(last) = free.checked_ilog2() else { return };
        let rows = (0..Self::COLUMNS).fold(0, |rows, at| rows | free >> (at * H)) & ((1 << H) - 1);
        // Twice the middle row, and twice the middle column.
        let middle_row = rows.trailing_zeros() + rows.ilog2();
        let middle_column = free.trailing_zeros() / H + last / H;
        for (step, is_flat) in [(1, 0), (H, 1)] {
            let mut starts = free & free >> step;
            while starts != 0 {
                let at = starts.trailing_zeros();
                starts &= starts - 1;
                let regions = Cells::<H>(free ^ 1 << at ^ 1 << (at + step)).regions();
                let across = (2 * (at / H) + is_flat).abs_diff(middle_column) + is_flat;
                let down = (2 * (at % H) + 1 - is_flat).abs_diff(middle_row);
                let off_centre = if regions.smaller[0].0 == 0 { 2 * across + down } else { 0 };
                visit(4 * regions.largest.count() + off_centre, regions);
            }
        }
    }
}
