//! The Python package: a forest beside the Rust call, and tables beside a cached mex.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use sprague::green_hackenbush_grundy;

use crate::files::output;
use crate::forests::{ORDERS, SHAPES, generate};
use crate::measure::{geometric_mean, ms, race, table, time};

const EDGES: usize = 1_000_000;
const TIMER: &str = include_str!("../python/timer.py");
const TABLES: &str = include_str!("../python/tables.py");
const TYPES: [&str; 2] = ["int32", "int64"];

/// The seconds in Rust and in Python. `file` holds the parents.
fn compare(parents: &[i32], file: &Path, dtype: &str) -> Result<[f64; 2]> {
    let mut command = Command::new("python3");
    command.args(["-c", TIMER]).arg(file).arg(dtype).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().context("cannot run python3")?;
    let mut answers = BufReader::new(child.stdout.take().context("no pipe")?);
    let seconds = race([&mut || time(|| Ok(green_hackenbush_grundy(parents)?)), &mut || {
        writeln!(child.stdin.as_mut().context("no pipe")?)?;
        let mut line = String::new();
        answers.read_line(&mut line)?;
        let answer = line.trim().split_once(' ');
        let (value, seconds) = answer.context("this suite needs `pip install . numpy`")?;
        Ok((value.parse()?, seconds.parse()?))
    }]);
    // Waiting closes its input, which ends it.
    child.wait()?;
    seconds
}

pub fn run() -> Result<()> {
    table("A NumPy array of 10^6 parents", "Type | Order | Shape | Rust ms | Python ms | Ratio");
    let file = tempfile::NamedTempFile::new()?;
    for dtype in TYPES {
        let mut ratios = Vec::new();
        for (order, shuffled) in ORDERS {
            for shape in SHAPES {
                let parents = generate(shape, EDGES, shuffled);
                let bytes = parents.iter().flat_map(|parent| parent.to_ne_bytes());
                std::fs::write(&file, Vec::from_iter(bytes))?;
                let [rust, python] = compare(&parents, file.path(), dtype)?;
                let (name, ratio, rust, python) = (shape.0, python / rust, ms(rust), ms(python));
                println!("| {dtype} | {order} | {name} | {rust} | {python} | {ratio:.2} |");
                ratios.push(ratio);
            }
        }
        let (mean, most) = (geometric_mean(&ratios), ratios.iter().copied().fold(0.0, f64::max));
        println!("| {dtype} | | **geometric mean** | | | **{mean:.2}**, most {most:.2} |");
    }
    println!("\nTarget: at most 1.2. The Rust call always reads `i32`, half the bytes of `int64`.");
    Ok(())
}

pub fn run_tables() -> Result<()> {
    table("Tables from Python", "Game | Cached mex ms | Sprague ms | Ratio");
    println!("{}\nTarget: 1.", output(Command::new("python3").args(["-c", TABLES]))?);
    Ok(())
}
