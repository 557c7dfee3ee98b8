//! Misère play: whoever makes the last move loses.
//!
//! A misère sum is not decided by its parts' Grundy numbers, so it is solved as a whole. Each game
//! has `add_to`, which puts a position into a [`Sum`], and `misere_moves_in`, which gives that
//! position's winning moves there.
//!
//! ```
//! use sprague::{coins::silver_dollar::Strip, hackenbush::forest::Forest, misere::Sum, Budget};
//!
//! let forest = Forest::new([-1, 0, 1])?;
//! let strip = Strip::new([1])?;
//! let mut sum = Sum::default();
//! let mut budget = Budget::default();
//! forest.add_to(&mut sum);
//! strip.add_to(&mut sum);
//! assert!(sum.first_player_wins(&mut budget)?);
//! assert_eq!(forest.misere_moves_in(&mut sum, &mut budget)?, [0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `sum` collects the parts. While all are heaps it answers by Bouton's rule, which is in `heaps`.
// Otherwise it calls `search`, which has an overview. A game joins in through the trait in `piece`.
pub(crate) mod heaps;
pub(crate) mod piece;
mod search;
pub(crate) mod sum;
mod table;

pub use crate::misere::sum::Sum;
