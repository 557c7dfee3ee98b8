//! Text in, report out: the positions, files and answers that Sprague's front ends share.
//!
//! ```
//! use sprague_engine::{Access, Outcome, Position, Solver};
//!
//! let position = Position::read("forest -1 0 0 + silver-dollar 1 3 7", Access::Inline)?;
//! let report = Solver::default().solve(&position)?;
//! assert_eq!((report.outcome, report.grundy), (Outcome::N, Some(3)));
//! assert_eq!(report.winning_moves[0].notation, "1@0");
//! # Ok::<(), sprague_engine::Error>(())
//! ```

mod batch;
mod cases;
mod catalog;
mod drawing;
mod error;
mod explain;
mod game;
mod games;
mod lines;
mod moves;
mod nimbers;
mod opponent;
mod partisan;
mod partisan_moves;
mod pipeline;
mod play;
mod position;
mod prose;
mod read;
mod report;
mod request;
mod save;
mod saved;
mod scene;
mod sequence;
mod solver;
mod words;
mod work;
mod working;

pub use crate::batch::solve_batch;
pub use crate::cases::solve_cases;
pub use crate::catalog::{catalog, find_game};
pub use crate::drawing::Annotations;
pub use crate::error::{Error, ErrorKind};
pub use crate::game::GameEntry;
pub use crate::moves::{Move, Player};
pub use crate::nimbers::calculate_nimbers;
#[doc(hidden)]
pub use crate::nimbers::stream_nimbers;
pub use crate::position::Position;
pub use crate::read::cases::Layout;
#[doc(hidden)]
pub use crate::read::graph::end_columns;
pub use crate::read::source::Access;
pub use crate::report::{Outcome, Report};
pub use crate::request::GameOption;
#[doc(hidden)]
pub use crate::save::{check_output, save};
pub use crate::sequence::{Sequence, Sequencer};
pub use crate::solver::Solver;
