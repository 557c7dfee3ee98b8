//! The Silver Dollar Game beside a plain read of the same array.

use std::hint::black_box;

use anyhow::Result;
use fastrand::Rng;
use sprague::{Integer, silver_dollar_grundy};

use crate::measure::{ms, race, table, time};
use crate::reference::Reference;

pub fn generate(count: usize) -> Vec<u32> {
    let mut rng = Rng::with_seed(1);
    let mut cell = 0;
    let step = |_| {
        cell += rng.u32(1..=40);
        cell
    };
    (0..count).map(step).collect()
}

/// The least that any program must do: xor the array, on the widest vectors that Sprague uses.
fn plain_read<T: Integer + Default>(cells: &[T]) -> T {
    pulp::Arch::new().dispatch(
        #[inline(always)]
        || cells.iter().fold(T::default(), |xor, &cell| xor ^ cell),
    )
}

fn row<T: Integer + Default + Into<u64>>(reference: &Reference, coins: &[T]) -> Result<()> {
    let bits = size_of::<T>() * 8;
    let bytes = coins.iter().flat_map(|&cell| match bits {
        32 => (cell.into() as u32).to_ne_bytes().to_vec(),
        _ => cell.into().to_ne_bytes().to_vec(),
    });
    let mut timer = reference.timer(&format!("coins{bits}"), bytes)?;
    let mut solve = || time(|| Ok(silver_dollar_grundy(black_box(coins))?.into()));
    let [theirs, ours_beside_them] = race([&mut || timer.call(), &mut solve])?;
    let grundy = solve()?.0;
    let mut read = || Ok((grundy, time(|| Ok(plain_read(black_box(coins))))?.1));
    let [read, ours] = race([&mut read, &mut solve])?;
    let (slowdown, ratio) = (ours / read, theirs / ours_beside_them);
    let (count, read, ours) = (coins.len(), ms(read), ms(ours));
    println!("| {count} | u{bits} | {read} | {ours} | {slowdown:.2} | {ratio:.1} |");
    Ok(())
}

pub fn run(reference: &Reference) -> Result<()> {
    table("Coins", "Coins | Type | Read ms | Sprague ms | Sprague / read | C++ / Sprague");
    for count in [1_000_000, 50_000_000] {
        let coins = generate(count);
        row(reference, &coins)?;
        row(reference, &coins.iter().map(|&cell| u64::from(cell)).collect::<Vec<_>>())?;
    }
    println!("\nTarget: at most 1.3 times the read.");
    Ok(())
}
