//! The vertices that an option names.

use crate::model::{Result, nearest, quote};
use crate::read::graph::Graph;
use crate::read::request::Request;

/// The search for a name like a misspelt one is slow, so it passes over late and long names.
const MOST_COMPARED: usize = 10_000;
const LONG_NAME: usize = 50;

/// The vertex whose id is `name`, or else the one with that label.
pub(super) fn find(request: &Request, graph: &mut Graph, option: &str, name: &str) -> Result<u32> {
    let said = format!("the {option} {}", quote(name));
    let labelled = graph.notes.labelled(name);
    let is_counted = name.parse().is_ok_and(|number| graph.counted.contains(&number));
    match (graph.names.find(name), &labelled[..]) {
        (Some(vertex), [other, ..]) if !labelled.contains(&vertex) => {
            request.warn([format!(
                "{}: {said} is read as an id, though it is also the label of the vertex {}; give \
                 that id in {option}= if it is meant",
                graph.places.name,
                quote(graph.names.get(*other))
            )]);
            Ok(vertex)
        }
        (Some(vertex), _) | (None, &[vertex]) => Ok(vertex),
        (None, &[one, other, ..]) => Err(graph.whole_fault(format!(
            "{said} is the label of both {} and {}; give {option}= by id",
            quote(graph.names.get(one)),
            quote(graph.names.get(other))
        ))),
        (None, []) if graph.edges.is_empty() || is_counted => Ok(graph.names.intern(name)),
        (None, []) => {
            let names =
                graph.names.iter().take(MOST_COMPARED).filter(|name| name.len() < LONG_NAME);
            let cure = match nearest(name, names) {
                Some(near) => format!("did you mean {}?", quote(near)),
                None if matches!(option, "left" | "right") => {
                    "put it in lone= too if it has no edge".into()
                }
                None => format!("name one with {option}="),
            };
            Err(graph.whole_fault(format!("{said} is not a vertex; {cure}")))
        }
    }
}
