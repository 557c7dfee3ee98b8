//! The command line, through the real binary.

mod manual;
mod nimber;
mod solve;
mod support;
