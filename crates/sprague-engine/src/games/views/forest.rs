//! A forest's drawing.

use sprague::hackenbush::coloured::Colour;
use sprague::hackenbush::forest::Forest;

use crate::figures::layout;
use crate::figures::network::{self, Link, MOST_EDGES, MOST_NAMED};
use crate::model::{Action, Marks, Result, Scene, Text, check_size, nimber};

/// `first` is the number that the user gives the library's edge 0.
pub(in crate::games) fn scene(forest: &Forest, first: usize, marks: &Marks) -> Result<Scene> {
    let parents = forest.parents();
    check_size(parents.len() as u128, MOST_EDGES, "edges")?;
    // The vertices are a foot for each tree, and then the top of each edge.
    let feet = parents.iter().filter(|&&parent| parent < 0).count();
    let mut feet_used = 0;
    let mut links = Vec::new();
    for (edge, &parent) in parents.iter().enumerate() {
        let below = match usize::try_from(parent) {
            Ok(parent) => feet + parent,
            Err(_) => {
                feet_used += 1;
                feet_used - 1
            }
        };
        let value = nimber(forest.branch_value(edge).unwrap_or(0).into());
        links.push(Link {
            ends: (below, feet + edge),
            colour: Colour::Green,
            tag: Some(Action::Cut { edge: first + edge }),
            value: marks.values.then(|| Text::value(value)),
        });
    }
    let ends = Vec::from_iter(links.iter().map(|link| link.ends));
    let places = layout::stand(feet + parents.len(), feet, &ends);
    Ok(network::picture(&places, &links, |vertex| {
        if vertex < feet || parents.len() > MOST_NAMED {
            return None;
        }
        Some((first + vertex - feet).to_string())
    }))
}
