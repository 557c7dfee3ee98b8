//! The command line, through the real binary.

mod manual;
mod solve;
mod support;
