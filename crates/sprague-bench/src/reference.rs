//! The reference C++, compiled from the user's headers.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::measure::Timed;

pub struct Reference {
    folder: TempDir,
}

impl Reference {
    pub fn compile(headers: &Path) -> Result<Self> {
        let header = headers.join("game/green_hackenbush.hpp");
        ensure!(header.is_file(), "{} does not exist", header.display());
        let folder = TempDir::new()?;
        for (name, source) in [
            ("timer", include_str!("../cpp/timer.cpp")),
            ("scanf", include_str!("../cpp/scanf.cpp")),
        ] {
            let program = folder.path().join(name);
            let file = program.with_extension("cpp");
            fs::write(&file, source)?;
            let mut compiler = Command::new("g++");
            compiler.args(["-O2", "-std=c++17", "-I"]).arg(headers).arg(file);
            let status = compiler.arg("-o").arg(program).status().context("cannot run g++")?;
            ensure!(status.success(), "g++ could not compile {name}.cpp");
        }
        Ok(Reference { folder })
    }

    pub fn scanf_program(&self) -> PathBuf {
        self.folder.path().join("scanf")
    }

    /// Starts a process that holds `array` and times one call of `function` on request.
    pub fn timer(&self, function: &str, array: impl Iterator<Item = u8>) -> Result<Timer> {
        let file = self.folder.path().join("array");
        fs::write(&file, array.collect::<Vec<_>>())?;
        let mut command = Command::new(self.folder.path().join("timer"));
        command.arg(function).arg(file).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let answers = BufReader::new(child.stdout.take().context("no pipe")?);
        Ok(Timer { child, answers })
    }
}

pub struct Timer {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Timer {
    pub fn call(&mut self) -> Timed<u64> {
        writeln!(self.child.stdin.as_mut().context("no pipe")?)?;
        let mut line = String::new();
        self.answers.read_line(&mut line)?;
        let (value, seconds) = line.trim().split_once(' ').context("the C++ gave no answer")?;
        Ok((value.parse()?, seconds.parse()?))
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.child.wait();
    }
}
