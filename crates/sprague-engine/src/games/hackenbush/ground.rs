//! Stands a graph on its ground.

use std::collections::BTreeSet;
use std::fmt;

use hashbrown::HashSet;

use crate::games::edges::{Edge, join};
use crate::games::vertices;
use crate::model::{Error, Result, quote, refuse, unquote};
use crate::read::graph::{Graph, Names, cgsuite};
use crate::read::request::Request;

fn is_default(name: &str) -> bool {
    name == "0" || name.eq_ignore_ascii_case("ground")
}

/// The graph, with its stalks turned into edges, and its ground vertices.
pub(super) fn read(request: &Request) -> Result<(Graph, Vec<u32>)> {
    let given = request.vertices("ground")?;
    let mut graph = match (request.parsed("cgsuite", unquote)?, &given) {
        (Some(_), _) if given.is_some() || !request.data.is_empty() => {
            refuse!(
                "hackenbush: cgsuite= gives the whole picture, so it takes no data and no ground="
            )
        }
        (Some(picture), _) => cgsuite::read(&picture)?,
        (None, Some(given)) => {
            let named = HashSet::<&str>::from_iter(given.iter().map(|name| &**name));
            request.graph(&|name| named.contains(name))?
        }
        (None, None) => request.graph(&is_default)?,
    };
    let mut ground = Vec::new();
    for name in given.iter().flatten() {
        ground.push(vertices::find(request, &mut graph, "ground", name)?);
    }
    if given.is_none() && !graph.edges.is_empty() {
        ground = unsaid(request, &graph)?;
    } else if given.is_none() {
        let first = graph.names.iter().position(is_default);
        ground.push(first.map_or_else(|| graph.names.intern("0"), |vertex| vertex as u32));
    }
    ground.sort_unstable();
    ground.dedup();
    plant_stalks(&mut graph, ground[0]);
    Ok((graph, ground))
}

/// The ground when no option gives it: the vertices that the file puts there, or else those named
/// `0` or `ground`. Many programs number their vertices from 0 without meaning anything by it.
fn unsaid(request: &Request, graph: &Graph) -> Result<Vec<u32>> {
    let Graph { names, notes, .. } = graph;
    let ask = |doubt: String, example: u32| {
        let example = quote(&format!("ground={}", join(names, [example].into_iter())));
        Err(graph.whole_fault(format!("{doubt}; say which are on the ground, as in {example}")))
    };
    let with_mark = |is_ground: bool| {
        let marks = notes.marks.iter().filter(|mark| mark.1 == is_ground);
        BTreeSet::from_iter(marks.map(|mark| mark.0))
    };
    let marked = with_mark(true);
    let denied = with_mark(false);
    let first = graph.edges[0].0;
    if notes.mentions_ground {
        return ask("the file speaks of a ground or a root, but not on a vertex".into(), first);
    } else if let Some(&vertex) = marked.intersection(&denied).next() {
        let doubt =
            format!("the vertex {} is marked both on and off the ground", quote(names.get(vertex)));
        return ask(doubt, vertex);
    }

    let named = (0..names.len() as u32).filter(|&vertex| is_default(names.get(vertex)));
    let named = BTreeSet::from_iter(named.filter(|vertex| !denied.contains(vertex)));
    let mut ground = &marked | &named;
    let zero = names.find("0").filter(|zero| named.contains(zero) && !marked.contains(zero));
    let own_label =
        notes.labels.iter().find(|(vertex, label)| Some(*vertex) == zero && label != "0");
    match (zero, own_label, marked.difference(&named).next()) {
        (Some(zero), Some(_), Some(_)) => {
            ground.remove(&zero);
        }
        (Some(_), None, Some(&other)) => {
            let name = quote(names.get(other));
            return ask(format!("the file puts {name} on the ground, and perhaps not `0`"), other);
        }
        _ => {}
    }
    if marked.is_empty() {
        let labelled = notes.labelled("0");
        match labelled.iter().find(|vertex| !named.contains(vertex) && !denied.contains(vertex)) {
            Some(&other) if !named.is_empty() || labelled.len() > 1 => {
                let name = quote(names.get(other));
                return ask(format!("the vertex {name} has the label `0`"), other);
            }
            Some(&other) => {
                ground.insert(other);
            }
            None => request.warn(own_label.map(|(_, label)| doubt_zero(graph, label))),
        }
    }
    if !ground.is_empty() {
        Ok(Vec::from_iter(ground))
    } else if denied.is_empty() {
        ask("there is no ground: no vertex is named `0` or `ground`".into(), first)
    } else {
        ask("there is no ground: the file marks no vertex as on it".into(), first)
    }
}

fn doubt_zero(graph: &Graph, label: &str) -> String {
    format!(
        "{}: the vertex `0` is taken as the ground, though its label is {}; give ground= to \
         settle it",
        graph.places.name,
        quote(label)
    )
}

/// Turns each stalk into a path from `foot`, through vertices with unused numbers for names.
fn plant_stalks(graph: &mut Graph, foot: u32) {
    let mut numbers = (1u64..).map(|number| number.to_string());
    for stalk in std::mem::take(&mut graph.stalks) {
        let mut below = foot;
        for colour in stalk {
            let fresh = numbers.find(|name| graph.names.find(name).is_none());
            let above = graph.names.intern(&fresh.unwrap_or_default());
            graph.edges.push((below, above));
            graph.colours.push(colour);
            below = above;
        }
    }
}

pub(super) fn floating(graph: &Graph, index: usize, names: &Names) -> Error {
    let cure = match index == 0 && graph.may_have_heading {
        true => "if this line is a heading, give header=yes",
        false => "check its ends for a slip, and that ground= has every vertex on the ground",
    };
    let edge = quote(
        &Edge { ends: graph.edges[index], colour: graph.colours[index] }.action(names).to_string(),
    );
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
