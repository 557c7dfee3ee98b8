//! A lower bound on a red-blue position, from a strategy that needs no search.
//!
//! It is stated for Left, and serves Right with the colours exchanged. Left treats the position as a
//! sum of simple pictures, and answers each cut as she would in that sum. The sum's value is a lower
//! bound if each of its blue edges really stands for as long as it does in the sum, and each real
//! red edge stays in the sum for as long as it really stands. She may ignore any blue edges, since
//! cutting them would only lower the value, and a red edge that falls early only raises it.
//!
//! A load is treated as a stalk. Left chooses some red edges as the *field*, such that no other red
//! edge meets them. Then the sum has three kinds of part.
//!
//! 1. Her *safe* edges, which blue edges join to the ground, are worth 1 each. She cuts them last,
//!    from the top down. The field must have every red edge that meets them.
//! 2. A *stool* is some red edges of the field, its *legs*, and blue edges that are joined to them.
//!    While a leg stands, so do both its ends and so do those blue edges, whatever holds the leg up.
//!    So in the sum the legs are on the ground. They all meet one vertex or one blue edge, the
//!    *seat*, which Left cuts last. With k legs under y, a stool is worth one red edge under
//!    `y - (k - 1)`. So each blue edge cancels a leg until one is left, and then halves that one.
//!    Every edge of the field is in a stool, if only by itself.
//! 3. A *burden* is a connected set of red edges outside the field. Left ignores all the blue edges
//!    that meet it, except those that hold it up from a safe vertex, so that cutting those brings it
//!    down. In the sum it stands whole until then, which makes it a stool in the other colours.
//!
//! Any choice of the field and the stools gives a true bound, and they are chosen greedily. In a
//! dense picture the two sides' bounds often meet.

use crate::hackenbush::coloured::red_blue::fixed::Fixed;
use crate::hackenbush::coloured::red_blue::graph::{Graph, Region};
use crate::hackenbush::coloured::red_blue::position::Position;
use crate::hackenbush::coloured::red_blue::set::Set;
use crate::hackenbush::coloured::red_blue::stools::{Stock, Stools};
use crate::outcome::Side;

/// A position as one side sees it, with that side as Left.
struct View<'a> {
    position: &'a Position<'a>,
    graph: &'a Graph,
    side: Side,
    ground: Set,
    blue: Set,
    red: Set,
    /// The vertices whose loads are positive, and negative.
    positive: Set,
    negative: Set,
}

/// A choice of the safe edges and the field, and the sum's value without the burdens.
#[derive(Clone, Copy)]
struct Plan {
    safe: Region,
    /// Its vertices include the safe ones, and their loads count as part of it.
    field: Region,
    value: Fixed,
}

/// A number that `side` likes `position` at least as well as, as `side` sees it. If some edges have
/// fallen and are still in the position, the bound is still true.
pub(super) fn lower_bound(position: &Position, side: Side, stools: &mut Stools) -> Fixed {
    let view = View::new(position, side);
    let safe = view.graph.spread(view.ground, view.blue);
    let least_field = view.graph.spread(safe.vertices, view.red);
    let plan = view.shed_burdens(view.plan(safe, least_field, stools), stools);
    let mut bound = plan.value + view.burdens(&plan);
    // More legs cost Left something, but let more of her edges count.
    if plan.field.edges != view.red {
        let vertices = safe.vertices | view.graph.ends_of_all(view.red);
        let whole = view.plan(safe, Region { edges: view.red, vertices }, stools);
        bound = bound.max(whole.value);
    }
    // If every edge on the ground is blue, Left has a move for as long as anything stands.
    if !safe.edges.is_empty() && !view.graph.edges_at(position.base).meets(view.red) {
        bound = bound.max(Fixed::ZERO.just_above());
    }
    bound
}

impl<'a> View<'a> {
    fn new(position: &'a Position, side: Side) -> Self {
        let graph = position.graph;
        let mut positive = Set::EMPTY;
        for vertex in position.loaded.members() {
            if position.load(vertex).seen_by(side) > Fixed::ZERO {
                positive.insert(vertex);
            }
        }
        View {
            position,
            graph,
            side,
            ground: Set::only(position.base),
            blue: position.edges & graph.own[side],
            red: position.edges & graph.own[!side],
            positive,
            negative: position.loaded - positive,
        }
    }

    fn total_load(&self, vertices: Set) -> Fixed {
        let mut total = Fixed::ZERO;
        for vertex in (vertices & self.position.loaded).members() {
            total += self.position.load(vertex);
        }
        total.seen_by(self.side)
    }

    /// What some red edges and the negative loads on their vertices are worth on the ground.
    fn red_value(&self, region: Region) -> Fixed {
        self.total_load(region.vertices & self.negative) - Fixed::count(region.edges.len())
    }

    fn burdened_vertices(&self, field: Region) -> Set {
        (self.graph.ends_of_all(self.red - field.edges) | self.negative) - field.vertices
    }

    fn plan(&self, safe: Region, field: Region, stools: &mut Stools) -> Plan {
        let mut value = Fixed::count(safe.edges.len());
        value += self.total_load(safe.vertices & self.positive);
        value += self.red_value(field);
        let ignored = self.graph.edges_at_any(safe.vertices | self.burdened_vertices(field));
        let stock = Stock {
            blue: self.blue - ignored,
            red: field.edges,
            positive: self.positive - safe.vertices,
            negative: self.negative & (field.vertices - safe.vertices),
        };
        value += stools.gain(self.position, self.side, stock);
        Plan { safe, field, value }
    }

    /// Gives up safe edges wherever that pays, by taking what they hold up out of the field.
    fn shed_burdens(&self, mut plan: Plan, stools: &mut Stools) -> Plan {
        let grounded = self.graph.spread(self.ground, self.red);
        let has_red = self.graph.ends_of_all(plan.field.edges) | self.negative;
        let mut untried = has_red - grounded.vertices;
        while let Some(vertex) = (untried & plan.safe.vertices).highest() {
            let burden = self.graph.spread(Set::only(vertex), self.red);
            untried -= burden.vertices;
            let holding = self.graph.edges_at_any(burden.vertices) & plan.safe.edges;
            if Fixed::count(holding.len()) + self.red_value(burden) >= Fixed::ONE {
                continue;
            }
            let safe = self.graph.spread(self.ground, plan.safe.edges - holding);
            let lighter = self.plan(safe, self.graph.spread(safe.vertices, self.red), stools);
            if lighter.value >= plan.value {
                plan = lighter;
            }
        }
        plan
    }

    /// The value of the burdens that blue edges hold up from safe vertices.
    fn burdens(&self, plan: &Plan) -> Fixed {
        let from_safe = self.graph.edges_at_any(plan.safe.vertices) & (self.blue - plan.safe.edges);
        // Only a burden's vertex stops an edge from a safe vertex being safe itself.
        let mut held = self.graph.ends_of_all(from_safe) & self.burdened_vertices(plan.field);
        let mut value = Fixed::ZERO;
        while let Some(vertex) = held.highest() {
            let burden = self.graph.spread(Set::only(vertex), self.red);
            held -= burden.vertices;
            let holding = self.graph.edges_at_any(burden.vertices) & from_safe;
            value += (Fixed::count(holding.len() - 1) + self.red_value(burden)).on_blue_edge();
        }
        value
    }
}
