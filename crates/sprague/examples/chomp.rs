//! Chomp: eat a square of the bar with all that lies above it and to its right. The corner square
//! is poisoned. Run it as `chomp ROWS COLUMNS`.

use sprague::{rules::Solver, Budget};

/// A bar is its rows' lengths, from the poisoned row up.
#[allow(clippy::ptr_arg)] // The solver's positions are vectors.
fn bites(bar: &Vec<u8>) -> Vec<[Vec<u8>; 1]> {
    let squares = (0..bar.len()).flat_map(|row| (0..bar[row]).map(move |column| (row, column)));
    let bite = |(row, column): (usize, u8)| {
        let rows = bar
            .iter()
            .enumerate()
            .map(|(at, &length)| if at < row { length } else { length.min(column) });
        [rows.filter(|&length| length > 0).collect()]
    };
    squares.skip(1).map(bite).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sizes: Vec<u8> =
        std::env::args().skip(1).map(|size| size.parse()).collect::<Result<_, _>>()?;
    let [rows @ 1..=255, columns @ 1..=255] = sizes[..] else {
        return Err("usage: chomp ROWS COLUMNS".into());
    };
    match Solver::new(bites).winning_move(&vec![columns; rows.into()], &mut Budget::default())? {
        Some(parts) => println!("the first player wins by leaving the rows {:?}", parts[0]),
        None => println!("the first player loses"),
    }
    Ok(())
}
