//! Cram: place a domino on two free neighbouring cells. Run it as `cram ROWS COLUMNS`.

use sprague::{rules::Solver, Budget};

/// Free cells, column by column. `H` bits hold a column, and the last of them is never free.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cells<const H: u32>(u64);

impl<const H: u32> Cells<H> {
    const COLUMNS: u32 = 64 / H;

    fn neighbours(cells: u64) -> [u64; 4] {
        [cells << 1, cells >> 1, cells << H, cells >> H]
    }

    fn spread(cells: u64) -> u64 {
        Self::neighbours(cells).into_iter().fold(0, |all, side| all | side)
    }

    fn columns(cells: u64) -> impl Iterator<Item = u64> {
        (0..Self::COLUMNS).map(move |at| cells >> (at * H) & ((1 << H) - 1))
    }

    fn rows(cells: u64) -> u64 {
        Self::columns(cells).fold(0, |rows, column| rows | column)
    }

    /// One form for a region's shifts, reflections and rotations.
    fn canonical(region: u64) -> Self {
        let rows = Self::rows(region);
        let cells = region >> (region.trailing_zeros() / H * H + rows.trailing_zeros());
        let (height, width) = (rows.count_ones(), cells.ilog2() / H + 1);
        let least = |cells: u64, height: u32, width: u32| {
            let mirror = Self::columns(cells).fold(0, |mirror, column| mirror << H | column)
                >> ((Self::COLUMNS - width) * H);
            let turn = |cells: u64| cells.reverse_bits() >> (64 - (width - 1) * H - height);
            cells.min(mirror).min(turn(cells)).min(turn(mirror))
        };
        if width >= H {
            return Cells(least(cells, height, width));
        }
        let transposed = (1..H - 1).fold(cells & Self::diagonal(0), |all, k| {
            let (mask, shift) = (Self::diagonal(k), k * (H - 1));
            all | (cells & mask) << shift | cells >> shift & mask
        });
        Cells(least(cells, height, width).min(least(transposed, width, height)))
    }

    /// The cells that lie `below` rows under the main diagonal.
    fn diagonal(below: u32) -> u64 {
        (0..H - 1 - below).fold(0, |mask, column| mask | 1 << (column * (H + 1) + below))
    }

    /// The regions in which a domino fits, the largest last; 0 stands for none.
    fn regions(mut free: u64) -> [u64; 4] {
        // Two dead ends on one cell are as good as one.
        let [a, b, c, d] = Self::neighbours(free);
        let [a, b, c, d] =
            Self::neighbours(free & (a ^ b ^ c ^ d) & !(a & b | c & d)).map(|side| side & free);
        free &= !((a & b) << 1 | (c & (a | b)) >> H | (d & (a | b | c)) << H);
        free &= Self::spread(free);
        let mut regions = [0u64; 4];
        for slot in &mut regions[..3] {
            let (mut region, mut grown) = (0, free & free.wrapping_neg());
            while grown != region {
                region = (grown | Self::spread(grown)) & free;
                grown = (region | Self::spread(region)) & free;
            }
            if region == free {
                break;
            }
            free ^= region;
            *slot = region;
        }
        regions[3] = free;
        if regions[0] != 0 {
            regions.sort_unstable_by_key(|region| region.count_ones());
        }
        regions
    }

    /// Whether the second player wins by answering each move with its half turn.
    fn is_mirrored(region: u64) -> bool {
        let cells = region >> (region.trailing_zeros() % 64);
        let Some(last) = cells.checked_ilog2() else { return true };
        let is_central = |step: u32| {
            last >= step && (last - step).is_multiple_of(2) && cells >> ((last - step) / 2) & 1 == 1
        };
        cells.reverse_bits() >> (63 - last) == cells && ![0, 1, H].into_iter().any(is_central)
    }

    /// The rules. A move that leaves only small regions is quick to settle, and a move across the
    /// middle soon leads to one, so those come first.
    fn placements(&Cells(free): &Self) -> impl Iterator<Item = impl Iterator<Item = Self>> {
        let (right, bottom) = (free.ilog2() / H, Self::rows(free).ilog2());
        let (mut options, mut order) = (Vec::with_capacity(64), Vec::with_capacity(64));
        for (step, wide) in [(1, 0), (H, 1)] {
            let mut starts = free & free >> step;
            while starts != 0 {
                let at = starts.trailing_zeros();
                let mut regions = Self::regions(free ^ 1 << at ^ 1 << (at + step));
                if Self::is_mirrored(regions[3]) {
                    regions[3] = 0;
                }
                let across = (2 * (at / H) + wide).abs_diff(right) + wide;
                let down = (2 * (at % H) + 1 - wide).abs_diff(bottom);
                let off_centre = if regions[2] == 0 { 2 * across + down } else { 0 };
                order.push((4 * regions[3].count_ones() + off_centre) << 8 | options.len() as u32);
                options.push(regions);
                starts &= starts - 1;
            }
        }
        order.sort_unstable();
        let options = order.into_iter().map(move |rank| options[rank as usize % 256]);
        options
            .map(|regions| regions.into_iter().filter(|&region| region != 0).map(Self::canonical))
    }

    fn solve(columns: u32) -> Option<u64> {
        let column = (1 << (H - 1)) - 1;
        let board = (columns <= Self::COLUMNS)
            .then(|| (0..columns).fold(0, |board, _| board << H | column))?;
        Solver::new(Self::placements).grundy(&Cells(board), &mut Budget::default()).ok()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut sizes: Vec<u32> =
        std::env::args().skip(1).map(|size| size.parse()).collect::<Result<_, _>>()?;
    sizes.sort_unstable();
    let grundy = match sizes[..] {
        [1, columns] => Cells::<2>::solve(columns),
        [2, columns] => Cells::<3>::solve(columns),
        [3, columns] => Cells::<4>::solve(columns),
        [4, columns] => Cells::<5>::solve(columns),
        [5, columns] => Cells::<6>::solve(columns),
        [6, columns] => Cells::<7>::solve(columns),
        [7, columns] => Cells::<8>::solve(columns),
        _ => None,
    };
    println!("{}", grundy.ok_or("usage: cram ROWS COLUMNS, with (ROWS + 1) * COLUMNS at most 64")?);
    Ok(())
}
