//! The command line, through the real binary.

mod manual;
mod nimber;
mod sequence;
mod solve;
mod support;
