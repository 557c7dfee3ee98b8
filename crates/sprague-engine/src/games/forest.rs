//! Green Hackenbush on a forest given by its parents.

use std::fmt;
use std::sync::Arc;

use sprague::Budget;
use sprague::hackenbush::forest::{Forest, ForestError};
use sprague::misere::Sum;

use crate::error::{Error, Result, plural, refuse};
use crate::game::{Game, GameEntry, Impartial, Moves, Shown, Theory, Turn};
use crate::games::hackenbush::anatomy::Anatomy;
use crate::games::hackenbush::shown::COLON_PRINCIPLE;
use crate::games::write_list;
use crate::moves::{Move, Tally};
use crate::read::graph::Colour;
use crate::read::list::List;
use crate::read::number::natural;
use crate::report::nimber;
use crate::request::{GameOption, HEADER, Request};
use crate::scene::network::{self, Link, MOST_EDGES};
use crate::scene::{Ink, Marks, Scene, check_size, layout};
use crate::work::Work;
use crate::working::{Working, some};

pub(crate) static FOREST: GameEntry = GameEntry {
    name: "forest",
    rules: "Green Hackenbush on trees. Cut an edge; it goes, with all that stands on it.",
    data: "each edge's parent edge, counted from 0, or -1 for the ground",
    notation: "`3` cuts edge 3; the edges that are left are numbered afresh",
    options: &[FIRST, HEADER],
    example: "forest -1 0 0",
    read,
};

const FIRST: GameOption = GameOption {
    key: "first",
    value: "0|1",
    help: "the first edge's number (default 0); with 1, the ground is 0 or -1",
};

fn read(request: &Request) -> Result<Arc<dyn Game>> {
    let first = usize::from(request.choice(FIRST.key, ["1", "0"])? == Some(true));
    let List { items: mut parents, origin } = request.list::<Vec<i32>>()?;
    if first == 1 {
        parents.iter_mut().for_each(|parent| *parent = (*parent - 1).max(-1));
    }
    let last = (parents.len() + first).saturating_sub(1);
    let numbering = match first {
        0 => format!(
            "the edges are 0 to {last}, and -1 is the ground; give first=1 if they count from 1"
        ),
        _ => format!("the edges are 1 to {last}, and 0 or -1 is the ground"),
    };
    let forest = Forest::new(parents).map_err(|error| {
        let (edge, renumbered) = match error {
            ForestError::ParentOutOfRange { edge, parent } => (
                edge,
                ForestError::ParentOutOfRange { edge: edge + first, parent: parent + first as i32 },
            ),
            ForestError::Cycle { edge } => (edge, ForestError::Cycle { edge: edge + first }),
            _ => return Error::limit(error.to_string()),
        };
        origin.fault(edge, format!("{renumbered}: {numbering}"))
    })?;
    Ok(Arc::new(Trees { forest, first }))
}

struct Trees {
    forest: Forest,
    /// The number that the user gives the library's edge 0.
    first: usize,
}

impl Trees {
    fn number(&self, edge: usize) -> String {
        (edge + self.first).to_string()
    }

    fn cut(&self, edge: usize) -> Move {
        let below = match usize::try_from(self.forest.parents()[edge]) {
            Ok(parent) => format!("edge {}", self.number(parent)),
            Err(_) => "the ground".into(),
        };
        let number = self.number(edge);
        let text = format!("cut edge {number}, which stands on {below}");
        Move::new(number, text)
    }
}

impl fmt::Display for Trees {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.first > 0 {
            write!(f, " first={}", self.first)?;
        }
        write_list(f, self.forest.parents().iter().map(|parent| parent + self.first as i32))
    }
}

impl Game for Trees {
    fn items(&self) -> usize {
        self.forest.parents().len()
    }

    fn moves(&self, _: &Budget) -> Result<Moves<'_>> {
        Ok(Box::new((0..self.items()).map(|edge| self.cut(edge))))
    }

    fn play(&self, notation: &str, _: &Turn) -> Result<Arc<dyn Game>> {
        let first = self.first;
        let number: usize = natural(notation)?;
        let Some(Ok(forest)) = number.checked_sub(first).map(|edge| self.forest.play(edge)) else {
            let edges = plural(self.items(), "edge");
            refuse!("there is no edge {number}: the forest has {edges}, counted from {first}");
        };
        Ok(Arc::new(Trees { forest, first }))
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
        Ok(self.forest.grundy().into())
    }

    fn moves_to(&self, target: u128, _: &mut Work, tally: &mut Tally) -> Result<()> {
        let Ok(target) = target.try_into() else { return Ok(()) };
        tally.add(self.forest.moves_to(target), |edge| self.cut(edge))
    }

    fn move_count(&self) -> Option<u128> {
        Some(self.items() as u128)
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Work) -> Result<()> {
        self.forest.add_to(sum);
        Ok(())
    }

    fn misere_moves(&self, sum: &mut Sum, work: &mut Work, tally: &mut Tally) -> Result<()> {
        tally.add(self.forest.misere_moves_in(sum, &mut work.budget)?, |edge| self.cut(edge))
    }
}

impl Trees {
    /// Edge e runs up to the vertex e + 1.
    fn anatomy(&self) -> Anatomy {
        let edges = self
            .forest
            .parents()
            .iter()
            .enumerate()
            .map(|(edge, parent)| ((parent + 1) as usize, edge + 1));
        Anatomy::new(self.items() + 1, &Vec::from_iter(edges))
    }
}

impl Shown for Trees {
    fn scene(&self, marks: &Marks, _: &mut Work) -> Result<Scene> {
        let (parents, count) = (self.forest.parents(), self.items());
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
            Link { ends: ends[edge], colour: Colour::Green, tag: Some(self.number(edge)), note }
        };
        let name = |vertex: usize| {
            vertex.checked_sub(feet).filter(|_| count <= 80).map(|edge| self.number(edge))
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
            upwards
                .iter()
                .rev()
                .map(|&edge| format!("edge {} is {}", self.number(edge), nimber(value(edge)))),
        );
        let working = Working::new(match self.items() {
            0 => "There is no edge.".into(),
            _ => format!(
                "{COLON_PRINCIPLE} From the top down: {listed}. The forest is the xor of the branches on the ground:"
            ),
        });
        let grounded = (0..self.items()).filter(|&edge| self.forest.parents()[edge] < 0);
        Ok(working.with(grounded.map(|edge| (edge, value(edge))), |edge| {
            format!("edge {}", self.number(edge))
        }))
    }
}
