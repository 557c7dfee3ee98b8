//! `sprague bundle`: the library's source as one module, for a judge that takes one file.

mod entries;
mod items;
mod library;
mod print;
mod reach;

use std::io::{self, Write};

use clap::Args;

use crate::bundle::library::Library;
use crate::failure::Result;

const EXAMPLES: &str = "\
Examples:
  sprague bundle
  sprague bundle green >> main.rs
  sprague bundle green_hackenbush_grundy silver_dollar_grundy >> main.rs
  sprague bundle forest silver_dollar | cat main.rs - > submission.rs";

/// The largest submission that many judges take.
const USUAL_LIMIT: usize = 64 << 10;

/// Print library modules as one `mod sprague`, for a contest submission
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Bundle {
    /// The modules or single functions to print, with all that they need [default: list the modules]
    #[arg(value_name = "MODULE")]
    modules: Vec<String>,
}

/// The name of each module that can be bundled, and of each function at the root.
pub fn names() -> Result<Vec<String>> {
    let library = Library::read(sprague::source)?;
    let modules = library.games().map(|(name, _)| name.into());
    Ok(modules.chain(library.root_functions()).collect())
}

fn bundle(library: &Library, names: &[&str]) -> Result<String> {
    let wanted = library.find(names)?;
    let version = env!("CARGO_PKG_VERSION");
    let licence = env!("CARGO_PKG_LICENSE");
    // A solution uses little of a bundle, and formatting would double its size.
    Ok(format!(
        "// Sprague {version}, copyright (c) 2026 The Sprague developers. Licence: {licence}.\n\
         #[rustfmt::skip]\n\
         #[allow(dead_code, unused_imports, unused_macros, clippy::all)]\n\
         mod sprague {{\n{}\n}}\n",
        print::compact(library.extract(wanted))
    ))
}

fn kib(text: &str) -> usize {
    text.len().div_ceil(1024)
}

impl Bundle {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let library = Library::read(sprague::source)?;
        if self.modules.is_empty() {
            for (name, path) in library.games() {
                let size = kib(&bundle(&library, &[name])?);
                writeln!(output, "{name:14} {size:3} KiB  sprague::{}", path.join("::"))?;
            }
            return Ok(());
        }
        let names = self.modules.iter().flat_map(|word| word.split([',', ' ']));
        let text = bundle(&library, &Vec::from_iter(names.filter(|name| !name.is_empty())))?;
        if text.len() > USUAL_LIMIT {
            let size = kib(&text);
            let _ = writeln!(io::stderr(), "warning: this is {size} KiB, and many judges take 64");
        }
        Ok(output.write_all(text.as_bytes())?)
    }
}
