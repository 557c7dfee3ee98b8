//! Stands a graph on its ground.

use std::fmt;

use hashbrown::HashSet;

use crate::error::{Error, Result, quote};
use crate::games::edges::{Edge, join};
use crate::read::graph::{Graph, Names};
use crate::request::Request;

fn is_default(name: &str) -> bool {
    name == "0" || name.eq_ignore_ascii_case("ground")
}

/// The graph, with its stalks turned into edges, and its ground vertices.
pub(super) fn read(request: &Request) -> Result<(Graph, Vec<u32>)> {
    let given = request.vertices("ground")?;
    let named =
        given.as_ref().map(|given| HashSet::<&str>::from_iter(given.iter().map(|name| &**name)));
    let is_ground =
        |name: &str| named.as_ref().map_or(is_default(name), |named| named.contains(name));
    let mut graph = request.graph(&is_ground)?;
    let mut ground = match &given {
        Some(given) => {
            given.iter().map(|name| graph.vertex("ground", name)).collect::<Result<_>>()?
        }
        None => Vec::from_iter(
            (0..).zip(graph.names.iter()).filter(|each| is_default(each.1)).map(|each| each.0),
        ),
    };
    if ground.is_empty() && !graph.edges.is_empty() {
        let example = join(&graph.names, [graph.edges[0].0].into_iter());
        return Err(graph.whole_fault(format!(
            "there is no ground: no vertex is named `0` or `ground`; say which are on the ground, as in {}",
            quote(&format!("ground={example}"))
        )));
    } else if ground.is_empty() {
        ground.push(graph.names.intern("0"));
    }
    ground.sort_unstable();
    ground.dedup();
    let mut numbers = 1u64..;
    for stalk in std::mem::take(&mut graph.stalks) {
        let mut below = ground[0];
        for colour in stalk {
            let fresh = numbers
                .by_ref()
                .map(|n| n.to_string())
                .find(|name| graph.names.find(name).is_none());
            let above = graph.names.intern(&fresh.unwrap_or_default());
            graph.edges.push((std::mem::replace(&mut below, above), above));
            graph.colours.push(colour);
        }
    }
    Ok((graph, ground))
}

pub(super) fn floating(graph: &Graph, index: usize, names: &Names) -> Error {
    let cure = match index == 0 && graph.may_have_heading {
        true => "if this line is a heading, give header=yes",
        false => "join it to the picture, or add one of its ends to ground=",
    };
    let edge =
        quote(&Edge { ends: graph.edges[index], colour: graph.colours[index] }.notation(names));
    graph.fault(index, format!("the edge {edge} has no path to the ground; {cure}"))
}

/// Writes `ground=` for the feet that edges still stand on, unless they are the default.
pub(super) fn write(
    f: &mut fmt::Formatter<'_>,
    names: &Names,
    edges: &[(u32, u32)],
    ground: &[u32],
) -> fmt::Result {
    let mut used = Vec::from_iter(edges.iter().flat_map(|&(u, v)| [u, v]));
    used.sort_unstable();
    used.dedup();
    let feet = || ground.iter().copied().filter(|foot| used.binary_search(foot).is_ok());
    let defaults = used.iter().filter(|&&vertex| is_default(names.get(vertex))).count();
    if feet().count() == defaults && feet().all(|foot| is_default(names.get(foot))) {
        return Ok(());
    }
    let mut feet = Vec::from_iter(feet());
    feet.sort_by_key(|&foot| (names.get(foot).len(), names.get(foot)));
    write!(f, " ground={}", join(names, feet.into_iter()))
}
