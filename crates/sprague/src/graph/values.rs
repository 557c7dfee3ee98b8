//! The canonical forms of a partisan graph's vertices.

use crate::graph::acyclic::both_sinks_first;
use crate::graph::{Graph, GraphError};
use crate::value::{Arena, Value};

/// Each vertex's value, from graphs as for [`partisan_outcomes`](crate::graph::partisan_outcomes).
/// It takes an [`Arena::game`] for each vertex.
///
/// ```
/// use sprague::{graph::{partisan_values, Graph}, value::Arena};
/// let (left, right) = (Graph::new(2, &[(0, 1)]).unwrap(), Graph::new::<u32>(2, &[]).unwrap());
/// let mut arena = Arena::default();
/// assert_eq!(partisan_values(&left, &right, &mut arena).unwrap()[0], arena.number(1.into()));
/// ```
pub fn partisan_values(
    left: &Graph,
    right: &Graph,
    arena: &mut Arena,
) -> Result<Vec<Value>, GraphError> {
    let (mut values, mut result) = (vec![Value::ZERO; left.vertex_count()], Ok(()));
    both_sinks_first(left, right, |vertex, lefts, rights| {
        let [left, right] = [lefts, rights]
            .map(|heads| Vec::from_iter(heads.iter().map(|&head| values[head as usize])));
        result =
            result.and_then(|()| arena.game(&left, &right)).map(|value| values[vertex] = value);
    })?;
    result.map(|()| values).map_err(GraphError::Exhausted)
}
