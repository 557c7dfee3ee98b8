//! Green pictures beside a textbook bridge search, and beside trying every cut.

use anyhow::Result;
use fastrand::Rng;
use sprague::hackenbush::green::{Picture, grundy};

use crate::measure::{geometric_mean, least, ms, peak_bytes, race, table, time};

type Edges = Vec<(u32, u32)>;

/// A name, and about that many edges standing on vertex 0.
type Shape = (&'static str, fn(u32, &mut Rng) -> Edges);

const SHAPES: [Shape; 6] = [
    ("ring with trees", |edges, rng| {
        let ring = (0..edges / 2).map(|u| (u, (u + 1) % (edges / 2)));
        ring.chain((edges / 2..edges).map(|v| (rng.u32(..v), v))).collect()
    }),
    // Each ring of 32 stands on a vertex of the one before.
    ("nested rings", |edges, rng| {
        let mut foot = 0;
        let ring = |first: u32| {
            let foot = std::mem::replace(&mut foot, first + rng.u32(..31));
            let inner = (first..first + 30).map(|u| (u, u + 1));
            [(foot, first)].into_iter().chain(inner).chain([(first + 30, foot)])
        };
        (0..edges / 32).map(|ring| 31 * ring + 1).flat_map(ring).collect()
    }),
    ("theta", |edges, _| {
        let ring = edges / 3 * 2;
        let chord = (ring..edges).map(|v| (if v == ring { 0 } else { v - 1 }, v));
        (0..ring).map(|u| (u, (u + 1) % ring)).chain(chord).chain([(edges - 1, ring / 2)]).collect()
    }),
    ("ladder", |edges, _| grid(2, edges / 3)),
    ("grid", |edges, _| grid((edges / 2).isqrt(), (edges / 2).isqrt())),
    ("dense", |edges, _| {
        let vertices = (2 * edges).isqrt();
        (0..vertices).flat_map(|u| (u + 1..vertices).map(move |v| (u, v))).collect()
    }),
];

fn grid(width: u32, height: u32) -> Edges {
    let across = |v: u32| (!v.is_multiple_of(width)).then(|| (v - 1, v));
    let up = |v: u32| (v >= width).then(|| (v - width, v));
    (0..width * height).flat_map(|v| across(v).into_iter().chain(up(v))).collect()
}

fn vertices(edges: &[(u32, u32)]) -> usize {
    edges.iter().map(|&(u, v)| u.max(v)).max().unwrap_or(0) as usize + 1
}

fn generate((_, shape): Shape, size: usize, shuffled: bool) -> Edges {
    let mut rng = Rng::with_seed(1);
    let mut edges = shape(size as u32, &mut rng);
    if shuffled {
        let mut names = Vec::from_iter(0..vertices(&edges) as u32);
        rng.shuffle(&mut names[1..]);
        rng.shuffle(&mut edges);
        for (u, v) in &mut edges {
            *u = names[*u as usize];
            *v = names[*v as usize];
        }
    }
    edges
}

/// Adjacency vectors and depth-first low links, on an explicit stack. It ignores what floats.
fn textbook(edges: &[(u32, u32)]) -> u64 {
    let mut adjacent = vec![Vec::new(); vertices(edges)];
    for (edge, &(u, v)) in edges.iter().enumerate() {
        adjacent[u as usize].push((v as usize, edge));
        if u != v {
            adjacent[v as usize].push((u as usize, edge));
        }
    }
    let mut entered = vec![0u32; adjacent.len()];
    let mut low = vec![0u32; adjacent.len()];
    let mut value = vec![0u32; adjacent.len()];
    let mut clock = 1;
    let mut stack = vec![(0, usize::MAX, 0)];
    entered[0] = clock;
    low[0] = clock;
    while let Some((here, came_by, next)) = stack.last_mut() {
        let here = *here;
        if let Some(&(there, edge)) = adjacent[here].get(*next) {
            *next += 1;
            if entered[there] == 0 {
                clock += 1;
                entered[there] = clock;
                low[there] = clock;
                stack.push((there, edge, 0));
            } else if edge != *came_by && entered[there] <= entered[here] {
                low[here] = low[here].min(entered[there]);
                value[here] ^= 1;
            }
            continue;
        }
        stack.pop();
        if let Some(&(parent, ..)) = stack.last() {
            low[parent] = low[parent].min(low[here]);
            let is_bridge = low[here] > entered[parent];
            value[parent] ^= if is_bridge { value[here] + 1 } else { value[here] ^ 1 };
        }
    }
    value[0].into()
}

/// A value that some cut leaves. Asking for it costs what winning cuts cost, even in a lost
/// picture.
fn reachable(picture: &Picture<u32>) -> Result<u64> {
    Ok(picture.play(picture.edges().len() / 2)?.grundy())
}

fn compare(sizes: &[usize], order: &str, shuffled: bool) -> Result<()> {
    let mut previous = [f64::NAN; SHAPES.len()];
    for &size in sizes {
        let mut ratios = Vec::new();
        for (shape, previous) in SHAPES.into_iter().zip(&mut previous) {
            let picture = Picture::new(generate(shape, size, shuffled), [0])?;
            let (edges, value, target) = (picture.edges(), picture.grundy(), reachable(&picture)?);
            let [theirs, ours, cuts, each] = race([
                &mut || time(|| Ok(textbook(edges))),
                &mut || time(|| Ok(grundy(edges, &[0])?)),
                &mut || Ok((value, time(|| Ok(picture.moves_to(target)))?.1)),
                &mut || Ok((value, time(|| Ok(picture.values_after_cuts()))?.1)),
            ])?;
            let bytes = peak_bytes(|| grundy(edges, &[0])) as f64 / edges.len() as f64;
            let growth = cuts / std::mem::replace(previous, cuts);
            let growth = if growth.is_nan() { String::new() } else { format!("{growth:.1}") };
            let (name, ratio, slowdown) = (shape.0, theirs / ours, cuts / ours);
            let [theirs, ours, cuts, each] = [theirs, ours, cuts, each].map(ms);
            print!("| {size} | {order} | {name} | {theirs} | {ours} | {ratio:.1} | {bytes:.1} ");
            println!("| {cuts} | {slowdown:.1} | {growth} | {each} |");
            ratios.push(ratio);
        }
        let (mean, least) = (geometric_mean(&ratios), least(&ratios));
        println!("| {size} | {order} | **geometric mean** | | | **{mean:.1}**, least {least:.1} |");
    }
    Ok(())
}

pub fn run(sizes: &[usize]) -> Result<()> {
    table(
        "Green pictures",
        "Edges | Order | Shape | Textbook ms | Value ms | Ratio | Bytes an edge | Cuts ms | \
         Cuts / value | Cuts / last size | Every cut's value ms",
    );
    compare(sizes, "in order", false)?;
    compare(sizes, "shuffled", true)?;
    println!("\nTargets: ratio 4, 40 bytes, cuts within 20 times the value and the last size.");
    Ok(())
}

pub fn run_every_cut() -> Result<()> {
    table("Cuts at 10^4 edges", "Shape | Trying every cut ms | Sprague ms | Ratio");
    for shape in SHAPES {
        let picture = Picture::new(generate(shape, 10_000, false), [0])?;
        let (edges, target) = (picture.edges(), reachable(&picture)?);
        let hits = |&cut: &usize| textbook(&[&edges[..cut], &edges[cut + 1..]].concat()) == target;
        let [theirs, ours] = race([
            &mut || time(|| Ok(Vec::from_iter((0..edges.len()).filter(hits)))),
            &mut || time(|| Ok(picture.moves_to(target))),
        ])?;
        println!("| {} | {} | {} | {:.0} |", shape.0, ms(theirs), ms(ours), theirs / ours);
    }
    Ok(())
}
