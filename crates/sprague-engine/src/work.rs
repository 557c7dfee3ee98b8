//! What the parts of a position share while it is solved.

use sprague::Budget;

pub(crate) struct Work {
    pub(crate) budget: Budget,
}
