//! The search on pictures, as a context keeps it from one question to the next.

use crate::game::Context;
use crate::hackenbush::coloured::search::Search;
use crate::value::{Arena, Tag};

pub(super) struct Memo {
    pub(super) search: Search,
    /// The arena that the search has worked with. A caller can put another in its place.
    tag: Tag,
}

impl Default for Memo {
    fn default() -> Self {
        Memo::new(Arena::default())
    }
}

impl Memo {
    pub(super) fn new(arena: Arena) -> Self {
        Memo { tag: arena.tag(), search: Search::new(arena) }
    }

    /// The search, which forgets all that it knows if its arena has been replaced.
    pub(super) fn current_search(&mut self) -> &mut Search {
        if self.tag != self.search.arena.tag() {
            *self = Memo::new(std::mem::take(&mut self.search.arena));
        }
        &mut self.search
    }
}

/// Lends the context's arena to the search that is this game's memo.
pub(super) fn with_search<T>(context: &mut Context, task: impl FnOnce(&mut Search) -> T) -> T {
    context.with_memo(|memo: &mut Memo, context| {
        std::mem::swap(&mut memo.search.arena, context.arena());
        let result = task(memo.current_search());
        std::mem::swap(&mut memo.search.arena, context.arena());
        result
    })
}
