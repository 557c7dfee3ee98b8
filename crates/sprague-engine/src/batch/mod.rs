//! Many questions from one file: a position a line, a judge's cases, or nimbers to calculate with.

mod cases;
mod lines;
mod nimbers;
mod positions;

pub use crate::batch::cases::solve_cases;
pub use crate::batch::nimbers::{calculate_nimbers, stream_nimbers};
pub use crate::batch::positions::solve_batch;
