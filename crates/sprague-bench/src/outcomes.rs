//! The command on partisan positions: for the value alone, with the moves, and without the value.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use tempfile::NamedTempFile;

use crate::families::{FAMILIES, balanced_hot_games};
use crate::files::build_command;
use crate::measure::{ms, table};

const SECONDS_ALLOWED: u32 = 15;
const LIMIT_REACHED: i32 = 3;

/// A run that takes longer than this is made only once.
const LONG_RUN: f64 = 5.0;

struct Run {
    seconds: f64,
    mebibytes: u64,
    report: serde_json::Value,
}

/// None if it reaches a limit. It needs GNU `time`, for the memory.
fn solve(program: &Path, position: &Path, flags: &[&str], seconds: u32) -> Result<Option<Run>> {
    let memory = NamedTempFile::new()?;
    let mut command = Command::new("time");
    command.args(["--format=%M", "--output"]).arg(memory.path()).arg(program);
    // Every release reads a batch, and one position is a batch of one.
    command.args(["solve", "--time-limit", &seconds.to_string(), "--batch"]).arg(position);
    let start = Instant::now();
    let output = command.args(flags).output().context("cannot run GNU time")?;
    let seconds = start.elapsed().as_secs_f64();
    match output.status.code() {
        Some(0) => {}
        Some(LIMIT_REACHED) => return Ok(None),
        _ => bail!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)),
    }
    let kibibytes: u64 = fs::read_to_string(memory.path())?.trim().parse()?;
    let report = serde_json::from_slice(&output.stdout)?;
    Ok(Some(Run { seconds, mebibytes: kibibytes >> 10, report }))
}

/// The median of five runs of each job that there is. They take turns, so that noise hits all alike.
fn medians<const N: usize>(
    position: &Path,
    jobs: [Option<(&Path, &[&str])>; N],
) -> Result<[Option<Run>; N]> {
    let mut runs: [Vec<Run>; N] = [const { Vec::new() }; N];
    for round in 0..5 {
        for (job, runs) in jobs.iter().zip(&mut runs) {
            let Some((program, flags)) = job else { continue };
            if round == 0 || runs.first().is_some_and(|first| first.seconds < LONG_RUN) {
                runs.extend(solve(program, position, flags, SECONDS_ALLOWED)?);
            }
        }
    }
    Ok(runs.map(|mut runs| {
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let middle = runs.len() / 2;
        runs.into_iter().nth(middle)
    }))
}

fn check_agreement(name: &str, runs: &[Option<Run>]) -> Result<()> {
    for field in ["outcome", "value", "winning_move_count"] {
        let given = runs.iter().flatten().map(|run| &run.report[field]);
        let mut given = Vec::from_iter(given.filter(|answer| !answer.is_null()));
        given.dedup();
        ensure!(given.len() <= 1, "{name}: the runs differ in their {field}");
    }
    Ok(())
}

fn row(name: &str, position: &Path, has_value: bool, programs: [Option<&Path>; 2]) -> Result<()> {
    let [ours, earlier] = programs;
    let with_value = ours.filter(|_| has_value);
    let runs = medians(
        position,
        [
            with_value.zip(Some(&["--moves", "0"][..])),
            with_value.zip(Some(&[][..])),
            ours.zip(Some(&["--no-value"][..])),
            earlier.zip(Some(&[][..])),
        ],
    )?;
    check_agreement(name, &runs)?;
    let [value, moves, no_value, before] = &runs;
    let time = |run: &Option<Run>| run.as_ref().map_or("-".into(), |run| ms(run.seconds));
    let memory = |run: Option<&Run>| run.map_or("-".into(), |run| run.mebibytes.to_string());
    let ratio = |a: Option<&Run>, b: Option<&Run>| {
        a.zip(b).map_or("-".into(), |(a, b)| format!("{:.1}", a.seconds / b.seconds))
    };
    let fullest = moves.as_ref().or(no_value.as_ref());
    let columns = [
        time(value),
        time(moves),
        ratio(moves.as_ref(), value.as_ref()),
        time(no_value),
        memory(fullest),
        time(before),
        memory(before.as_ref()),
        ratio(before.as_ref(), fullest),
    ];
    println!("| {name} | {} |", columns.join(" | "));
    Ok(())
}

pub fn run(earlier: Option<&Path>, positions: &[PathBuf]) -> Result<()> {
    let programs = [Some(&*build_command()?), earlier];
    table(
        "Outcomes",
        "Position | Value ms | With moves ms | Ratio | No value ms | MiB | Earlier ms | Earlier MiB | Speed-up",
    );
    for position in positions {
        let name = position.file_stem().unwrap_or_default().to_string_lossy();
        row(&name, position, true, programs)?;
    }
    if positions.is_empty() {
        for family in FAMILIES {
            let file = NamedTempFile::new()?;
            fs::write(&file, family.text())?;
            let name = format!("{}, {}", family.name, family.size);
            row(&name, file.path(), family.has_value, programs)?;
        }
    }
    println!("\nA dash is a run that was not made, or that reached 2 GiB or {SECONDS_ALLOWED} s.");
    println!("\nTarget: with the moves, at most 3 times the value.");
    Ok(())
}

/// Adds two games at a time, for as long as most of three seeds are solved.
pub fn run_balanced() -> Result<()> {
    const SECONDS: u32 = 10;
    let program = build_command()?;
    table("Balanced hot games", "Games | Median ms of three seeds");
    for games in (24..).step_by(2) {
        let mut times = Vec::new();
        for seed in 1..=3 {
            let file = NamedTempFile::new()?;
            fs::write(&file, balanced_hot_games(games, &mut Rng::with_seed(seed)))?;
            let run = solve(&program, file.path(), &["--no-value"], SECONDS)?;
            times.extend(run.map(|run| run.seconds));
        }
        times.sort_by(f64::total_cmp);
        let Some(&median) = times.get(1) else { break };
        println!("| {games} | {} |", ms(median));
    }
    Ok(())
}
