//! Cram: place a domino on two free neighbouring cells. Run it as `cram ROWS COLUMNS`.

use sprague::{rules::Solver, Budget};

/// The free cells: a byte a column, up to 16 columns of 8 rows.
type Cells = u128;

const TOP: Cells = Cells::MAX / 255;

fn neighbours(cells: Cells) -> [Cells; 4] {
    [cells << 1 & !TOP, (cells & !TOP) >> 1, cells << 8, cells >> 8]
}

/// Moves a region as far up and left as it goes.
fn to_corner(cells: Cells) -> Cells {
    let rows = [32, 16, 8]
        .iter()
        .fold(cells as u64 | (cells >> 64) as u64, |rows, shift| rows | rows >> shift);
    cells >> (cells.trailing_zeros() / 8 * 8 + rows.trailing_zeros())
}

fn transpose(mut cells: u64) -> u64 {
    for (shift, mask) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)]
    {
        let swapped = (cells ^ cells >> shift) & mask;
        cells ^= swapped ^ swapped << shift;
    }
    cells
}

/// One form for a region and all its reflections and rotations.
fn canonical(region: Cells) -> Cells {
    let reflected = |cells: Cells| {
        let turned = cells.reverse_bits();
        cells
            .min(to_corner(cells.swap_bytes()))
            .min(to_corner(turned))
            .min(to_corner(turned.swap_bytes()))
    };
    let region = to_corner(region);
    match u64::try_from(region) {
        Ok(square) => reflected(region).min(reflected(transpose(square).into())),
        Err(_) => reflected(region),
    }
}

/// The regions in which a domino fits, the largest last.
fn regions(mut free: Cells) -> Vec<Cells> {
    let spread = |cells: Cells| neighbours(cells).into_iter().fold(0, |all, side| all | side);
    free &= spread(free);
    let mut regions = Vec::new();
    while free != 0 {
        let (mut region, mut grown) = (0, free & free.wrapping_neg());
        while grown != region {
            (region, grown) = (grown, (grown | spread(grown)) & free);
        }
        free ^= region;
        regions.push(canonical(region));
    }
    regions.sort_by_key(|region| region.count_ones());
    regions
}

fn placements(&free: &Cells) -> Vec<Vec<Cells>> {
    let mut options = Vec::new();
    for (mut starts, domino) in [(free & neighbours(free)[1], 0b11), (free & free >> 8, 0x101)] {
        while starts != 0 {
            options.push(regions(free ^ domino << starts.trailing_zeros()));
            starts &= starts - 1;
        }
    }
    // The move that leaves the fewest moves in its largest region is the quickest to settle.
    let moves = |&cells: &Cells| {
        (cells & neighbours(cells)[1]).count_ones() + (cells & cells >> 8).count_ones()
    };
    options.sort_by_cached_key(|regions| regions.last().map(moves));
    options
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut sizes: Vec<u32> =
        std::env::args().skip(1).map(|size| size.parse()).collect::<Result<_, _>>()?;
    sizes.sort_unstable();
    let [rows @ 1..=8, columns @ 1..=16] = sizes[..] else {
        return Err("usage: cram ROWS COLUMNS, up to 8 by 16".into());
    };
    let board = (TOP >> (128 - 8 * columns)) * ((1 << rows) - 1);
    let mut solver = Solver::new(placements);
    println!("{}", solver.grundy(&board, &mut Budget::default())?);
    eprintln!("{}", solver.positions());
    Ok(())
}
