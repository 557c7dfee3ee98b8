//! Octal games, beside `ogsolve`.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use sprague::Budget;
use sprague::octal::{Rules, Table};

use crate::files::output;
use crate::measure::{geometric_mean, least, ms, peak_bytes, race, table, time};

/// Each game, its last heap, and the method with which `ogsolve` is fastest.
const GAMES: [(&str, u64, &str); 7] = [
    ("0.16", 510_000, "rc2"),
    ("0.6", 500_000, "rc2"),
    ("0.007", 100_000, "naive"),
    ("0.161", 1_000_000, "rc2s"),
    ("0.014", 200_000, "rc2"),
    ("0.106", 10_000_000, "rc2s"),
    ("0.376", 4_540_000, "rc2"),
];

fn solve(code: &str, last: u64, is_shared: bool) -> Result<Table> {
    let mut table = Table::new(Rules::octal(code)?);
    table.use_second_thread(is_shared);
    table.extend_to(last, &mut Budget::default())?;
    Ok(table)
}

/// Its values, and its own time for them, which leaves out the printing.
fn ogsolve(code: &str, last: u64, method: &str) -> Result<(Vec<u32>, f64)> {
    let printed =
        output(Command::new("ogsolve").args(["-p", "-m", method, "-n", &last.to_string(), code]))?;
    let field = |name| {
        printed
            .lines()
            .find_map(|line| line.trim().strip_prefix(name))
            .context("ogsolve's output has changed")
    };
    let values = field("nimbers:")?.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let time = field("calculation time: ")?.trim_end_matches('s');
    Ok((
        values,
        time.strip_suffix('m')
            .map_or_else(|| time.parse(), |ms| ms.parse().map(|ms: f64| ms / 1e3))?,
    ))
}

pub fn run() -> Result<()> {
    table(
        "Heap games",
        "Game | Heaps | ogsolve ms | One thread ms | Ratio | Two threads ms | Ratio",
    );
    let mut ratios = [Vec::new(), Vec::new()];
    for (code, last, method) in GAMES {
        let (expected, first) = ogsolve(code, last, method)?;
        // A median of three, unless one run takes long enough to average its own noise.
        let mut times = vec![first];
        for _ in 0..if first < 30.0 { 2 } else { 0 } {
            times.push(ogsolve(code, last, method)?.1);
        }
        times.sort_by(f64::total_cmp);
        let ours = |is_shared| {
            let (table, seconds) = time(|| solve(code, last, is_shared))?;
            let agrees =
                (0..=last).map(|heap| table.get(heap)).eq(expected.iter().copied().map(Some));
            ensure!(agrees, "the values of {code} differ from ogsolve's");
            Ok(((), seconds))
        };
        let (theirs, [one, two]) =
            (times[times.len() / 2], race([&mut || ours(false), &mut || ours(true)])?);
        println!(
            "| {code} | {last} | {} | {} | {:.1} | {} | {:.1} |",
            ms(theirs),
            ms(one),
            theirs / one,
            ms(two),
            theirs / two
        );
        ratios[0].push(theirs / one);
        ratios[1].push(theirs / two);
    }
    let [one, two] = ratios
        .map(|ratios| format!("**{:.1}**, least {:.1}", geometric_mean(&ratios), least(&ratios)));
    println!("| **geometric mean** | | | | {one} | | {two} |\n\nTargets: mean 20, none under 2.");
    Ok(())
}

pub fn run_periods() -> Result<()> {
    table(
        "Long periods, with two threads",
        "Game | Period | Preperiod | Heaps | Seconds | Bytes allocated a heap",
    );
    for (code, published) in [("0.376", (4, 2_268_248)), ("0.354", (1180, 10_061_916))] {
        let mut proof = None;
        let bytes = peak_bytes(|| proof = Some(time(|| solve(code, u64::MAX, true))));
        let (table, seconds) = proof.context("no run")??;
        let period = table.period().context("no period")?;
        ensure!((period.length, period.preperiod) == published, "{code} gave {period:?}");
        let (heaps, (length, preperiod)) = (table.heap_count(), published);
        println!(
            "| {code} | {length} | {preperiod} | {heaps} | {seconds:.1} | {:.1} |",
            bytes as f64 / heaps as f64
        );
    }
    Ok(())
}
