//! Games on a rectangular board. They share one [`Board`] and one kind of [`Move`].
//!
//! ```
//! use sprague::boards::{Board, Cram};
//! use sprague::game::{Context, Impartial};
//!
//! let context = &mut Context::default();
//! assert_eq!(Cram::new(Board::empty(3, 4)?).grundy(context)?, 1);
//! let wins = Cram::new("....|####".parse()?).winning_moves(context)?;
//! assert_eq!(wins[0].to_string(), "b1-c1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Domineering, Clobber and Toads and Frogs need the feature `values`.

mod board;
#[cfg(feature = "values")]
mod clobber;
mod cram;
#[cfg(feature = "values")]
mod domineering;
mod dominoes;
#[cfg(feature = "values")]
mod outcomes;
#[cfg(feature = "values")]
mod packing;
mod regions;
mod square;
#[cfg(feature = "values")]
mod toads_and_frogs;

pub use crate::boards::board::{Board, BoardError, Cell};
#[cfg(feature = "values")]
pub use crate::boards::clobber::Clobber;
pub use crate::boards::cram::Cram;
#[cfg(feature = "values")]
pub use crate::boards::domineering::Domineering;
pub use crate::boards::square::{Move, Square};
#[cfg(feature = "values")]
pub use crate::boards::toads_and_frogs::ToadsAndFrogs;
