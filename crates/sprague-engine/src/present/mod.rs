//! Answers for people: prose, drawings, and all that the page shows.

mod caption;
mod drawing;
mod game_tree;
pub mod page;
mod prose;
mod sheet;
mod style;
mod svg;
mod tikz;

pub use crate::present::drawing::Annotations;
