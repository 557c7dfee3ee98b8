//! Visits every position that play can reach, options first, on an explicit stack.

use crate::game::context::Context;
use crate::game::error::Error;
use crate::game::position::Game;
use crate::hash::{peak_bytes, Map};

/// The budget's steps for playing one move and looking up what it leaves.
pub(super) fn move_cost(position: &impl Game) -> usize {
    const IN_SMALL_POSITION: usize = 256;
    position.owned_bytes().saturating_add(IN_SMALL_POSITION)
}

/// What a position owns, with the allocator's share.
pub(super) fn heap_bytes(position: &impl Game) -> usize {
    match position.owned_bytes() {
        0 => 0,
        owned => owned.min(isize::MAX as usize >> 16) + ALLOCATION,
    }
}

/// The bytes that the allocator adds to a small list.
pub(super) const ALLOCATION: usize = 32;

/// Each move of a position, with the parts that it leaves.
pub(super) type Options<G> = Vec<(<G as Game>::Move, Vec<G>)>;

/// What has been worked out for each position so far.
pub(super) struct Followers<G, V> {
    pub(super) known: Map<G, V>,
    /// The bytes that those positions own.
    owned: usize,
}

impl<G, V> Default for Followers<G, V> {
    fn default() -> Self {
        Followers { known: Map::default(), owned: 0 }
    }
}

/// A position that waits for its options.
struct Frame<G: Game> {
    position: G,
    options: Options<G>,
    /// The parts that have not been looked at yet.
    pending: Vec<G>,
    /// The bytes of this frame and all below it.
    bytes: usize,
}

impl<G: Game, V> Followers<G, V> {
    pub(super) fn bytes(&self) -> usize {
        peak_bytes(&self.known) + self.owned
    }

    /// Works out `root` and its followers. `evaluate` gets a position once all its options' parts
    /// are known.
    pub(super) fn visit(
        &mut self,
        root: &G,
        context: &mut Context,
        evaluate: impl Fn(&G, &Options<G>, &Self, &mut Context) -> Result<V, Error>,
    ) -> Result<(), Error> {
        let mut stack: Vec<Frame<G>> = Vec::new();
        let mut on_stack = Map::default();
        let mut next = Some(root.clone());
        loop {
            match next {
                Some(position) if self.known.contains_key(&position) => {}
                Some(position) => {
                    if on_stack.insert(position.clone(), ()).is_some() {
                        return Err(Error::Cycle);
                    }
                    let below = stack.last().map_or(0, |frame| frame.bytes);
                    let tables = self.bytes() + peak_bytes(&on_stack);
                    stack.push(Frame::open(position, below, tables, context)?);
                }
                None => {
                    if let Some(Frame { position, options, .. }) = stack.pop() {
                        let value = evaluate(&position, &options, self, context)?;
                        on_stack.remove(&position);
                        self.owned += heap_bytes(&position);
                        self.known.insert(position, value);
                    }
                }
            }
            let Some(top) = stack.last_mut() else { return Ok(()) };
            next = top.pending.pop();
        }
    }
}

impl<G: Game> Frame<G> {
    fn open(
        position: G,
        below: usize,
        tables: usize,
        context: &mut Context,
    ) -> Result<Self, Error> {
        let mut options = Vec::new();
        let mut pending = Vec::new();
        let mut bytes = below + 2 * (size_of::<Self>() + ALLOCATION + heap_bytes(&position));
        for played in position.moves() {
            let parts = position.play(&played)?.parts();
            // A list that grows by doubling may be half empty.
            bytes += 2 * size_of::<(G::Move, Vec<G>)>() + 3 * size_of_val(&parts[..]) + ALLOCATION;
            bytes += 2 * parts.iter().map(heap_bytes).sum::<usize>();
            context.budget.spend(move_cost(&position))?;
            context.budget.hold(bytes + tables)?;
            pending.extend_from_slice(&parts);
            options.push((played, parts));
        }
        options.shrink_to_fit();
        pending.shrink_to_fit();
        Ok(Frame { position, options, pending, bytes })
    }
}
