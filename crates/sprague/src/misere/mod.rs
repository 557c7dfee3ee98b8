//! Misère play: whoever makes the last move loses.
//!
//! A misère sum is not decided by its parts' Grundy numbers. Many games, though, equal a set of
//! Nim heaps in every misère sum, and [`Heaps`] decides those by Bouton's rule.

pub(crate) mod heaps;

pub use crate::misere::heaps::Heaps;
