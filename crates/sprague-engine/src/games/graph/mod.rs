//! Tokens on a game graph.

mod board;
mod coloured;
mod cyclic;
mod shown;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use hashbrown::HashSet;
use sprague::Budget;
use sprague::Side;
use sprague::graph::{Graph, Step, Tokens};
use sprague::misere::Sum;

use crate::error::{Error, Result, quote, refuse};
use crate::game::{Game, GameEntry, Impartial, Moves, Shown, Theory, Turn};
use crate::games::edges::{choose, join, read_move};
use crate::games::graph::board::Board;
use crate::games::graph::coloured::Coloured;
use crate::games::graph::cyclic::Cyclic;
use crate::games::vertices;
use crate::moves::{Player, Tally};
use crate::read::graph::Colour;
use crate::request::{BLUE, COLOUR, GREEN, GameOption, HEADER, RED, Request};
use crate::work::Work;

pub(crate) static GRAPH: GameEntry = GameEntry {
    name: "graph",
    rules: "Move a token along an arc. A blue arc is Left's alone, and a red arc Right's. With a \
            cycle, play may go on for ever, which is a draw.",
    data: "arcs such as `a-b` or `a-b:blue`, or a file of them",
    notation: "`a-b` moves a token from a to b",
    options: &[
        GameOption { key: "start", value: "VERTEX,...", help: "the vertex of each token" },
        HEADER,
        COLOUR,
        BLUE,
        RED,
        GREEN,
    ],
    example: "graph start=a,b a-b a-c b-c b-d c-d",
    read,
};

fn read(request: &Request) -> Result<Arc<dyn Game>> {
    let start = request.names("start")?.unwrap_or_default();
    let named = HashSet::<&str>::from_iter(start.iter().map(|name| &**name));
    let mut graph = request.graph(&|name| named.contains(name))?;
    if graph.is_undirected && !graph.edges.is_empty() {
        return Err(graph.whole_fault(
            "this graph, or an edge of it, is undirected or has a `dir`; a move needs a plain arc",
        ));
    } else if let Some(heading) = &graph.unknown_heading {
        let cure = "name them source and target, or give header=yes (the first is the source) or header=no";
        return Err(
            graph.whole_fault(format!("the columns {} are not understood; {cure}", quote(heading)))
        );
    } else if !graph.stalks.is_empty() {
        return Err(graph.whole_fault("a stalk of colours is no arc; write an arc as `a-b`"));
    } else if let ([], Some(&(first, _))) = (&start[..], graph.edges.first()) {
        let example = quote(&format!("start={}", join(&graph.names, [first].into_iter())));
        return Err(graph.whole_fault(format!("say where the token is, as in {example}")));
    }
    if let Some(column) = &graph.assumed_source {
        let cure = "name the columns source and target, or give header=yes if that is meant";
        let reading = format!("the column {} is read as each arc's source", quote(column));
        request.warn([format!("{}: {reading}; {cure}", graph.places.name)]);
    }
    let mut tokens = Vec::new();
    for name in &start {
        tokens.push(vertices::find(request, &mut graph, "start", name)? as usize);
    }
    let whole = Graph::new(graph.names.len(), &graph.edges).map_err(Error::cause)?;
    position(
        Arc::new(Board {
            names: graph.names,
            arcs: graph.edges,
            colours: graph.colours,
            coordinates: graph.notes.coordinates,
            whole,
        }),
        tokens,
    )
}

fn position(shared: Arc<Board>, places: Vec<usize>) -> Result<Arc<dyn Game>> {
    let (board, tokens, is_reached) = (shared.clone(), places.clone(), shared.reached(&places));
    let kind = if board
        .edges()
        .any(|edge| edge.colour != Colour::Green && is_reached[edge.ends.0 as usize])
    {
        let graphs = [
            board.graph(&is_reached, Some(Side::Left))?,
            board.graph(&is_reached, Some(Side::Right))?,
        ];
        Kind::Coloured(Coloured { board, graphs, tokens })
    } else {
        let graph = board.graph(&is_reached, None)?;
        match Tokens::new(graph.clone(), &*tokens) {
            Ok(tokens) => Kind::Acyclic(Acyclic { board, tokens }),
            Err(error) => {
                Kind::Cyclic(Cyclic { cycle: board.explain(&error), board, graph, tokens })
            }
        }
    };
    Ok(Arc::new(Placed { board: shared, tokens: places, kind }))
}

struct Placed {
    board: Arc<Board>,
    tokens: Vec<usize>,
    kind: Kind,
}

enum Kind {
    Acyclic(Acyclic),
    Cyclic(Cyclic),
    Coloured(Coloured),
}

impl fmt::Display for Placed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A vertex with no arc cannot be written, and a token there does nothing.
        let mut has_arc = vec![false; self.board.names.len()];
        self.board
            .arcs
            .iter()
            .flat_map(|&(u, v)| [u, v])
            .for_each(|end| has_arc[end as usize] = true);
        let mut tokens = self
            .tokens
            .iter()
            .filter(|&&token| has_arc[token])
            .map(|&token| token as u32)
            .peekable();
        if tokens.peek().is_none() {
            return Ok(());
        }
        write!(f, " start={}", join(&self.board.names, tokens))?;
        self.board.edges().try_for_each(|edge| edge.write(f, &self.board.names))
    }
}

impl Game for Placed {
    fn items(&self) -> usize {
        self.board.arcs.len().max(self.tokens.len())
    }

    fn moves(&self, _: &Budget) -> Result<Moves<'_>> {
        let (mut steps, tokens) = (BTreeMap::new(), HashSet::<_>::from_iter(&self.tokens));
        for edge in self.board.edges().filter(|edge| tokens.contains(&(edge.ends.0 as usize))) {
            let (step, player) =
                (Step { from: edge.ends.0 as usize, to: edge.ends.1 as usize }, edge.colour.into());
            let known = steps.entry(step).or_insert(player);
            *known = if *known == player { player } else { Player::Either };
        }
        Ok(Box::new(steps.into_iter().map(|(step, player)| self.board.describe(step, player))))
    }

    fn play(&self, notation: &str, turn: &Turn) -> Result<Arc<dyn Game>> {
        let ((from, to), colour) = read_move(notation, &self.board.names)?;
        let arcs = Vec::from_iter(self.board.edges().filter(|edge| edge.ends == (from, to)));
        // Arcs of any colour lead to the same position.
        choose(arcs.iter().map(|edge| (0, colour.map_or(Colour::Green, |_| edge.colour))), colour)?;
        turn.check(
            arcs.iter()
                .filter(|edge| colour.is_none_or(|colour| colour == edge.colour))
                .map(|edge| edge.colour.into()),
        )?;
        let mut tokens = self.tokens.clone();
        match tokens.iter_mut().find(|token| **token == from as usize) {
            Some(token) => *token = to as usize,
            None => refuse!("there is no token on {}", quote(self.board.names.get(from))),
        }
        position(self.board.clone(), tokens)
    }

    fn shown(&self) -> &dyn Shown {
        self
    }

    fn theory(&self) -> Theory<'_> {
        match &self.kind {
            Kind::Acyclic(acyclic) => Theory::Impartial(acyclic),
            Kind::Cyclic(cyclic) => Theory::Lone(cyclic),
            Kind::Coloured(coloured) => Theory::Partisan(coloured),
        }
    }
}

struct Acyclic {
    board: Arc<Board>,
    tokens: Tokens,
}

impl Impartial for Acyclic {
    fn grundy(&self, _: &mut Work) -> Result<u128> {
        Ok(self.tokens.grundy().into())
    }

    fn moves_to(&self, target: u128, _: &mut Work, tally: &mut Tally) -> Result<()> {
        let Ok(target) = target.try_into() else { return Ok(()) };
        tally.add(self.tokens.moves_to(target), |step| self.board.describe(step, Player::Either))
    }

    fn move_count(&self) -> Option<u128> {
        let tokens: HashSet<_> = self.tokens.tokens().iter().collect();
        let arcs: HashSet<_> =
            self.board.arcs.iter().filter(|arc| tokens.contains(&(arc.0 as usize))).collect();
        Some(arcs.len() as u128)
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Work) -> Result<()> {
        self.tokens.add_to(sum);
        Ok(())
    }

    fn misere_moves(&self, sum: &mut Sum, work: &mut Work, tally: &mut Tally) -> Result<()> {
        let steps = self.tokens.misere_moves_in(sum, &mut work.budget)?;
        tally.add(steps, |step| self.board.describe(step, Player::Either))
    }
}
