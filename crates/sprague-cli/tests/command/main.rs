//! The command line, through the real binary.

mod draw;
mod manual;
mod nimber;
mod play;
mod sequence;
mod serve;
mod solve;
mod support;
