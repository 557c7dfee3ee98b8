//! Hackenbush on any picture.

mod ground;

use std::fmt;
use std::sync::Arc;

use hashbrown::HashSet;
use sprague::hackenbush::green::{Picture, PictureError};
use sprague::misere::Sum;

use crate::catalog::{GameEntry, GameOption};
use crate::error::{Error, Result};
use crate::game::{Game, Impartial, Theory};
use crate::games::edges::{Edge, choose, read_move};
use crate::moves::{Move, Tally};
use crate::read::graph::{Colour, Names};
use crate::request::{HEADER, Request};
use crate::work::Work;

pub(crate) static HACKENBUSH: GameEntry = GameEntry {
    name: "hackenbush",
    rules: "A picture of green edges stands on the ground. Cut an edge; it goes, with every edge \
            that no longer has a path to the ground.",
    data: "edges such as `0-1`, stalks such as `GGG`, or a file of edges",
    notation: "`4-0` cuts the edge between 4 and 0",
    options: &[
        GameOption {
            key: "ground",
            value: "VERTEX,...",
            help: "the vertices on the ground (default: those named `0` or `ground`)",
        },
        HEADER,
    ],
    example: "hackenbush 0-1 1-2 2-0 1-3 3-4",
    read,
};

fn read(request: &Request) -> Result<Arc<dyn Game>> {
    let (graph, ground) = ground::read(request)?;
    if let Some(index) = graph.colours.iter().position(|&colour| colour != Colour::Green) {
        let colour = graph.colours[index];
        return Err(
            graph.fault(index, format!("this edge is {colour}; only green pictures are solved"))
        );
    }
    let picture = Picture::new(&*graph.edges, ground).map_err(|error| match error {
        PictureError::Floating { edge } => ground::floating(
            &graph,
            edge,
            Edge { ends: graph.edges[edge], colour: graph.colours[edge] },
        ),
        _ => Error::limit(error.to_string()),
    })?;
    Ok(Arc::new(Green { names: Arc::new(graph.names), picture }))
}

struct Green {
    names: Arc<Names>,
    picture: Picture<u32>,
}

impl Green {
    fn edge(&self, index: usize) -> Edge {
        Edge { ends: self.picture.edges()[index], colour: Colour::Green }
    }

    /// The first of each set of parallel edges.
    fn distinct(&self, cuts: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Edge> {
        let mut seen = HashSet::new();
        cuts.into_iter()
            .map(|index| self.edge(index))
            .filter(move |edge| seen.insert(edge.undirected()))
    }

    fn cut(&self, edge: Edge) -> Move {
        let text = match edge.named(&self.names) {
            [u, _] if edge.ends.0 == edge.ends.1 => format!("cut the loop at {u}"),
            [u, v] => format!("cut the edge between {u} and {v}"),
        };
        Move::new(edge.notation(&self.names), text)
    }
}

impl fmt::Display for Green {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ground::write(f, &self.names, self.picture.edges(), self.picture.ground())?;
        (0..self.items()).try_for_each(|index| self.edge(index).write(f, &self.names))
    }
}

impl Game for Green {
    fn items(&self) -> usize {
        self.picture.edges().len()
    }

    fn moves(&self) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(self.distinct(0..self.items()).map(|edge| self.cut(edge)))
    }

    fn play(&self, notation: &str) -> Result<Arc<dyn Game>> {
        let ((u, v), colour) = read_move(notation, &self.names)?;
        let between =
            (0..self.items()).filter(|&index| [(u, v), (v, u)].contains(&self.edge(index).ends));
        let index = choose(between.map(|index| (index, Colour::Green)), colour)?;
        let picture = self.picture.play(index).map_err(Error::cause)?;
        Ok(Arc::new(Green { names: self.names.clone(), picture }))
    }

    fn theory(&self) -> Theory<'_> {
        Theory::Impartial(self)
    }
}

impl Impartial for Green {
    fn grundy(&self, _: &mut Work) -> Result<u128> {
        Ok(self.picture.grundy().into())
    }

    fn moves_to(&self, target: u128, _: &mut Work, tally: &mut Tally) -> Result<()> {
        let Ok(target) = target.try_into() else { return Ok(()) };
        tally.add(self.distinct(self.picture.moves_to(target)), |edge| self.cut(edge))
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Work) -> Result<()> {
        self.picture.add_to(sum);
        Ok(())
    }

    fn misere_moves(&self, sum: &mut Sum, work: &mut Work, tally: &mut Tally) -> Result<()> {
        tally.add(self.distinct(self.picture.misere_moves_in(sum, &mut work.budget)?), |edge| {
            self.cut(edge)
        })
    }
}
