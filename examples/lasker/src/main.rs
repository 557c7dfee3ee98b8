//! Solves a position of Lasker's Nim, alone and beside a game of Nim.

mod rules;

use sprague::Side;
use sprague::game::{Context, Error, Impartial, Sum, Tally};
use sprague::nim::{Nim, Take};

use crate::rules::{Lasker, Move};

fn main() -> Result<(), Error> {
    let context = &mut Context::default();
    let lasker = Lasker(vec![3, 7]);
    println!("Grundy number: {}", lasker.grundy(context)?);
    println!("Winning moves: {:?}", lasker.winning_moves(context)?);
    println!("The first player wins in misère play: {}", lasker.misere_first_player_wins(context)?);

    let nim = Nim::new([9, 2]);
    let mut sum = Sum::default();
    sum.add_impartial(&lasker, context)?;
    sum.add_impartial(&nim, context)?;
    println!("Beside Nim heaps of 9 and 2, the Grundy number is {}", sum.value(context)?.star);
    let mut wins = Tally::new(usize::MAX);
    sum.winning_moves(Side::Left, &mut wins, context)?;
    for win in wins.listed() {
        if let Some(own) = win.get::<Move>() {
            println!("  win in Lasker's Nim by {own:?}");
        } else if let Some(take) = win.get::<Take>() {
            println!("  win in Nim by {take:?}");
        }
    }
    Ok(())
}
