//! Coloured Hackenbush, beside a search from the rules that memoises connected components.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use hashbrown::HashMap;
use sprague::hackenbush::coloured::{Colour, Evaluator, Picture};
use sprague::value::{Arena, Value};
use sprague::{Budget, Exhausted, Side};

use crate::measure::{ms, race, table, time};

type Edges = Vec<(u32, u32, Colour)>;

const COLOURS: [Colour; 3] = [Colour::Blue, Colour::Red, Colour::Green];

/// Positions are sets of edges in a word. Red-blue values are fixed-point numbers; the others use
/// Sprague's own canonical forms, so that only the search differs.
struct Baseline {
    /// The edges at the ground, those that meet each edge elsewhere, and each side's edges.
    grounded: u64,
    meeting: Vec<u64>,
    own: [u64; 2],
    numbers: HashMap<u64, i64>,
    forms: HashMap<u64, Value>,
    arena: Arena,
}

const ONE: i64 = 1 << 48;

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Walks from 0 towards the gap, in whole steps until it first turns, and then in halving ones.
fn simplest_between(low: Option<i64>, high: Option<i64>) -> i64 {
    let mut value = 0;
    let mut step = ONE;
    loop {
        let way = if low.is_some_and(|low| low >= value) {
            1
        } else if high.is_some_and(|high| high <= value) {
            -1
        } else {
            return value;
        };
        if step < ONE || way * value < 0 {
            step /= 2;
        }
        value += way * step;
    }
}

fn minute() -> Arena {
    Arena::new(Budget::default().time(Duration::from_secs(60)).memory(8 << 30))
}

impl Baseline {
    fn solve(edges: &Edges) -> Result<String> {
        ensure!(edges.len() <= 48, "the baseline takes at most 48 edges");
        let set = |has: &dyn Fn(u32, u32, Colour) -> bool| {
            (0..).zip(edges).map(|(at, &(u, v, colour))| u64::from(has(u, v, colour)) << at).sum()
        };
        let meeting = edges.iter().map(|&(a, b, _)| {
            set(&|u, v, _| [u, v].iter().any(|&end| end != 0 && (end == a || end == b)))
        });
        let (numbers, forms) = Default::default();
        let own = Side::BOTH.map(|side| set(&|_, _, colour| colour.allows(side)));
        let mut search = Baseline {
            grounded: set(&|u, v, _| u == 0 || v == 0),
            meeting: meeting.collect(),
            own,
            numbers,
            forms,
            arena: minute(),
        };
        let value = match own[0] & own[1] {
            0 => {
                let number = search.number(own[0] | own[1]);
                search.arena.number(sprague::value::Dyadic::new(number.into(), 48))
            }
            _ => search.form(own[0] | own[1])?,
        };
        Ok(summary(&search.arena, value))
    }

    fn take_component(&self, standing: &mut u64) -> Option<u64> {
        let mut component = 1 << members(*standing & self.grounded).next()?;
        let mut fresh = component;
        while fresh != 0 {
            fresh = members(fresh).fold(0, |all, edge| all | self.meeting[edge])
                & *standing
                & !component;
            component |= fresh;
        }
        *standing ^= component;
        Some(component)
    }

    fn number(&mut self, mut standing: u64) -> i64 {
        let mut sum = 0;
        while let Some(component) = self.take_component(&mut standing) {
            sum += self.numbers.get(&component).copied().unwrap_or_else(|| {
                let low = members(component & self.own[0])
                    .map(|edge| self.number(component ^ 1 << edge))
                    .max();
                let high = members(component & self.own[1])
                    .map(|edge| self.number(component ^ 1 << edge))
                    .min();
                let value = simplest_between(low, high);
                self.numbers.insert(component, value);
                value
            });
        }
        sum
    }

    fn form(&mut self, mut standing: u64) -> Result<Value, Exhausted> {
        let mut sum = Value::ZERO;
        while let Some(component) = self.take_component(&mut standing) {
            let value = self.forms.get(&component).copied().map_or_else(
                || {
                    let mut options = [Vec::new(), Vec::new()];
                    for edge in members(component) {
                        let option = self.form(component ^ 1 << edge)?;
                        (0..2)
                            .filter(|&side| self.own[side] >> edge & 1 == 1)
                            .for_each(|side| options[side].push(option));
                    }
                    let value = self.arena.game(&options[0], &options[1])?;
                    self.forms.insert(component, value);
                    Ok(value)
                },
                Ok::<_, Exhausted>,
            )?;
            sum = self.arena.add(sum, value)?;
        }
        Ok(sum)
    }
}

/// The value's text, or if that is long, its stops.
pub fn summary(arena: &Arena, value: Value) -> String {
    arena.text(value, 1 << 16).unwrap_or_else(|| {
        format!("{:?}", Side::BOTH.map(|side| arena.try_stop(value, side).unwrap()))
    })
}

fn solve(edges: &Edges) -> Result<String> {
    let mut evaluator = Evaluator::new(minute());
    let value = evaluator.value(&Picture::new(&**edges, [0])?)?;
    Ok(summary(evaluator.arena(), value))
}

/// `u v colour` a line, with 0 for the ground.
fn read(path: &Path) -> Result<Edges> {
    let edge = |line: &str| {
        let [u, v, colour] = Vec::from_iter(line.split_whitespace())[..] else {
            bail!("`{line}` is not `u v colour`")
        };
        let colour =
            colour.chars().next().and_then(|initial| "BRG".find(initial.to_ascii_uppercase()));
        Ok((u.parse()?, v.parse()?, COLOURS[colour.context("unknown colour")?]))
    };
    std::fs::read_to_string(path)?
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(edge)
        .collect()
}

/// The first `edges` edges of a shape, row by row, with seeded colours.
fn generate(shape: &str, edges: usize, colours: usize) -> Edges {
    let (mut random, width) = (Rng::with_seed(1), if shape == "ladder" { 2 } else { 4 });
    let ends = (1..).flat_map(|vertex: u32| {
        let lattice = [
            Some(vertex.saturating_sub(width)),
            (!(vertex - 1).is_multiple_of(width)).then_some(vertex - 1),
        ];
        let knot = [Some(random.u32(..vertex)), (random.u8(..4) > 0).then(|| random.u32(..vertex))];
        if shape == "random knot" { knot } else { lattice }
            .into_iter()
            .flatten()
            .map(move |below| (below, vertex))
    });
    let mut random = Rng::with_seed(2);
    ends.take(edges).map(|(u, v)| (u, v, COLOURS[random.usize(..colours)])).collect()
}

pub fn run(files: &[PathBuf]) -> Result<()> {
    table("Coloured knots", "Picture | Edges | Baseline ms | Sprague ms | Ratio");
    let mut pictures = Vec::new();
    for path in files {
        pictures.push((
            path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            read(path)?,
        ));
    }
    for (name, edges, colours) in [("red-blue", 24, 2), ("three colours", 14, 3)] {
        pictures.extend(
            ["ladder", "grid", "random knot"]
                .map(|shape| (format!("{shape}, {name}"), generate(shape, edges, colours))),
        );
    }
    for (name, edges) in pictures {
        match race([&mut || time(|| Baseline::solve(&edges)), &mut || time(|| solve(&edges))]) {
            Ok([theirs, ours]) => println!(
                "| {name} | {} | {} | {} | {:.1} |",
                edges.len(),
                ms(theirs),
                ms(ours),
                theirs / ours
            ),
            Err(error) if error.is::<Exhausted>() => {
                println!(
                    "| {name} | {} | over a minute | {} | |",
                    edges.len(),
                    ms(race([&mut || time(|| solve(&edges))])?[0])
                );
            }
            Err(error) => return Err(error),
        }
    }
    println!("\nTargets: 20 in red and blue, 10 in three colours.");
    Ok(())
}

pub fn run_trees() -> Result<()> {
    table(
        "Red-blue trees: the value, and Left's winning moves",
        "Shape | 10^5 edges ms | 10^6 edges ms | Growth",
    );
    for (shape, reach) in [("stalk", 1), ("deep", 4), ("random", u32::MAX)] {
        let mut times = Vec::new();
        for size in [100_000, 1_000_000u32] {
            let mut random = Rng::with_seed(1);
            let edge = |top: u32| {
                (
                    random.u32(top.saturating_sub(reach)..top),
                    top,
                    COLOURS[usize::from(top > 1 && random.bool())],
                )
            };
            let edges = Vec::from_iter((1..=size).map(edge));
            let both = || {
                let picture = Picture::new(&*edges, [0])?;
                let mut evaluator = Evaluator::default();
                let value = evaluator.value(&picture)?;
                let wins = evaluator.winning_moves(&picture, Side::Left)?.len();
                // Each run has its own arena, so the runs are compared by their numbers.
                Ok((evaluator.arena().as_number(value).cloned(), wins))
            };
            times.extend(race([&mut || time(both)])?);
        }
        println!("| {shape} | {} | {} | {:.1} |", ms(times[0]), ms(times[1]), times[1] / times[0]);
    }
    println!("\nTarget: growth of at most 20.");
    Ok(())
}

pub fn run_largest() -> Result<()> {
    table(
        "The largest picture solved in a minute, in steps of 4 edges",
        "Shape | Colours | Edges | Seconds",
    );
    for (shape, colours) in
        ["ladder", "grid", "random knot"].into_iter().flat_map(|shape| [(shape, 2), (shape, 3)])
    {
        let solved = (12..).step_by(4).map_while(|edges| {
            Some((edges, time(|| solve(&generate(shape, edges, colours))).ok()?.1))
        });
        let (edges, seconds) = solved.last().context("nothing was solved")?;
        println!("| {shape} | {colours} | {edges} | {seconds:.1} |");
    }
    Ok(())
}
