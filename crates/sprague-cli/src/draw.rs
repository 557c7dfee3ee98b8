//! `sprague draw`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use sprague_engine::{Access, Annotations, check_output, save};

use crate::failure::Result;
use crate::setting::{Setting, read};

const EXAMPLES: &str = "\
Examples:
  sprague draw hackenbush 0-1 1-2 2-0 1-3 -o picture.svg --values --winning
  sprague draw silver-dollar 1 3 7 -o coins.svg
  sprague draw hackenbush 0-1 1-2 2-0 1-3 --fused --no-names -o sheet.tex
  sprague draw domineering 2x2 --tree -o tree.svg";

const OTHER_FORMATS: [&str; 7] = ["png", "pdf", "jpg", "jpeg", "gif", "eps", "ps"];
const ONLY_SVG: &str =
    "only SVG is written; name it FILE.svg, and convert it with a tool such as rsvg-convert";
const ONLY_SVG_OR_TIKZ: &str = "only SVG and TikZ are written; name it FILE.svg or FILE.tex, and \
    convert it with a tool such as rsvg-convert";

/// Draw a position as SVG, or as TikZ for LaTeX
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Draw {
    /// The position, as for `solve`
    #[arg(required = true)]
    position: Vec<String>,
    /// The file to write: TikZ if it ends in .tex, and otherwise SVG [default: standard output]
    #[arg(short, long, value_name = "FILE", value_parser = figure_path())]
    output: Option<PathBuf>,
    /// Add the values of branches, heaps and gaps
    #[arg(long)]
    values: bool,
    /// Mark the winning moves
    #[arg(long)]
    winning: bool,
    /// Leave out the names of vertices, cells, rows, columns and moves
    #[arg(long)]
    no_names: bool,
    /// Leave out the sentences under the figure
    #[arg(long)]
    no_caption: bool,
    /// Show a green Hackenbush picture beside what it fuses to
    #[arg(long, conflicts_with = "tree")]
    fused: bool,
    /// Draw the game tree, with Left's moves to the left and each position's value
    #[arg(long)]
    tree: bool,
    #[command(flatten)]
    setting: Setting,
}

/// Refuses a name that promises another format.
pub fn svg_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        if is_tex(&path) || is_other_format(&path) { Err(ONLY_SVG) } else { Ok(path) }
    })
}

fn figure_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new()
        .try_map(|path| if is_other_format(&path) { Err(ONLY_SVG_OR_TIKZ) } else { Ok(path) })
}

fn is_other_format(path: &Path) -> bool {
    let end = path.extension().unwrap_or_default();
    OTHER_FORMATS.iter().any(|other| end.eq_ignore_ascii_case(other))
}

fn is_tex(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("tex"))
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
        annotations.names = !self.no_names;
        annotations.caption = !self.no_caption;
        annotations.fused = self.fused;
        annotations.tree = self.tree;
        let position = self.setting.play(read(&self.position, Access::FilesAndStandardInput)?)?;
        let solver = self.setting.solver();
        let figure = if path.as_deref().is_some_and(is_tex) {
            solver.draw_tikz(&position, annotations)?
        } else {
            solver.draw(&position, annotations)?
        };
        match path {
            Some(path) => Ok(save(&path, |file| file.write_all(figure.as_bytes()))?),
            None => Ok(output.write_all(figure.as_bytes())?),
        }
    }
}
