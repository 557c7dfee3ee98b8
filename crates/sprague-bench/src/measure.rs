//! Timing, memory and tables.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use peak_alloc::PeakAlloc;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// An answer and the seconds that it took.
pub type Timed<T> = Result<(T, f64)>;

pub fn time<T>(work: impl FnOnce() -> Result<T>) -> Timed<T> {
    let start = Instant::now();
    let answer = black_box(work()?);
    Ok((answer, start.elapsed().as_secs_f64()))
}

/// The most bytes that `work` holds at once.
pub fn peak_bytes<T>(work: impl FnOnce() -> T) -> usize {
    ALLOCATOR.reset_peak_usage();
    let before = ALLOCATOR.current_usage();
    black_box(work());
    ALLOCATOR.peak_usage() - before
}

/// Each runner's median seconds. They take turns, so that noise hits all alike, and must agree.
pub fn race<T: PartialEq + Debug, const N: usize>(
    mut runners: [&mut dyn FnMut() -> Timed<T>; N],
) -> Result<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    let mut agreed = None;
    let start = Instant::now();
    for round in 0..101 {
        if round >= 3 && round % 2 == 1 && start.elapsed().as_secs_f64() > 1.5 {
            break;
        }
        for (runner, times) in runners.iter_mut().zip(&mut times) {
            let (answer, seconds) = runner()?;
            times.push(seconds);
            match &agreed {
                Some(first) => ensure!(answer == *first, "{answer:?} differs from {first:?}"),
                None => agreed = Some(answer),
            }
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    }))
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

pub fn least(ratios: &[f64]) -> f64 {
    ratios.iter().copied().fold(f64::INFINITY, f64::min)
}

/// Seconds as milliseconds, to about three figures.
pub fn ms(seconds: f64) -> String {
    let ms = seconds * 1e3;
    let decimals = [100.0, 10.0, 1.0].iter().filter(|&&bound| ms < bound).count();
    format!("{ms:.decimals$}")
}

/// Starts a Markdown table whose `columns` are separated by `|`.
pub fn table(title: &str, columns: &str) {
    println!("\n## {title}\n\n| {columns} |\n|{}", "---|".repeat(columns.split('|').count()));
}
