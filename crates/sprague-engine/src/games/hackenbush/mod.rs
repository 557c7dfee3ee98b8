//! Hackenbush on any picture.

pub(super) mod anatomy;
mod ground;
pub(super) mod shown;
mod theories;

use std::fmt;
use std::sync::Arc;

use hashbrown::HashSet;
use sprague::Budget;
use sprague::hackenbush::green::PictureError;
use sprague::hackenbush::{coloured, green};

use crate::error::{Error, Result};
use crate::game::{Game, GameEntry, Moves, Shown, Theory, Turn};
use crate::games::edges::{Edge, choose, read_move};
use crate::games::hackenbush::theories::{Coloured, Green};
use crate::moves::Move;
use crate::read::graph::{Colour, Coordinates, Names};
use crate::request::{BLUE, COLOUR, GREEN, GameOption, HEADER, RED, Request};
use crate::scene::network::MOST_EDGES;

pub(crate) static HACKENBUSH: GameEntry = GameEntry {
    name: "hackenbush",
    rules: "A picture stands on the ground. Left cuts a blue edge, Right a red one, and either a \
            green one. Every edge that no longer has a path to the ground goes with it.",
    data: "edges such as `0-1` (green), `0-1:blue` or `0-1:R`, stalks such as `BRRG`, or a file",
    notation: "`4-0` cuts the green edge between 4 and 0, `1-2:blue` a blue one",
    options: &[
        GameOption {
            key: "ground",
            value: "VERTEX,...",
            help: "the vertices on the ground (default: those that the file marks, or that are named `0` or `ground`)",
        },
        HEADER,
        COLOUR,
        BLUE,
        RED,
        GREEN,
        GameOption {
            key: "cgsuite",
            value: "PICTURE",
            help: "the whole picture as CGSuite writes it, such as `l(l;rl)`",
        },
    ],
    example: "hackenbush 0-1 1-2 2-0 1-3 3-4",
    read,
};

fn read(request: &Request) -> Result<Arc<dyn Game>> {
    let (mut graph, ground) = ground::read(request)?;
    let edges: Vec<Edge> = graph
        .edges
        .iter()
        .zip(&graph.colours)
        .map(|(&ends, &colour)| Edge { ends, colour })
        .collect();
    let names = Arc::new(std::mem::replace(&mut graph.names, Names::new(0)));
    let kept = edges.iter().copied().take(MOST_EDGES as usize + 1).collect();
    let first =
        Arc::new(First { edges: kept, coordinates: std::mem::take(&mut graph.notes.coordinates) });
    stand(Drawing { names: names.clone(), first, edges, ground }).map_err(|error| match error {
        PictureError::Floating { edge } => ground::floating(&graph, edge, &names),
        _ => Error::limit(error.to_string()),
    })
}

/// The picture before any cut, unless it was too large to draw. Later ones keep its layout.
struct First {
    edges: Vec<Edge>,
    coordinates: Coordinates,
}

/// The picture as the user gave it.
struct Drawing {
    first: Arc<First>,
    names: Arc<Names>,
    edges: Vec<Edge>,
    ground: Vec<u32>,
}

impl Drawing {
    fn ends(&self) -> Vec<(u32, u32)> {
        self.edges.iter().map(|edge| edge.ends).collect()
    }

    /// The first of each set of parallel edges of one colour.
    fn distinct(&self, cuts: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Edge> {
        let mut seen = HashSet::new();
        cuts.into_iter()
            .map(|index| self.edges[index])
            .filter(move |edge| seen.insert(edge.undirected()))
    }

    fn cut(&self, edge: Edge) -> Move {
        let colour =
            if edge.colour == Colour::Green { String::new() } else { format!("{} ", edge.colour) };
        let text = match edge.named(&self.names) {
            [u, _] if edge.ends.0 == edge.ends.1 => format!("cut the {colour}loop at {u}"),
            [u, v] => format!("cut the {colour}edge between {u} and {v}"),
        };
        Move { player: edge.colour.into(), ..Move::new(edge.notation(&self.names), text) }
    }
}

enum Picture {
    Green(Green),
    Coloured(Coloured),
}

fn stand(drawing: Drawing) -> std::result::Result<Arc<dyn Game>, PictureError> {
    Ok(Arc::new(if drawing.edges.iter().all(|edge| edge.colour == Colour::Green) {
        Picture::Green(Green {
            picture: green::Picture::new(drawing.ends(), &*drawing.ground)?,
            drawing,
        })
    } else {
        let edges = Vec::from_iter(
            drawing.edges.iter().map(|edge| (edge.ends.0, edge.ends.1, edge.colour)),
        );
        Picture::Coloured(Coloured {
            picture: coloured::Picture::new(edges, &*drawing.ground)?,
            drawing,
        })
    }))
}

impl Picture {
    fn drawing(&self) -> &Drawing {
        match self {
            Picture::Green(Green { drawing, .. }) | Picture::Coloured(Coloured { drawing, .. }) => {
                drawing
            }
        }
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let drawing = self.drawing();
        ground::write(f, &drawing.names, &drawing.ends(), &drawing.ground)?;
        drawing.edges.iter().try_for_each(|edge| edge.write(f, &drawing.names))
    }
}

impl Game for Picture {
    fn items(&self) -> usize {
        self.drawing().edges.len()
    }

    fn moves(&self, _: &Budget) -> Result<Moves<'_>> {
        Ok(Box::new(self.drawing().distinct(0..self.items()).map(|edge| self.drawing().cut(edge))))
    }

    fn play(&self, notation: &str, turn: &Turn) -> Result<Arc<dyn Game>> {
        let drawing @ Drawing { first, names, edges, ground } = self.drawing();
        let ((u, v), colour) = read_move(notation, names)?;
        let between =
            (0..edges.len()).filter(|&index| [(u, v), (v, u)].contains(&edges[index].ends));
        let cut = choose(between.map(|index| (index, edges[index].colour)), colour)?;
        turn.check([edges[cut].colour.into()])?;
        let falling = green::Picture::new(drawing.ends(), &**ground)
            .and_then(|shape| shape.falling(cut))
            .map_err(Error::cause)?;
        let standing =
            (0..edges.len()).filter(|index| *index != cut && falling.binary_search(index).is_err());
        stand(Drawing {
            first: first.clone(),
            names: names.clone(),
            edges: standing.map(|index| edges[index]).collect(),
            ground: ground.clone(),
        })
        .map_err(Error::cause)
    }

    fn shown(&self) -> &dyn Shown {
        self
    }

    fn theory(&self) -> Theory<'_> {
        match self {
            Picture::Green(green) => Theory::Impartial(green),
            Picture::Coloured(coloured) => Theory::Partisan(coloured),
        }
    }
}
