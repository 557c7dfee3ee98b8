//! The board games, beside `igsolve`, MCGS and `cgt-py`.

use std::path::Path;
use std::process::Command;

use anyhow::{Context as _, Result};
use sprague::boards::{Board, Cram, Domineering};
use sprague::game::{Context, Impartial, Partisan};
use sprague::value::Arena;

use crate::coloured::summary;
use crate::files::{build_command, output};
use crate::measure::{geometric_mean, least, ms, race, table, time};

/// What follows `label` on a line that a program printed.
fn field<'a>(printed: &'a str, label: &str) -> Result<&'a str> {
    let found = printed.lines().find_map(|line| line.trim().strip_prefix(label));
    Ok(found.with_context(|| format!("no `{label}` in {printed}"))?.trim())
}

fn cram(rows: usize, columns: usize, has_second_thread: fn() -> bool) -> Result<u128> {
    let context = &mut Context::default();
    context.allow_second_thread(has_second_thread);
    Ok(Cram::new(Board::empty(rows, columns)?).grundy(context)?)
}

pub fn run_cram() -> Result<()> {
    table("Cram", "Board | igsolve ms | One thread ms | Ratio | Two threads ms | Ratio");
    for (rows, columns) in [(4, 9), (5, 6), (5, 7), (5, 8)] {
        let igsolve = || {
            let size = ["-r", &rows.to_string(), "-c", &columns.to_string()];
            let printed = output(Command::new("igsolve").arg("cram").args(size))?;
            Ok(field(&printed, "Nimber of initial position:")?.parse()?)
        };
        let [theirs, one, two] = race([
            &mut || time(igsolve),
            &mut || time(|| cram(rows, columns, || false)),
            &mut || time(|| cram(rows, columns, || true)),
        ])?;
        let [one, two] = [one, two].map(|ours| format!("{} | {:.1}", ms(ours), theirs / ours));
        println!("| {rows}x{columns} | {} | {one} | {two} |", ms(theirs));
    }
    println!("\nTarget: 1.6.");
    Ok(())
}

pub fn run_largest_cram() -> Result<()> {
    table("Cram on two threads", "Board | Value | Seconds");
    let (value, seconds) = time(|| cram(6, 7, || true))?;
    println!("| 6x7 | {value} | {seconds:.0} |\n\nTarget: 10 s.");
    Ok(())
}

/// The command finds who wins with either player first, and MCGS only with Left first.
pub fn run_outcomes(mcgs: &Path) -> Result<()> {
    let sprague = build_command()?;
    let outcome = |game: &str, board: &str| {
        let flags = ["solve", "--json", "--no-value", "--moves", "0", "--time-limit", "600"];
        let json = output(Command::new(&sprague).args(flags).args([game, board]))?;
        let report: serde_json::Value = serde_json::from_str(&json)?;
        Ok(report["outcome"].as_str().context("no outcome")?.to_owned())
    };
    table("Outcomes of boards", "Position | MCGS ms | Sprague ms | Ratio");
    let mut ratios = Vec::new();
    for (name, their_game, game, board) in [
        ("Domineering 6x6", "domineering", "domineering", ["......"; 6].join("|")),
        ("Clobber, 18 pairs in a row", "clobber_1xn", "clobber", "XO".repeat(18)),
        ("Clobber, 4x5 checkerboard", "clobber", "clobber", ["XOXOX|OXOXO"; 2].join("|")),
    ] {
        let [theirs, ours] = race([
            &mut || {
                let question = format!("[{their_game}] {board} {{B}}");
                let printed = output(Command::new(mcgs).arg(question))?;
                let seconds = field(&printed, "Time (ms):")?.parse::<f64>()? / 1e3;
                Ok((field(&printed, "Got:")? == "Win", seconds))
            },
            &mut || time(|| Ok(matches!(&*outcome(game, &board)?, "N" | "L"))),
        ])?;
        println!("| {name} | {} | {} | {:.0} |", ms(theirs), ms(ours), theirs / ours);
        ratios.push(theirs / ours);
    }
    let (mean, least) = (geometric_mean(&ratios), least(&ratios));
    println!("\nGeometric mean {mean:.0}, least {least:.0}. Target: 30, least 5.");

    table("Outcomes of Domineering", "Board | Sprague ms | Target ms");
    for (board, target) in [("7x7", 1000), ("8x8", 60_000)] {
        let [ours] = race([&mut || time(|| outcome("domineering", board))])?;
        println!("| {board} | {} | {target} |", ms(ours));
    }
    Ok(())
}

/// It prints the value, and the seconds without Python's start.
const CGT_PY: &str = "
import sys, time, cgt_py
grid = '|'.join(['.' * int(sys.argv[2])] * int(sys.argv[1]))
start = time.perf_counter()
value = cgt_py.Domineering(grid).canonical_form
value = value() if callable(value) else value
print(time.perf_counter() - start, str(value).removeprefix('CanonicalForm').strip('()\\'\\\"'))";

pub fn run_domineering() -> Result<()> {
    table("Values of Domineering", "Board | cgt-py ms | Sprague ms | Ratio");
    for (rows, columns) in [(5, 5), (4, 6)] {
        let cgt_py = &mut || {
            let size = [rows, columns].map(|length: usize| length.to_string());
            let printed = output(Command::new("python3").args(["-c", CGT_PY]).args(size))?;
            let (seconds, text) = printed.split_once(' ').context("cgt-py printed no value")?;
            let mut arena = Arena::default();
            let value = arena.parse(text).with_context(|| text.to_owned())?;
            Ok((summary(&arena, value), seconds.parse()?))
        };
        let sprague = || {
            let context = &mut Context::default();
            let value = Domineering::new(Board::empty(rows, columns)?).value(context)?;
            let value = value.expand(context.arena())?;
            Ok(summary(context.arena(), value))
        };
        let [theirs, ours] = race([cgt_py, &mut || time(sprague)])?;
        println!("| {rows}x{columns} | {} | {} | {:.1} |", ms(theirs), ms(ours), theirs / ours);
    }
    println!("\nTarget: 3.");
    Ok(())
}
