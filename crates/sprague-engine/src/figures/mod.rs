//! The kinds of drawing that games share. Each turns plain data into a scene, and knows no game.

mod geometry;
pub(crate) mod layout;
pub(crate) mod network;
pub(crate) mod stacks;
pub(crate) mod strip;
pub(crate) mod thermograph;
