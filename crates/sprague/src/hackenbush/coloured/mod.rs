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

// To learn how a picture is solved, read the overviews in `landscape.rs` and `search/mod.rs`.
//
// evaluator    the public methods; `game` makes a picture a part of any sum, and `memo` keeps the search
// layout       numbers a picture from the ground up, with `peel` for a large scattered tree
// landscape    a picture as a mountain, which is a number, and a jungle in `pieces`
// moves        the winning cuts and the best cut
// mountain     the red and blue edges that stand without green
// trees        red-blue forests in O(m log m), with the arithmetic of `expansion`
// search       the search, on the data below; `red_blue` is a faster one for small knots of numbers
// blocks       a picture as a tree of blocks, which `split` finds
// skeletons    the blocks that have a cycle; `remains` keeps what each cut leaves of them
// knots        skeletons with their loads; `bounds` has what is proved of each, and why
// formula      the knots that need no search
// lazy_sum     a position with one knot whose value is not worked out yet
mod blocks;
mod bounds;
#[cfg(test)]
mod by_rules;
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
