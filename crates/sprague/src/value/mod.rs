//! The values of short partisan games: numbers, and canonical forms in an [`Arena`].
//!
//! ```
//! use sprague::{value::Arena, Outcome};
//!
//! let mut arena = Arena::default();
//! let switch = arena.parse("{3|1}")?;
//! let up = arena.parse("^")?;
//! let sum = arena.add(switch, up)?;
//! assert_eq!(arena.text(sum, 100).unwrap(), "{3^|1^}");
//! assert_eq!(arena.outcome(sum)?, Outcome::Left);
//! assert_eq!(arena.thermograph(sum)?.temperature.to_string(), "1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The theory is in Siegel, *Combinatorial Game Theory*, chapter II. The notation is CGSuite's.

// From the bottom up: `dyadic` has the numbers, and `store` keeps each canonical form once. The
// mathematics is methods of the store, a file to a topic: `options`, `order`, `canonical`,
// `arithmetic`, `multiple`, `measures`, `atomic_weight`, `thermograph`, `heating`, `reduced`, `print`
// and `uptimal`. `arena` and `operations` are the store's public face, and `mixed`, `written`,
// `expression`, `parse`, `simplification` and `book` build on that.

mod arena;
mod arithmetic;
mod atomic_weight;
mod book;
mod canonical;
mod comparisons;
mod dyadic;
mod expression;
mod followers;
mod heating;
mod measures;
mod mixed;
mod multiple;
mod numbering;
mod operations;
mod options;
mod order;
mod parse;
mod print;
mod reduced;
mod shifted;
mod simplification;
pub(crate) mod stack;
mod store;
mod thermograph;
mod uptimal;
mod wall;
mod written;

pub(crate) use crate::value::arena::Tag;
pub use crate::value::arena::{Arena, Value};
pub(crate) use crate::value::arithmetic::MOST_UPS;
pub use crate::value::dyadic::Dyadic;
pub(crate) use crate::value::dyadic::Fraction;
pub use crate::value::expression::Expression;
pub use crate::value::mixed::Mixed;
pub use crate::value::parse::ValueError;
pub(crate) use crate::value::shifted::Shifted;
pub use crate::value::simplification::{Braces, Simplification};
pub(crate) use crate::value::store::{HoldsStore, Id, Nus, Store};
pub use crate::value::thermograph::Thermograph;
pub(crate) use crate::value::thermograph::Thermographs;
