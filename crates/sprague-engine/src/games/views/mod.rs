//! The drawings of the games that have no folder of their own.

pub(super) mod forest;
pub(super) mod heaps;
pub(super) mod plain;
pub(super) mod staircase;
