//! The pruned search for Grundy numbers. [`rules`](crate::rules) makes it public, and it stands apart
//! so that a bundle of [`game`](crate::game) need not hold the rest of that module.

mod knowledge;
mod options;
mod questions;
mod search;

pub(crate) use crate::pruned::knowledge::Knowledge;
pub use crate::pruned::options::{Options, RulesError};
pub use crate::pruned::search::Search;
pub(crate) use crate::pruned::search::LOOKUP_COST;
