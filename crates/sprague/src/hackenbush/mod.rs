//! Hackenbush: cut an edge of a picture, and whatever loses its hold on the ground falls.

pub mod forest;
