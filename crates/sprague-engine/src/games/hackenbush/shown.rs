//! A picture's drawing and explanation.

use std::collections::BTreeMap;

use sprague::hackenbush::coloured::{self, Evaluator};
use sprague::value::Arena;

use crate::error::{Error, Result, plural};
use crate::game::Shown;
use crate::games::edges::Edge;
use crate::games::hackenbush::anatomy::Anatomy;
use crate::games::hackenbush::{Drawing, Picture};
use crate::read::graph::Colour;
use crate::report::nimber;
use crate::scene::network::{self, Link, MOST_EDGES};
use crate::scene::{Ink, Marks, Point, Scene, check_size, layout};
use crate::work::Work;
use crate::working::{MOST_LISTED, Working, some};

/// Each coloured branch is evaluated by itself, so only a small picture has them all shown.
const MOST_COLOURED: usize = 40;

pub(in crate::games) const COLON_PRINCIPLE: &str = "A branch is an edge with all that stands on it. It is worth 1 more than the xor of what stands on it.";

impl Drawing {
    fn anatomy(&self) -> Anatomy {
        let vertex =
            |end: u32| if self.ground.binary_search(&end).is_ok() { 0 } else { end as usize + 1 };
        Anatomy::new(
            self.names.len() + 1,
            &Vec::from_iter(
                self.edges.iter().map(|edge| (vertex(edge.ends.0), vertex(edge.ends.1))),
            ),
        )
    }

    fn name(&self, edge: usize) -> String {
        String::from_iter(self.edges[edge].notation(&self.names).chars().take(60))
    }

    /// The places of the first picture, which later ones keep, with each one's vertex, and the
    /// ends of each edge that stands. Unless the user placed it, the ground has a foot for each
    /// vertex that it holds up.
    fn layout(&self) -> (Vec<Point>, Vec<u32>, Vec<(usize, usize)>) {
        let first = if self.first.edges.len() as u128 > MOST_EDGES {
            &self.edges
        } else {
            &self.first.edges
        };
        let is_ground = |end: u32| self.ground.binary_search(&end).is_ok();
        let is_placed = first.iter().all(|edge| {
            [edge.ends.0, edge.ends.1].iter().all(|end| self.first.coordinates.contains_key(end))
        });
        let keys = |edge: &Edge| {
            let key = |end: u32, other: u32| {
                (!is_ground(end), if is_ground(end) && !is_placed { other } else { end }, end)
            };
            [key(edge.ends.0, edge.ends.1), key(edge.ends.1, edge.ends.0)]
        };
        let mut points = Vec::from_iter(first.iter().flat_map(keys));
        points.sort_unstable();
        points.dedup();
        let ends = |edges: &[Edge]| {
            Vec::from_iter(edges.iter().map(|edge| {
                keys(edge).map(|key| points.partition_point(|point| *point < key)).into()
            }))
        };
        let (edges, feet) = (ends(first), points.partition_point(|point| !point.0));
        let given = is_placed
            .then(|| points.iter().map(|point| self.first.coordinates[&point.2]).collect());
        let places = given.and_then(|given| layout::scaled(given, &edges)).map(|places| {
            // Screens count y downwards, and plots upwards; the ground tells which.
            let mean = |places: &[Point]| {
                places.iter().map(|place| place.1).sum::<f64>() / places.len() as f64
            };
            let up = if mean(&places[..feet]) > mean(&places) { -1.0 } else { 1.0 };
            let floor = places[..feet].iter().map(|place| up * place.1).fold(f64::MAX, f64::min);
            Vec::from_iter(
                places.iter().enumerate().map(|(at, place)| {
                    (place.0, if at < feet { 0.0 } else { up * place.1 - floor })
                }),
            )
        });
        let places = places.unwrap_or_else(|| layout::stand(points.len(), feet, &edges));
        (places, points.iter().map(|point| point.2).collect(), ends(&self.edges))
    }
}

impl Picture {
    /// The value of each bridge's branch, in words.
    fn branches(&self, anatomy: &Anatomy, work: &mut Work) -> Result<Vec<Option<String>>> {
        let Picture::Coloured(coloured) = self else {
            return Ok(anatomy.branches.iter().map(|branch| branch.map(nimber)).collect());
        };
        let (edges, mut evaluator) =
            (coloured.picture.edges(), Evaluator::new(Arena::new(work.budget.clone())));
        let branch = |cut: usize| {
            if anatomy.branches[cut].is_none() || edges.len() > MOST_COLOURED {
                return Ok(None);
            }
            let standing = coloured.picture.play(cut).map_err(Error::cause)?;
            let stays = |end: &u32| {
                standing.ground().contains(end)
                    || standing.edges().iter().any(|edge| [edge.0, edge.1].contains(end))
            };
            let fallen = Vec::from_iter(
                edges.iter().copied().filter(|edge| !standing.edges().contains(edge)),
            );
            let foot = Vec::from_iter([edges[cut].0, edges[cut].1].into_iter().filter(stays));
            let value = evaluator
                .value(&coloured::Picture::new(fallen, foot).map_err(Error::cause)?)
                .map_err(|unsolved| unsolved.exhausted)?;
            Ok(evaluator.arena().text(value, 40))
        };
        (0..edges.len()).map(branch).collect()
    }
}

impl Shown for Picture {
    fn scene(&self, marks: &Marks, work: &mut Work) -> Result<Scene> {
        let drawing = self.drawing();
        check_size(drawing.edges.len() as u128, MOST_EDGES, "edges")?;
        let (places, vertices, ends) = drawing.layout();
        let values =
            if marks.values { self.branches(&drawing.anatomy(), work)? } else { Vec::new() };
        let link = |(index, edge): (usize, &Edge)| {
            let first = drawing.edges.iter().find(|other| other.undirected() == edge.undirected());
            let note = values.get(index).cloned().flatten().map(|value| (value, Ink::Value));
            Link {
                ends: ends[index],
                colour: edge.colour,
                tag: first.map(|first| first.notation(&drawing.names)),
                note,
            }
        };
        let links = Vec::from_iter(drawing.edges.iter().enumerate().map(link));
        Ok(network::picture(&places, &links, |at| {
            (links.len() <= 80).then(|| drawing.names.get(vertices[at]).into())
        }))
    }

    fn working(&self, work: &mut Work) -> Result<Working> {
        let (drawing, anatomy) = (self.drawing(), self.drawing().anatomy());
        let mut cycles = BTreeMap::<usize, Vec<usize>>::new();
        for edge in (0..drawing.edges.len()).filter(|&edge| anatomy.branches[edge].is_none()) {
            cycles.entry(anatomy.bases[edge]).or_default().push(edge);
        }
        let values = self.branches(&anatomy, work)?;
        let valued = Vec::from_iter(
            anatomy.upwards.iter().rev().filter_map(|&edge| Some((edge, values[edge].as_ref()?))),
        );
        let listed =
            some(valued.iter().map(|(edge, value)| format!("{} is {value}", drawing.name(*edge))));
        let listed =
            (!valued.is_empty()).then(|| format!("The branches, from the top down: {listed}."));
        if let Picture::Coloured(_) = self {
            let mut working = Working::new(
                "A blue edge alone is worth 1, a red one -1 and a green one *. Things that stand side by side add.",
            );
            let is_green = |edge: usize| drawing.edges[edge].colour == Colour::Green;
            let rules = [
                (
                    false,
                    "Blue under a number x is (x + p) / 2^(p-1), for the least p from 1 that makes x + p > 1, and red is the mirror.",
                ),
                (
                    true,
                    "On a green edge, each player may cut it and leave 0, or move in what stands on it.",
                ),
            ];
            let rules = rules
                .into_iter()
                .filter(|rule| valued.iter().any(|&(edge, _)| is_green(edge) == rule.0));
            let rules = Vec::from_iter(rules.map(|rule| rule.1)).join(" ");
            working.steps.extend(listed.map(|listed| {
                format!("A branch depends only on its edge and the value on top. {rules} {listed}")
            }));
            let knotted: usize = cycles.values().map(Vec::len).sum();
            working.steps.extend((knotted > 0).then(|| {
                format!(
                    "Cycles hold {}, and have no formula. Their value is {{what Left's cuts leave | what Right's cuts leave}}: the \
                     simplest number that is above all of Left's and below all of Right's, or confused with them, if there is one.",
                    plural(knotted, "edge")
                )
            }));
            return Ok(working);
        }
        let mut working = Working::default();
        for (&base, edges) in cycles.iter().take(MOST_LISTED / 2) {
            let place = if base == 0 { "the ground" } else { "one vertex" };
            let (names, loops) =
                (some(edges.iter().map(|&edge| drawing.name(edge))), plural(edges.len(), "loop"));
            working.steps.push(format!("On a cycle: {names}. That fuses into {place}, as {loops} worth 1 each, so {} in all.", edges.len() % 2));
        }
        working.steps.extend(
            cycles
                .len()
                .checked_sub(MOST_LISTED / 2 + 1)
                .map(|more| format!("So it goes at {} more places.", more + 1)),
        );
        working.steps.extend(listed.map(|listed| format!("{COLON_PRINCIPLE} {listed}")));
        working.steps.push(
            if drawing.edges.is_empty() {
                "There is no edge."
            } else {
                "The picture is the xor of what stands on the ground:"
            }
            .into(),
        );
        let loops = cycles.get(&0).map(|edges| (None, edges.len() as u128 % 2));
        let grounded = (0..drawing.edges.len()).filter(|&edge| anatomy.bases[edge] == 0);
        let terms = loops
            .into_iter()
            .chain(grounded.filter_map(|edge| Some((Some(edge), anatomy.branches[edge]?))));
        Ok(working.with(terms, |edge| {
            edge.map_or("the loops".into(), |edge| format!("branch {}", drawing.name(edge)))
        }))
    }
}
