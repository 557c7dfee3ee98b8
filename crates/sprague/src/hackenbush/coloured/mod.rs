//! Hackenbush in three colours. Left cuts blue edges, Right red ones, and either cuts green.
//!
//! ```
//! use sprague::hackenbush::coloured::{Colour::*, Evaluator, Picture};
//! use sprague::Side;
//!
//! let picture = Picture::new([(0, 1, Blue), (1, 2, Red), (2, 3, Blue)], [0])?;
//! let mut evaluator = Evaluator::default();
//! let value = evaluator.value(&picture)?;
//! assert_eq!(evaluator.arena().text(value, 100).unwrap(), "3/4");
//! assert_eq!(evaluator.winning_moves(&picture, Side::Left)?, [0, 2]);
//! assert_eq!(evaluator.best_move(&picture, Side::Left)?.unwrap().0, 2);
//! assert_eq!(picture.play(1)?.edges(), [(0, 1, Blue)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// To learn how a picture is solved, start with the overview in `search/mod.rs`.
//
// evaluator    the public methods, which give red-blue forests to `trees` and the rest to `search`
// layout       numbers a picture from the ground up, with `peel` for a large scattered tree
// trees        red-blue forests in O(m log m), with the arithmetic of `expansion`
// search       the search, on the data below
// blocks       a picture as a tree of blocks, which `split` finds
// skeletons    the blocks that have a cycle; `remains` keeps what each cut leaves of them
// knots        skeletons with their loads; `bounds` has what is proved of each, and why
// lazy_sum     a position with one knot whose value is not worked out yet
mod blocks;
mod bounds;
mod colour;
mod evaluator;
mod expansion;
mod formula;
mod game;
mod knots;
mod landscape;
mod layout;
mod lazy_sum;
mod memo;
mod mountain;
mod moves;
mod peel;
mod picture;
mod pieces;
mod red_blue;
mod remains;
mod search;
mod skeletons;
mod split;
mod trees;
mod unsolved;

pub use crate::hackenbush::coloured::colour::Colour;
pub use crate::hackenbush::coloured::evaluator::Evaluator;
pub use crate::hackenbush::coloured::picture::Picture;
pub use crate::hackenbush::coloured::unsolved::Unsolved;
