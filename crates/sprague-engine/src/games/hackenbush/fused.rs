//! The drawing of what a green picture fuses to: a tree, with a loop for each edge of a cycle.

use std::collections::BTreeMap;

use sprague::hackenbush::green::Fusion;

use crate::figures::layout;
use crate::figures::network::{self, Link, MOST_EDGES, MOST_NAMED};
use crate::games::hackenbush::drawing::Picture;
use crate::model::{Marks, Result, Scene, Text, check_size, nimber};
use crate::read::graph::{Colour, Names};

/// A fused vertex is named by this many of the vertices in it.
const MOST_IN_NAME: usize = 3;

pub(super) fn scene(picture: &impl Picture, names: &Names, marks: &Marks) -> Result<Scene> {
    check_size(picture.edge_count() as u128, MOST_EDGES, "edges")?;
    let fusion = picture.in_green()?.fusion();
    let fused = fused_vertices(picture, &fusion);
    let aloft =
        Vec::from_iter(fused.keys().copied().filter(|&vertex| fused[&vertex] == Some(vertex)));

    // The loops on the ground share the first foot, and each bridge there has a foot of its own.
    let is_grounded = |edge: &usize| fusion.bases[*edge].is_none();
    let has_ground_loops =
        (0..picture.edge_count()).filter(is_grounded).any(|edge| fusion.branches[edge].is_none());
    let trunks = Vec::from_iter(fusion.bridges.iter().copied().filter(is_grounded));
    let first_trunk = usize::from(has_ground_loops);
    let feet = first_trunk + trunks.len();

    let mut links = Vec::new();
    for (index, edge) in picture.all_edges().enumerate() {
        let foot = trunks.iter().position(|&trunk| trunk == index).map_or(0, |at| first_trunk + at);
        let dot = |vertex: u32| match fused[&vertex] {
            Some(vertex) => feet + aloft.partition_point(|&other| other < vertex),
            None => foot,
        };
        let value = if marks.values { fusion.branches[index] } else { None };
        links.push(Link {
            ends: (dot(edge.ends.0), dot(edge.ends.1)),
            colour: Colour::Green,
            tag: None,
            value: value.map(|value| Text::value(nimber(value.into()))),
        });
    }
    let ends = Vec::from_iter(links.iter().map(|link| link.ends));
    let places = layout::stand(feet + aloft.len(), feet, &ends);
    let mut scene = network::picture(&places, &links, |dot| {
        if dot < feet || links.len() > MOST_NAMED {
            return None;
        }
        let members = fused.iter().filter(|(_, into)| **into == Some(aloft[dot - feet]));
        let mut members = Vec::from_iter(members.map(|(&vertex, _)| names.get(vertex)));
        if members.len() > MOST_IN_NAME {
            members.splice(MOST_IN_NAME - 1.., ["…"]);
        }
        Some(members.join(", "))
    });
    if fusion.bridges.len() < links.len() {
        scene.remarks.push("Each edge of a cycle becomes a loop, and two loops cancel.".into());
    }
    Ok(scene)
}

/// The vertex that each one fuses into, or `None` for the ground.
fn fused_vertices(picture: &impl Picture, fusion: &Fusion<u32>) -> BTreeMap<u32, Option<u32>> {
    let mut fused = BTreeMap::new();
    for (index, edge) in picture.all_edges().enumerate() {
        for end in [edge.ends.0, edge.ends.1] {
            if fusion.branches[index].is_none() {
                fused.insert(end, fusion.bases[index]);
            } else {
                fused.entry(end).or_insert(Some(end));
            }
        }
    }
    fused.extend(picture.feet().iter().map(|&foot| (foot, None)));
    fused
}
