//! The Cram example, beside `igsolve`.

use std::process::Command;

use anyhow::{Context, Result};

use crate::files::{build, output};
use crate::measure::{ms, race, table, time};

pub fn run() -> Result<()> {
    let example = build(&["--package", "sprague", "--example", "cram"], "examples/cram")?;
    table("Cram", "Board | igsolve ms | Sprague ms | Ratio");
    for [rows, columns] in [["4", "9"], ["5", "6"], ["5", "7"]] {
        let igsolve = || {
            let printed =
                output(Command::new("igsolve").args(["cram", "-r", rows, "-c", columns]))?;
            let nimber =
                printed.lines().find_map(|line| line.strip_prefix("Nimber of initial position: "));
            Ok(nimber.context("igsolve printed no nimber")?.to_owned())
        };
        let sprague =
            || Ok(output(Command::new(&example).args([rows, columns]))?.trim().to_owned());
        let [theirs, ours] = race([&mut || time(igsolve), &mut || time(sprague)])?;
        println!("| {rows}x{columns} | {} | {} | {:.1} |", ms(theirs), ms(ours), theirs / ours);
    }
    println!("\nTarget: 1.");
    Ok(())
}
