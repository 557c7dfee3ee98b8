//! Forests beside the reference C++.

use anyhow::Result;
use fastrand::Rng;
use sprague::green_hackenbush_grundy;

use crate::measure::{geometric_mean, least, ms, peak_bytes, race, table, time};
use crate::reference::Reference;

/// A name, and the parent of an edge after the first, in a forest of so many edges.
type Shape = (&'static str, fn(i32, i32, &mut Rng) -> i32);

pub const SHAPES: [Shape; 7] = [
    ("random", |edge, _, rng| rng.i32(-1..edge)),
    ("path", |edge, _, _| edge - 1),
    ("binary", |edge, _, _| (edge - 1) / 2),
    ("star", |_, _, _| 0),
    ("deep", |edge, _, rng| rng.i32((edge - 8).max(0)..edge)),
    // A stalk of the even edges, with a leg on each.
    ("caterpillar", |edge, _, _| (edge - 1) / 2 * 2),
    // A stalk of half the edges, with the other half on its top.
    ("broom", |edge, edges, _| (edge - 1).min(edges / 2)),
];

pub const ORDERS: [(&str, bool); 2] = [("parent-first", false), ("shuffled", true)];

pub fn generate((_, parent): Shape, edges: usize, shuffled: bool) -> Vec<i32> {
    let mut rng = Rng::with_seed(1);
    let mut names: Vec<i32> = (0..edges as i32).collect();
    if shuffled {
        rng.shuffle(&mut names);
    }
    let mut parents = vec![-1; edges];
    for edge in 1..edges {
        if let Ok(parent) = usize::try_from(parent(edge as i32, edges as i32, &mut rng)) {
            parents[names[edge] as usize] = names[parent];
        }
    }
    parents
}

pub fn run(reference: &Reference, sizes: &[usize]) -> Result<()> {
    table("Forests", "Edges | Order | Shape | C++ ms | Sprague ms | Ratio | Bytes an edge");
    for &edges in sizes {
        for (order, shuffled) in ORDERS {
            let mut ratios = Vec::new();
            for shape in SHAPES {
                let parents = generate(shape, edges, shuffled);
                let bytes = parents.iter().flat_map(|parent| parent.to_ne_bytes());
                let mut timer = reference.timer("forest", bytes)?;
                let [theirs, ours] = race([&mut || timer.call(), &mut || {
                    time(|| Ok(green_hackenbush_grundy(&parents)?))
                }])?;
                let bytes = peak_bytes(|| green_hackenbush_grundy(&parents)) as f64 / edges as f64;
                let (name, ratio) = (shape.0, theirs / ours);
                let (theirs, ours) = (ms(theirs), ms(ours));
                println!(
                    "| {edges} | {order} | {name} | {theirs} | {ours} | {ratio:.1} | {bytes:.1} |"
                );
                ratios.push(ratio);
            }
            let (mean, least) = (geometric_mean(&ratios), least(&ratios));
            println!(
                "| {edges} | {order} | **geometric mean** | | | **{mean:.1}**, least {least:.1} | |"
            );
        }
    }
    println!("\nTargets at 10^6: mean 25 in either order, none under 2, 12 bytes.");
    Ok(())
}
