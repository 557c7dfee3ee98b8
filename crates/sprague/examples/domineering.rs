//! Domineering: Left places upright dominoes, and Right flat ones. Run it as
//! `domineering ROWS COLUMNS`.

use std::collections::HashMap;

use sprague::value::{Arena, Value};
use sprague::Exhausted;

/// The free cells: a byte a row.
type Cells = u64;

const LEFTMOST: Cells = Cells::MAX / 255;

fn spread(cells: Cells) -> Cells {
    cells << 1 & !LEFTMOST | (cells & !LEFTMOST) >> 1 | cells << 8 | cells >> 8
}

/// One form for a region's shifts and reflections.
fn canonical(region: Cells) -> Cells {
    let to_corner = |cells: Cells| {
        let columns = [32, 16, 8].iter().fold(cells, |columns, shift| columns | columns >> shift);
        cells >> (cells.trailing_zeros() / 8 * 8 + columns.trailing_zeros())
    };
    let turned = region.reverse_bits();
    [region.swap_bytes(), turned, turned.swap_bytes()]
        .into_iter()
        .map(to_corner)
        .fold(to_corner(region), Cells::min)
}

#[derive(Default)]
struct Solver {
    arena: Arena,
    regions: HashMap<Cells, Value>,
}

impl Solver {
    fn board(&mut self, mut free: Cells) -> Result<Value, Exhausted> {
        free &= spread(free);
        let mut sum = Value::ZERO;
        while free != 0 {
            let (mut region, mut grown) = (0, free & free.wrapping_neg());
            while grown != region {
                (region, grown) = (grown, (grown | spread(grown)) & free);
            }
            free ^= region;
            let value = self.region(canonical(region))?;
            sum = self.arena.add(sum, value)?;
        }
        Ok(sum)
    }

    fn region(&mut self, free: Cells) -> Result<Value, Exhausted> {
        if let Some(&known) = self.regions.get(&free) {
            return Ok(known);
        }
        let mut options = [Vec::new(), Vec::new()];
        let placements = [(free & free >> 8, 0x101), (free & (free & !LEFTMOST) >> 1, 0b11)];
        for (options, (mut starts, domino)) in options.iter_mut().zip(placements) {
            while starts != 0 {
                options.push(self.board(free ^ domino << starts.trailing_zeros())?);
                starts &= starts - 1;
            }
        }
        let value = self.arena.game(&options[0], &options[1])?;
        self.regions.insert(free, value);
        Ok(value)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sizes: Vec<u32> =
        std::env::args().skip(1).map(|size| size.parse()).collect::<Result<_, _>>()?;
    let [rows @ 1..=8, columns @ 1..=8] = sizes[..] else {
        return Err("usage: domineering ROWS COLUMNS, up to 8 by 8".into());
    };
    let mut solver = Solver::default();
    let value = solver.board((LEFTMOST >> (64 - 8 * rows)) * ((1 << columns) - 1))?;
    println!("{}", solver.arena.text(value, 1 << 20).ok_or("the value is too long to print")?);
    Ok(())
}
