//! Tokens on a graph in which each player has arcs of their own.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::by_side::BySide;
use crate::game::alike::first_of_each;
use crate::game::{Context, Error, Game, Judge, Partisan, Tally, Terms};
use crate::graph::adjacency::Graph;
use crate::graph::error::GraphError;
use crate::graph::step::Step;
use crate::graph::values::partisan_values;
use crate::outcome::Side;
use crate::value::{Mixed, Value};

#[derive(Debug)]
struct Board {
    left: Graph,
    right: Graph,
}

/// Tokens that Left moves along one graph's arcs, and Right along another's. It has a value only if
/// the two together have no cycle. Positions are equal only if they descend from one call of `new`.
///
/// ```
/// use sprague::game::{Context, Partisan};
/// use sprague::graph::{Graph, PartisanTokens};
///
/// let left = Graph::new(3, &[(0, 1), (1, 2)])?;
/// let right = Graph::new(3, &[(0, 2)])?;
/// let tokens = PartisanTokens::new(left, right, [0, 0])?;
/// assert_eq!(tokens.outcome(&mut Context::default())?, sprague::Outcome::Left);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PartisanTokens {
    board: Arc<Board>,
    tokens: Vec<usize>,
    /// Each side's moves, in increasing order.
    open: BySide<Vec<Step>>,
}

impl PartisanTokens {
    /// Puts a token on each vertex listed, which both graphs must have. It sorts the arcs that
    /// leave those vertices.
    pub fn new(
        left: Graph,
        right: Graph,
        tokens: impl Into<Vec<usize>>,
    ) -> Result<Self, GraphError> {
        let tokens = tokens.into();
        let vertices = left.vertex_count().min(right.vertex_count());
        if let Some(&vertex) = tokens.iter().find(|&&vertex| vertex >= vertices) {
            return Err(GraphError::NoSuchVertex { vertex });
        }
        Ok(PartisanTokens::on(Arc::new(Board { left, right }), tokens))
    }

    fn on(board: Arc<Board>, tokens: Vec<usize>) -> Self {
        let mut position = PartisanTokens { board, tokens, open: BySide::default() };
        for side in Side::BOTH {
            let mut open = Vec::new();
            for &from in first_of_each(&position.tokens, |&&from| from) {
                open.extend(position.steps(side, from));
            }
            open.sort_unstable();
            position.open[side] = open;
        }
        position
    }

    /// The tokens' vertices. O(1).
    pub fn tokens(&self) -> &[usize] {
        &self.tokens
    }

    /// The arcs of `side`. O(1).
    pub fn graph(&self, side: Side) -> &Graph {
        match side {
            Side::Left => &self.board.left,
            Side::Right => &self.board.right,
        }
    }

    fn steps(&self, side: Side, from: usize) -> Vec<Step> {
        let mut steps =
            Vec::from_iter(self.graph(side).successors(from).map(|to| Step { from, to }));
        steps.sort_unstable();
        steps.dedup();
        steps
    }

    /// Every vertex's value.
    fn values(&self, context: &mut Context) -> Result<Vec<Value>, Error> {
        match partisan_values(&self.board.left, &self.board.right, context.arena()) {
            Ok(values) => Ok(values),
            Err(GraphError::Exhausted(exhausted)) => Err(exhausted.into()),
            Err(error) => Err(Error::rules(error)),
        }
    }
}

impl PartialEq for PartisanTokens {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.board, &other.board) && self.tokens == other.tokens
    }
}

impl Eq for PartisanTokens {}

impl Hash for PartisanTokens {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.tokens.hash(hasher);
    }
}

impl Game for PartisanTokens {
    type Move = Step;

    fn moves(&self) -> impl Iterator<Item = Step> {
        let mut steps = [&self.open[Side::Left][..], &self.open[Side::Right][..]].concat();
        steps.sort_unstable();
        steps.dedup();
        steps.into_iter()
    }

    fn play(&self, step: &Step) -> Result<Self, Error> {
        let has_arc = Side::BOTH.into_iter().any(|side| self.allows(side, step));
        let mut tokens = self.tokens.clone();
        match tokens.iter_mut().find(|token| **token == step.from) {
            Some(token) if has_arc => *token = step.to,
            _ => return Err(Error::rules(GraphError::NoSuchStep(*step))),
        }
        Ok(PartisanTokens::on(self.board.clone(), tokens))
    }

    fn parts(&self) -> Vec<Self> {
        let alone = |&token: &usize| PartisanTokens::on(self.board.clone(), vec![token]);
        self.tokens.iter().map(alone).collect()
    }
}

impl Partisan for PartisanTokens {
    fn allows(&self, side: Side, step: &Step) -> bool {
        self.open[side].binary_search(step).is_ok()
    }

    fn value(&self, context: &mut Context) -> Result<Mixed, Error> {
        let values = self.values(context)?;
        let mut sum = Mixed::default();
        for &token in &self.tokens {
            sum = sum.add(values[token].into(), context.arena())?;
        }
        Ok(sum)
    }

    fn terms(&self, context: &mut Context) -> Result<Terms, Error> {
        let values = self.values(context)?;
        let mut terms = Terms::default();
        for &token in &self.tokens {
            terms.add_value(values[token].into());
        }
        Ok(terms)
    }

    fn judge_moves(
        &self,
        judge: &mut Judge,
        tally: &mut Tally<Step>,
        context: &mut Context,
    ) -> Result<Option<Step>, Error> {
        let values = self.values(context)?;
        let token_on = |vertex: usize| Terms::from(Mixed::from(values[vertex]));
        let mut best = None;
        for &from in first_of_each(&self.tokens, |&&from| from) {
            for step in self.steps(judge.side(), from) {
                let ruling = judge.weigh(&token_on(from), &token_on(step.to), context)?;
                if ruling.wins {
                    tally.add([step])?;
                }
                if ruling.leads {
                    best = Some(step);
                }
            }
        }
        Ok(best)
    }
}
