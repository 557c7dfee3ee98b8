//! Answers for people: prose, drawings, and all that the page shows.

mod drawing;
pub mod page;
mod prose;
mod svg;

pub use crate::present::drawing::Annotations;
