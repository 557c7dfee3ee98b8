//! `sprague draw`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use sprague_engine::{Access, Annotations, check_output, save};

use crate::failure::Result;
use crate::setting::{Setting, read};

const EXAMPLES: &str = "\
Examples:
  sprague draw hackenbush 0-1 1-2 2-0 1-3 -o picture.svg --values --winning
  sprague draw silver-dollar 1 3 7 -o coins.svg";

const OTHER_FORMATS: [&str; 8] = ["png", "pdf", "jpg", "jpeg", "gif", "eps", "ps", "tex"];
const ONLY_SVG: &str =
    "only SVG is written; name it FILE.svg, and convert it with a tool such as rsvg-convert";

/// Draw a position as SVG
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Draw {
    /// The position, as for `solve`
    #[arg(required = true)]
    position: Vec<String>,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE.svg", value_parser = svg_path())]
    output: Option<PathBuf>,
    /// Add the values of branches, heaps and gaps
    #[arg(long)]
    values: bool,
    /// Mark the winning moves
    #[arg(long)]
    winning: bool,
    #[command(flatten)]
    setting: Setting,
}

/// Refuses a name that promises another format.
pub fn svg_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        let end = path.extension().unwrap_or_default();
        if OTHER_FORMATS.iter().any(|other| end.eq_ignore_ascii_case(other)) {
            return Err(ONLY_SVG);
        }
        Ok(path)
    })
}

impl Draw {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let path = self.output.filter(|path| path.as_os_str() != "-");
        if let Some(path) = &path {
            check_output(path)?;
        }
        let mut annotations = Annotations::default();
        annotations.values = self.values;
        annotations.winning = self.winning;
        let position = self.setting.play(read(&self.position, Access::FilesAndStandardInput)?)?;
        let svg = self.setting.solver().draw(&position, annotations)?;
        match path {
            Some(path) => Ok(save(&path, |file| file.write_all(svg.as_bytes()))?),
            None => Ok(output.write_all(svg.as_bytes())?),
        }
    }
}
