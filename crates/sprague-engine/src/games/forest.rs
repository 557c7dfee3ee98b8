//! Green Hackenbush on a forest given by its parents.

use std::fmt;
use std::sync::Arc;

use sprague::Budget;
use sprague::hackenbush::forest::{Forest, ForestError};
use sprague::misere::Sum;

use crate::error::{Error, Result, plural};
use crate::game::{Game, GameEntry, Impartial, Moves, Shown, Theory, Turn};
use crate::games::hackenbush::anatomy::Anatomy;
use crate::games::hackenbush::shown::COLON_PRINCIPLE;
use crate::games::write_list;
use crate::moves::{Move, Tally};
use crate::read::graph::Colour;
use crate::read::list::List;
use crate::read::number::natural;
use crate::report::nimber;
use crate::request::{HEADER, Request};
use crate::scene::network::{self, Link, MOST_EDGES};
use crate::scene::{Ink, Marks, Scene, check_size, layout};
use crate::work::Work;
use crate::working::{Working, some};

pub(crate) static FOREST: GameEntry = GameEntry {
    name: "forest",
    rules: "Green Hackenbush on trees. Cut an edge; it goes, with all that stands on it.",
    data: "each edge's parent edge, counted from 0, or -1 for the ground",
    notation: "`3` cuts edge 3; the edges that are left are numbered afresh",
    options: &[HEADER],
    example: "forest -1 0 0",
    read,
};

fn read(request: &Request) -> Result<Arc<dyn Game>> {
    let List { items, origin } = request.list::<Vec<i32>>()?;
    let edges = items.len();
    let forest = Forest::new(items).map_err(|error| match error {
        ForestError::ParentOutOfRange { edge, .. } => origin.fault(
            edge,
            format!("{error}: the edges are 0 to {}, and -1 is the ground", edges - 1),
        ),
        ForestError::Cycle { edge } => {
            origin.fault(edge, format!("{error}; edges count from 0, and -1 is the ground"))
        }
        _ => Error::limit(error.to_string()),
    })?;
    Ok(Arc::new(Trees(forest)))
}

struct Trees(Forest);

impl Trees {
    fn cut(&self, edge: usize) -> Move {
        let text = match self.0.parents()[edge] {
            -1 => format!("cut edge {edge}, which stands on the ground"),
            parent => format!("cut edge {edge}, which stands on edge {parent}"),
        };
        Move::new(edge.to_string(), text)
    }
}

impl fmt::Display for Trees {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, self.0.parents())
    }
}

impl Game for Trees {
    fn items(&self) -> usize {
        self.0.parents().len()
    }

    fn moves(&self, _: &Budget) -> Result<Moves<'_>> {
        Ok(Box::new((0..self.items()).map(|edge| self.cut(edge))))
    }

    fn play(&self, notation: &str, _: &Turn) -> Result<Arc<dyn Game>> {
        let edges = || plural(self.items(), "edge");
        let missing =
            |error| Error::input(format!("{error}: the forest has {}, counted from 0", edges()));
        Ok(Arc::new(Trees(self.0.play(natural(notation)?).map_err(missing)?)))
    }

    fn shown(&self) -> &dyn Shown {
        self
    }

    fn theory(&self) -> Theory<'_> {
        Theory::Impartial(self)
    }
}

impl Impartial for Trees {
    fn grundy(&self, _: &mut Work) -> Result<u128> {
        Ok(self.0.grundy().into())
    }

    fn moves_to(&self, target: u128, _: &mut Work, tally: &mut Tally) -> Result<()> {
        let Ok(target) = target.try_into() else { return Ok(()) };
        tally.add(self.0.moves_to(target), |edge| self.cut(edge))
    }

    fn move_count(&self) -> Option<u128> {
        Some(self.items() as u128)
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Work) -> Result<()> {
        self.0.add_to(sum);
        Ok(())
    }

    fn misere_moves(&self, sum: &mut Sum, work: &mut Work, tally: &mut Tally) -> Result<()> {
        tally.add(self.0.misere_moves_in(sum, &mut work.budget)?, |edge| self.cut(edge))
    }
}

impl Trees {
    /// Edge e runs up to the vertex e + 1.
    fn anatomy(&self) -> Anatomy {
        let edges = self
            .0
            .parents()
            .iter()
            .enumerate()
            .map(|(edge, parent)| ((parent + 1) as usize, edge + 1));
        Anatomy::new(self.items() + 1, &Vec::from_iter(edges))
    }
}

impl Shown for Trees {
    fn scene(&self, marks: &Marks, _: &mut Work) -> Result<Scene> {
        let (parents, count) = (self.0.parents(), self.items());
        check_size(count as u128, MOST_EDGES, "edges")?;
        // Each tree has a foot of its own, and the feet come first.
        let (feet, mut next_foot) = (parents.iter().filter(|&&parent| parent < 0).count(), 0..);
        let mut below = |parent: i32| {
            usize::try_from(parent)
                .map_or_else(|_| next_foot.next().unwrap_or(0), |parent| feet + parent)
        };
        let ends = Vec::from_iter((0..count).map(|edge| (below(parents[edge]), feet + edge)));
        let branches = self.anatomy().branches;
        let link = |edge: usize| {
            let note =
                branches[edge].filter(|_| marks.values).map(|value| (nimber(value), Ink::Value));
            Link { ends: ends[edge], colour: Colour::Green, tag: Some(edge.to_string()), note }
        };
        let name = |vertex: usize| {
            vertex.checked_sub(feet).filter(|_| count <= 80).map(|edge| edge.to_string())
        };
        Ok(network::picture(
            &layout::stand(feet + count, feet, &ends),
            &Vec::from_iter((0..count).map(link)),
            name,
        ))
    }

    fn working(&self, _: &mut Work) -> Result<Working> {
        let Anatomy { branches, upwards, .. } = self.anatomy();
        let value = |edge: usize| branches[edge].unwrap_or(0);
        let listed = some(
            upwards.iter().rev().map(|&edge| format!("edge {edge} is {}", nimber(value(edge)))),
        );
        let working = Working::new(match self.items() {
            0 => "There is no edge.".into(),
            _ => format!(
                "{COLON_PRINCIPLE} From the top down: {listed}. The forest is the xor of the branches on the ground:"
            ),
        });
        let grounded = (0..self.items()).filter(|&edge| self.0.parents()[edge] < 0);
        Ok(working.with(grounded.map(|edge| (edge, value(edge))), |edge| format!("edge {edge}")))
    }
}
