//! The canonical forms of a partisan graph's vertices.

use crate::graph::acyclic::both_sinks_first;
use crate::graph::adjacency::Graph;
use crate::graph::error::GraphError;
use crate::value::{Arena, Id, Value};

/// Each vertex's value, from graphs as for [`partisan_outcomes`](crate::graph::partisan_outcomes).
/// It takes an [`Arena::game`] for each vertex.
///
/// ```
/// use sprague::{graph::{partisan_values, Graph}, value::Arena};
/// let left = Graph::new(2, &[(0, 1)]).unwrap();
/// let right = Graph::new::<u32>(2, &[]).unwrap();
/// let mut arena = Arena::default();
/// assert_eq!(partisan_values(&left, &right, &mut arena).unwrap()[0], arena.number(1.into()));
/// ```
pub fn partisan_values(
    left: &Graph,
    right: &Graph,
    arena: &mut Arena,
) -> Result<Vec<Value>, GraphError> {
    let mut ids = vec![Id::ZERO; left.vertex_count()];
    let mut exhausted = None;
    both_sinks_first(left, right, |vertex, lefts, rights| {
        if exhausted.is_some() {
            return;
        }
        let options = |heads: &[u32]| Vec::from_iter(heads.iter().map(|&head| ids[head as usize]));
        match arena.store.game(&options(lefts), &options(rights)) {
            Ok(id) => ids[vertex] = id,
            Err(limit) => exhausted = Some(limit),
        }
    })?;
    if let Some(limit) = exhausted {
        return Err(GraphError::Exhausted(limit));
    }
    Ok(ids.into_iter().map(|id| arena.value(id)).collect())
}
