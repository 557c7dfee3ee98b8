//! The whole command, from file to answer.

use std::fmt::{Display, Write};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use tempfile::NamedTempFile;

use crate::measure::{geometric_mean, least, ms, race, table, time};
use crate::reference::Reference;
use crate::{coins, forests};

pub fn build_command() -> Result<PathBuf> {
    build(&["--package", "sprague-cli"], "sprague")
}

/// Builds a program of this workspace, which lands beside this one.
fn build(selection: &[&str], program: &str) -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release"]).args(selection);
    ensure!(cargo.current_dir(env!("CARGO_MANIFEST_DIR")).status()?.success(), "the build failed");
    let this = std::env::current_exe()?;
    let target = this.ancestors().nth(2).context("no target folder")?;
    Ok(target.join("release").join(program))
}

pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// The times of the scanf program and of Sprague, which also finds and counts the winning moves.
fn solve_file(programs: [&Path; 2], game: &str, items: &[impl Display]) -> Result<[f64; 2]> {
    let mut text = format!("{}\n", items.len());
    items.iter().try_for_each(|item| write!(text, "{item} "))?;
    let file = NamedTempFile::new()?;
    fs::write(&file, text)?;
    let scanf =
        || Ok(output(Command::new(programs[0]).arg(game).arg(file.path()))?.trim().parse()?);
    let sprague = || {
        let mut command = Command::new(programs[1]);
        let json = output(command.args(["solve", "--json", game]).arg(file.path()))?;
        serde_json::from_str::<serde_json::Value>(&json)?["grundy"].as_u64().context("no value")
    };
    race([&mut || time(scanf), &mut || time(sprague)])
}

pub fn run(reference: &Reference, sizes: &[usize]) -> Result<()> {
    let programs = [&*reference.scanf_program(), &*build_command()?];
    table("File to answer", "Items | Data | scanf ms | Sprague ms | Ratio");
    for &size in sizes {
        let mut ratios = Vec::new();
        let mut row = |name: &str, [theirs, ours]: [f64; 2]| {
            println!("| {size} | {name} | {} | {} | {:.1} |", ms(theirs), ms(ours), theirs / ours);
            ratios.push(theirs / ours);
        };
        for (order, shuffled) in forests::ORDERS {
            for shape in forests::SHAPES {
                let parents = forests::generate(shape, size, shuffled);
                row(&format!("{}, {order}", shape.0), solve_file(programs, "forest", &parents)?);
            }
        }
        row("coins", solve_file(programs, "silver-dollar", &coins::generate(size))?);
        let (mean, least) = (geometric_mean(&ratios), least(&ratios));
        println!("| {size} | **geometric mean** | | | **{mean:.1}**, least {least:.1} |");
    }
    println!("\nTargets: mean 5, and 10 for coins.");
    Ok(())
}

pub fn run_batch() -> Result<()> {
    const LINES: usize = 1_000_000;
    let sprague = build_command()?;
    let mut rng = Rng::with_seed(1);
    let mut text = String::new();
    for _ in 0..LINES / 2 {
        text.push_str("forest");
        (0..10).try_for_each(|edge| write!(text, " {}", rng.i32(-1..edge)))?;
        text.push_str("\nsilver-dollar");
        (0..6).try_for_each(|coin| write!(text, " {}", coin * 10 + rng.u32(..10)))?;
        text.push('\n');
    }
    let file = NamedTempFile::new()?;
    fs::write(&file, text)?;
    let solve = |threads: &str| {
        let mut command = Command::new(&sprague);
        command.args(["solve", "--batch"]).arg(file.path()).stdout(Stdio::null());
        time(|| output(command.env("RAYON_NUM_THREADS", threads)))
    };
    let [one, two] = race([&mut || solve("1"), &mut || solve("2")])?;
    table("Batch", "Positions | One thread ms | Two threads ms | Ratio");
    println!("| {LINES} | {} | {} | {:.2} |", ms(one), ms(two), one / two);
    Ok(())
}
