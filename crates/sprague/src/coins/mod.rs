//! Games of coins on a strip of cells numbered from 0, where coins move towards cell 0.

pub(crate) mod cells;
pub mod money_bag;
pub mod silver_dollar;
pub mod staircase;
pub mod welter;

pub use crate::coins::cells::{CoinError, Slide};
