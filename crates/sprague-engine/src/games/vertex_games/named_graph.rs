//! The graph as the user gave it, and how it is read and written.

use std::fmt;
use std::sync::Arc;

use hashbrown::HashSet;
use sprague::Side;
use sprague::vertex_games::Network;

use crate::games::edges::{Edge, join};
use crate::games::vertex_games::Choice;
use crate::games::vertices;
use crate::model::{Action, Error, Result, quote};
use crate::read::graph::{Colour, Coordinates, Graph, Names};
use crate::read::request::{HEADER, LONE, Request};

/// The most vertices that a count may add to those that have edges.
const MOST_UNNAMED: usize = 1_000_000;

const RESERVED: [(&str, Side); 2] = [("left", Side::Left), ("right", Side::Right)];

pub(super) struct NamedGraph {
    pub(super) names: Names,
    /// In the user's order, with each edge once.
    pub(super) edges: Vec<(usize, usize)>,
    pub(super) coordinates: Coordinates,
}

impl NamedGraph {
    pub(super) fn read(request: &Request) -> Result<(Network, Arc<NamedGraph>)> {
        let lone = request.vertices(LONE.key)?.unwrap_or_default();
        let mut reserved = Vec::new();
        for (key, side) in RESERVED {
            let names = request.names(key)?.unwrap_or_default();
            reserved.extend(names.into_iter().map(|name| (key, side, name)));
        }
        let named = HashSet::<&str>::from_iter(reserved.iter().map(|(_, _, name)| &**name));
        let mut graph = request.graph(&|name| named.contains(name))?;
        refuse_doubts(request, &graph)?;

        for name in &lone {
            graph.names.intern(name);
        }
        name_counted(&mut graph)?;
        let mut sides = hashbrown::HashMap::new();
        for (key, side, name) in &reserved {
            let vertex = vertices::find(request, &mut graph, key, name)?;
            if sides.insert(vertex as usize, *side).is_some_and(|other| other != *side) {
                return Err(graph.whole_fault(format!("{} is in left= and right=", quote(name))));
            }
        }
        // In a graph with no edges, left= and right= may have added vertices.
        name_counted(&mut graph)?;

        let mut met = HashSet::new();
        let mut edges = Vec::from_iter(graph.edges.iter().map(|&(u, v)| (u as usize, v as usize)));
        edges.retain(|&(u, v)| met.insert((u.min(v), u.max(v))));
        let mut network =
            Network::new(graph.names.len(), edges.iter().copied()).map_err(Error::cause)?;
        for (vertex, side) in sides {
            network.reserve(vertex, side).map_err(Error::cause)?;
        }
        let graph = NamedGraph { names: graph.names, edges, coordinates: graph.notes.coordinates };
        Ok((network, Arc::new(graph)))
    }

    pub(super) fn name(&self, vertex: usize) -> &str {
        self.names.get(vertex as u32)
    }

    pub(super) fn action(&self, (vertex, colour): Choice) -> Action {
        Action::Vertex { name: self.name(vertex).into(), colour }
    }

    /// The vertices that someone may still take.
    pub(super) fn in_play(&self, network: &Network) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|&vertex| is_in_play(network, vertex))
    }

    pub(super) fn find_in_play(&self, name: &str, network: &Network) -> Option<usize> {
        let vertex = self.names.find(name)? as usize;
        is_in_play(network, vertex).then_some(vertex)
    }

    pub(super) fn edges_in_play(&self, network: &Network) -> impl Iterator<Item = (usize, usize)> {
        let edges = self.edges.iter().copied();
        edges.filter(|&(u, v)| is_in_play(network, u) && is_in_play(network, v))
    }

    /// Vertices stand in the order in which a reader of the text meets them, so that the text is
    /// the same when it has been read back.
    pub(super) fn write(&self, network: &Network, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut is_met = vec![false; self.names.len()];
        let mut meet = |&vertex: &usize| !std::mem::replace(&mut is_met[vertex], true);
        let ends = self.edges_in_play(network).flat_map(|(u, v)| [u, v]);
        let joined = Vec::from_iter(ends.filter(&mut meet));
        let lone = Vec::from_iter(self.in_play(network).filter(&mut meet));

        let mut write_option = |key: &str, vertices: &[usize]| match vertices {
            [] => Ok(()),
            _ => write!(f, " {key}={}", join(&self.names, vertices.iter().map(|&at| at as u32))),
        };
        write_option(LONE.key, &lone)?;
        for (key, side) in RESERVED {
            let all = joined.iter().chain(&lone).copied();
            let own = all.filter(|&vertex| !network.is_open(vertex, !side));
            write_option(key, &Vec::from_iter(own))?;
        }
        for (u, v) in self.edges_in_play(network) {
            Edge { ends: (u as u32, v as u32), colour: Colour::Green }.write(f, &self.names)?;
        }
        Ok(())
    }
}

fn is_in_play(network: &Network, vertex: usize) -> bool {
    network.is_open(vertex, Side::Left) || network.is_open(vertex, Side::Right)
}

/// Any two words make an edge here, so a slip would change the answer without these checks.
fn refuse_doubts(request: &Request, graph: &Graph) -> Result<()> {
    if !graph.stalks.is_empty() {
        return Err(graph.whole_fault("write an edge as `a-b`, and a vertex with none in lone="));
    }
    if graph.may_be_counts && request.option(HEADER.key).is_none() {
        let cure = "give header=yes or header=no";
        return Err(graph.fault(0, format!("this may be the counts `N 0` or an edge; {cure}")));
    }
    if let Some(edge) = graph.edges.iter().position(|(u, v)| u == v) {
        let name = quote(graph.names.get(graph.edges[edge].0));
        return Err(graph.fault(edge, format!("{name} has a loop, which this game does not allow")));
    }
    if let [(u, v), rest @ ..] = &graph.edges[..]
        && graph.may_have_heading
        && request.option(HEADER.key).is_none()
        && !rest.is_empty()
        && rest.iter().all(|&(x, y)| ![*u, *v].contains(&x) && ![*u, *v].contains(&y))
    {
        return Err(
            graph.fault(0, "this may be a heading or an edge; give header=yes or header=no")
        );
    }
    Ok(())
}

/// Adds the vertices that a file counts and no edge names. They count from 1, unless 0 is a vertex.
fn name_counted(graph: &mut Graph) -> Result<()> {
    let Some(count) = graph.stated_vertices else { return Ok(()) };
    let named = graph.names.len();
    let fault = |cure: &str| {
        let message = format!("the count of vertices is {count}, and {named} have names{cure}");
        graph.whole_fault(message)
    };
    if count == named {
        return Ok(());
    } else if count < named {
        return Err(fault(""));
    } else if count - named > MOST_UNNAMED {
        return Err(Error::limit(format!("at most {MOST_UNNAMED} vertices may have no edge")));
    }
    let first = usize::from(graph.names.find("0").is_none());
    let numbers = first..first + count;
    let is_counted =
        |name: &str| name.parse().is_ok_and(|n| numbers.contains(&n) && n.to_string() == name);
    if !graph.names.iter().all(is_counted) {
        return Err(fault("; name the others in lone="));
    }
    for number in numbers {
        graph.names.intern(&number.to_string());
    }
    Ok(())
}
