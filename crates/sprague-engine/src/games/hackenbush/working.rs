//! A picture's explanation, from the steps of fusion that the library took.

use std::collections::BTreeMap;

use sprague::game::Context;
use sprague::hackenbush::green::Fusion;

use crate::games::edges::COLON_PRINCIPLE;
use crate::games::hackenbush::drawing::Picture;
use crate::model::{Result, Working, plural, some};
use crate::read::graph::{Colour, Names};

/// How many of the places where cycles fuse get a sentence each.
const MOST_FUSIONS: usize = 5;
const LONGEST_NAME: usize = 60;

const RED_BLUE_RULE: &str = "Blue under a number x is (x + p) / 2^(p-1), for the least p from 1 \
    that makes x + p > 1, and red is the mirror.";
const GREEN_RULE: &str =
    "On a green edge, each player may cut it and leave 0, or move in what stands on it.";

pub(super) fn of<P: Picture>(picture: &P, names: &Names, context: &mut Context) -> Result<Working> {
    let fusion = picture.in_green()?.fusion();
    let mut values = picture.branch_values(&fusion, context)?;
    let mut branches = Vec::new();
    for &bridge in fusion.bridges.iter().rev() {
        if let Some(value) = values[bridge].take() {
            branches.push((bridge, value));
        }
    }
    let steps = Steps { picture, names, fusion, branches };
    Ok(if P::HAS_COLOURS { steps.coloured() } else { steps.green() })
}

struct Steps<'a, P> {
    picture: &'a P,
    names: &'a Names,
    fusion: Fusion<u32>,
    /// The bridges whose values are shown, from the top down.
    branches: Vec<(usize, String)>,
}

impl<P: Picture> Steps<'_, P> {
    fn name(&self, edge: usize) -> String {
        let notation = self.picture.edge(edge).action(self.names).to_string();
        notation.chars().take(LONGEST_NAME).collect()
    }

    fn branches_in_words(&self) -> String {
        let listed = self.branches.iter();
        let listed = some(listed.map(|(edge, value)| format!("{} is {value}", self.name(*edge))));
        format!("The branches, from the top down: {listed}.")
    }

    fn coloured(&self) -> Working {
        let mut working = Working::new(
            "A blue edge alone is worth 1, a red one -1 and a green one *. Things that stand side by \
             side add.",
        );
        if !self.branches.is_empty() {
            let is_green =
                |(edge, _): &(usize, String)| self.picture.edge(*edge).colour == Colour::Green;
            let mut sentences = vec!["A branch depends only on its edge and the value on top."];
            if !self.branches.iter().all(is_green) {
                sentences.push(RED_BLUE_RULE);
            }
            if self.branches.iter().any(is_green) {
                sentences.push(GREEN_RULE);
            }
            working.steps.push(format!("{} {}", sentences.join(" "), self.branches_in_words()));
        }
        let on_cycles = self.picture.edge_count() - self.fusion.bridges.len();
        if on_cycles > 0 {
            working.steps.push(format!(
                "Cycles hold {}, and have no formula. Their value is {{what Left's cuts leave | what \
                 Right's cuts leave}}: the simplest number that is above all of Left's and below all \
                 of Right's, or confused with them, if there is one.",
                plural(on_cycles, "edge")
            ));
        }
        working
    }

    fn green(&self) -> Working {
        if self.picture.edge_count() == 0 {
            return Working::new("There is no edge.");
        }
        // The edges on cycles by the vertex that they fuse into, and the branches on the ground.
        let mut loops = BTreeMap::<Option<u32>, Vec<usize>>::new();
        let mut grounded = Vec::new();
        for (edge, &base) in self.fusion.bases.iter().enumerate() {
            match self.fusion.branches[edge] {
                None => loops.entry(base).or_default().push(edge),
                Some(value) if base.is_none() => grounded.push((edge, u128::from(value))),
                Some(_) => {}
            }
        }

        let mut working = Working::default();
        for (base, edges) in loops.iter().take(MOST_FUSIONS) {
            working.steps.push(format!(
                "On a cycle: {}. That fuses into {}, as {} worth 1 each, so {} in all.",
                some(edges.iter().map(|&edge| self.name(edge))),
                if base.is_none() { "the ground" } else { "one vertex" },
                plural(edges.len(), "loop"),
                edges.len() % 2
            ));
        }
        if loops.len() > MOST_FUSIONS {
            let others = plural(loops.len() - MOST_FUSIONS, "more place");
            working.steps.push(format!("So it goes at {others}."));
        }
        if !self.branches.is_empty() {
            working.steps.push(format!("{COLON_PRINCIPLE} {}", self.branches_in_words()));
        }
        working.steps.push("The picture is the xor of what stands on the ground:".into());
        if let Some(edges) = loops.get(&None) {
            let heap = ("the loops", edges.len() as u128 % 2);
            working = working.with_heaps([heap].into_iter(), String::from);
        }
        working.with_heaps(grounded.into_iter(), |edge| format!("branch {}", self.name(edge)))
    }
}
