//! What searches may spend, and what they remember.

use std::any::Any;
use std::fmt;

use crate::budget::Budget;

/// The budget, the arena of canonical forms, and each game's memo. Questions that share a context
/// share its time, and profit from each other's work. The default has no limits.
///
/// ```
/// use std::time::Duration;
/// use sprague::{game::Context, Budget};
/// let mut context = Context::new(Budget::default().time(Duration::from_secs(60)));
/// context.with_memo(|calls: &mut u32, _| *calls += 1);
/// context.renew(Budget::default());
/// assert_eq!(context.with_memo(|calls: &mut u32, _| *calls), 1);
/// ```
#[derive(Default)]
pub struct Context {
    pub(super) budget: Budget,
    /// At most one of each type. The arena is among them, since it needs a feature.
    pub(super) memos: Vec<Box<dyn Any + Send>>,
    /// Whether the arena has yet to be given the present budget.
    pub(super) is_renewed: bool,
    may_use_second_thread: Option<fn() -> bool>,
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("budget", &self.budget).finish_non_exhaustive()
    }
}

impl Context {
    /// A context that knows nothing yet. The budget's clock starts now.
    pub fn new(budget: Budget) -> Self {
        let mut context = Context::default();
        context.renew(budget);
        context
    }

    /// Replaces the budget, and keeps all that has been found out. That still counts against the
    /// memory limit, so after a lack of memory give a larger limit or make a new context.
    pub fn renew(&mut self, budget: Budget) {
        self.budget = budget;
        self.budget.start();
        self.is_renewed = true;
    }

    /// The budget, for a game's own search to spend from. To replace it, use [`Context::renew`].
    pub fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }

    /// Lets a long search of Cram take a second thread, whenever `is_allowed` says so. Heap games
    /// get theirs from their [`Tables`](crate::octal::Tables).
    pub fn allow_second_thread(&mut self, is_allowed: fn() -> bool) {
        self.may_use_second_thread = Some(is_allowed);
    }

    pub(crate) fn has_second_thread(&self) -> bool {
        self.may_use_second_thread.is_some_and(|is_allowed| is_allowed())
    }

    /// Lends `task` the one memo of type `M`, which starts as the default. A call inside `task` for
    /// the same type gets a new memo, which is not kept.
    pub fn with_memo<M: Default + Send + 'static, T>(
        &mut self,
        task: impl FnOnce(&mut M, &mut Context) -> T,
    ) -> T {
        let known = self.place_of::<M>().map(|at| self.memos.swap_remove(at));
        let mut memo: Box<M> = known.and_then(|memo| memo.downcast().ok()).unwrap_or_default();
        let result = task(&mut memo, self);
        self.keep(memo);
        result
    }

    /// Replaces the memo of type `M`, for example by one that is shared with other contexts.
    pub fn set_memo<M: Send + 'static>(&mut self, memo: M) {
        self.keep(Box::new(memo));
    }

    fn keep<M: Send + 'static>(&mut self, memo: Box<M>) {
        match self.place_of::<M>() {
            Some(known) => self.memos[known] = memo,
            None => self.memos.push(memo),
        }
    }

    pub(super) fn place_of<M: 'static>(&self) -> Option<usize> {
        self.memos.iter().position(|memo| memo.is::<M>())
    }
}
