//! Game graphs, beside textbook versions on adjacency vectors. Both sides build their own graph
//! from a list of arcs, and analyse that.

use anyhow::Result;
use sprague::graph::{Graph, Verdict};

use crate::measure::{ms, race, table, time};

type Arcs = [(u32, u32)];

fn adjacency(vertices: usize, arcs: impl Iterator<Item = (u32, u32)>) -> Vec<Vec<u32>> {
    let mut lists = vec![Vec::new(); vertices];
    for (from, to) in arcs {
        lists[from as usize].push(to);
    }
    lists
}

fn textbook_grundy(vertices: usize, arcs: &Arcs) -> Vec<u32> {
    let lists = adjacency(vertices, arcs.iter().copied());
    let mut entering = vec![0u32; vertices];
    for &(_, to) in arcs {
        entering[to as usize] += 1;
    }
    let mut order = Vec::from_iter((0..vertices).filter(|&v| entering[v] == 0));
    let mut at = 0;
    while let Some(&vertex) = order.get(at) {
        for &to in &lists[vertex] {
            entering[to as usize] -= 1;
            if entering[to as usize] == 0 {
                order.push(to as usize);
            }
        }
        at += 1;
    }
    let mut values = vec![0u32; vertices];
    let mut seen_by = vec![usize::MAX; vertices + 1];
    for &vertex in order.iter().rev() {
        for &to in &lists[vertex] {
            seen_by[values[to as usize] as usize] = vertex;
        }
        values[vertex] = seen_by.iter().take_while(|&&by| by == vertex).count() as u32;
    }
    values
}

fn textbook_retrograde(vertices: usize, arcs: &Arcs) -> Vec<Verdict> {
    let lists = adjacency(vertices, arcs.iter().copied());
    let reversed =
        (0..).zip(&lists).flat_map(|(from, list)| list.iter().map(move |&to| (to, from)));
    let before = adjacency(vertices, reversed);
    let mut left = Vec::from_iter(lists.iter().map(Vec::len));
    let mut queue = Vec::from_iter((0..vertices).filter(|&v| left[v] == 0));
    let mut at = 0;
    let mut verdicts = vec![Verdict::Draw; vertices];
    for &sink in &queue {
        verdicts[sink] = Verdict::Loss(0);
    }
    while let Some(&vertex) = queue.get(at) {
        for from in before[vertex].iter().map(|&from| from as usize) {
            left[from] -= 1;
            verdicts[from] = match (verdicts[from], verdicts[vertex]) {
                (Verdict::Draw, Verdict::Loss(distance)) => Verdict::Win(distance + 1),
                (Verdict::Draw, Verdict::Win(distance)) if left[from] == 0 => {
                    Verdict::Loss(distance + 1)
                }
                _ => continue,
            };
            queue.push(from);
        }
        at += 1;
    }
    verdicts
}

/// A fingerprint, so that a disagreement prints briefly.
fn digest(items: impl std::hash::Hash) -> u64 {
    std::hash::BuildHasher::hash_one(
        &std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::new(),
        items,
    )
}

pub fn run() -> Result<()> {
    const ARCS: usize = 10_000_000;
    table(
        "Game graphs of 10^7 arcs",
        "Analysis | Arcs a vertex | Order | Textbook ms | Sprague ms | Ratio",
    );
    let mut random = fastrand::Rng::with_seed(1);
    for (is_acyclic, degree, is_shuffled) in
        (0..8).map(|case| (case < 4, [3, 10][case / 2 % 2], case % 2 == 1))
    {
        let vertices = ARCS / degree;
        let mut arcs = Vec::from_iter((0..ARCS).map(|_| {
            // Enough sinks that the analysis decides most of a cyclic graph.
            let from = random.u32(vertices as u32 / 4..vertices as u32);
            (from, random.u32(..if is_acyclic { from } else { vertices as u32 }))
        }));
        if is_shuffled {
            let mut names = Vec::from_iter(0..vertices as u32);
            random.shuffle(&mut names);
            for (from, to) in &mut arcs {
                *from = names[*from as usize];
                *to = names[*to as usize];
            }
        } else {
            arcs.sort_unstable();
        }
        let graph = || Graph::new(vertices, &arcs);
        let verdicts = |graph: Graph| {
            let analysis = graph.retrograde();
            Vec::from_iter((0..vertices).filter_map(|vertex| analysis.verdict(vertex)))
        };
        let [theirs, ours] = if is_acyclic {
            race([
                &mut || {
                    time(|| Ok(textbook_grundy(vertices, &arcs)))
                        .map(|(all, time)| (digest(all), time))
                },
                &mut || time(|| Ok(graph()?.grundy()?)).map(|(all, time)| (digest(all), time)),
            ])
        } else {
            race([
                &mut || {
                    time(|| Ok(textbook_retrograde(vertices, &arcs)))
                        .map(|(all, time)| (digest(all), time))
                },
                &mut || time(|| Ok(verdicts(graph()?))).map(|(all, time)| (digest(all), time)),
            ])
        }?;
        let analysis = if is_acyclic { "Grundy" } else { "retrograde" };
        let order = if is_shuffled { "shuffled" } else { "in order" };
        println!(
            "| {analysis} | {degree} | {order} | {} | {} | {:.1} |",
            ms(theirs),
            ms(ours),
            theirs / ours
        );
    }
    println!("\nTarget: 3.");
    Ok(())
}
