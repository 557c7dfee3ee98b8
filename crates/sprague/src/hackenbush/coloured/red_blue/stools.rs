//! Builds the stools of [`pairing`](super::pairing), which says what they are and why they hold.
//!
//! A negative load is a stalk whose lowest edge is red, so it can be a leg too. If Right cuts a
//! stool's last true leg while it has such a load, Left takes the load's lowest edge as its leg.

use crate::hackenbush::coloured::red_blue::fixed::Fixed;
use crate::hackenbush::coloured::red_blue::graph::Graph;
use crate::hackenbush::coloured::red_blue::position::Position;
use crate::hackenbush::coloured::red_blue::set::Set;
use crate::outcome::Side;

/// A seat is built only if its legs are worth this much. Less is left to single legs.
fn least_legs() -> Fixed {
    Fixed::ONE + Fixed::QUARTER + Fixed::QUARTER
}

/// The edges, and the vertices with loads, that are in no stool yet.
pub(super) struct Stock {
    pub(super) blue: Set,
    pub(super) red: Set,
    pub(super) positive: Set,
    pub(super) negative: Set,
}

#[derive(Clone, Copy)]
struct Stool {
    /// The vertices that stand while a leg does, and their edges.
    vertices: Set,
    edges: Set,
    /// What it has on top, less all legs but one.
    top: Fixed,
}

/// Working space, which serves many positions.
#[derive(Default)]
pub(super) struct Stools {
    /// Those that may yet take more blue.
    growing: Vec<Stool>,
    /// How much is left in stock of each negative load, as a positive number.
    debts: Vec<Fixed>,
}

struct Builder<'a> {
    position: &'a Position<'a>,
    graph: &'a Graph,
    side: Side,
    stock: Stock,
    stools: &'a mut Stools,
    gain: Fixed,
}

impl Stools {
    /// How much more the stools that it builds are worth than their legs alone.
    pub(super) fn gain(&mut self, position: &Position, side: Side, stock: Stock) -> Fixed {
        if stock.blue.is_empty() && stock.positive.is_empty() {
            return Fixed::ZERO;
        }
        self.growing.clear();
        self.debts.resize(Set::CAPACITY, Fixed::ZERO);
        for vertex in stock.negative.members() {
            self.debts[vertex] = -position.load(vertex).seen_by(side);
        }
        let graph = position.graph;
        let mut builder = Builder { position, graph, side, stock, stools: self, gain: Fixed::ZERO };
        for vertex in builder.vertices_with_blue().members().rev() {
            builder.build_seat(vertex);
        }
        builder.add_single_legs();
        builder.share_out_blue();
        builder.gain
    }
}

impl Builder<'_> {
    fn vertices_with_blue(&self) -> Set {
        self.graph.ends_of_all(self.stock.blue) | self.stock.positive
    }

    fn stool_on(&self, vertices: Set, top: Fixed) -> Stool {
        Stool { vertices, edges: self.graph.edges_at_any(vertices), top }
    }

    /// The worth of the legs among `red` that `vertex` could have.
    fn legs_at(&self, vertex: usize, red: Set) -> Fixed {
        let edges = Fixed::count((self.graph.edges_at(vertex) & red).len());
        if self.stock.negative.contains(vertex) {
            edges + self.stools.debts[vertex]
        } else {
            edges
        }
    }

    fn pay_debt(&mut self, vertex: usize, amount: Fixed) {
        self.stools.debts[vertex] -= amount;
        if self.stools.debts[vertex] == Fixed::ZERO {
            self.stock.negative.remove(vertex);
        }
    }

    /// Puts a load or an edge on the stool, if it meets one.
    fn take_blue(&mut self, stool: &mut Stool) -> bool {
        if let Some(vertex) = (stool.vertices & self.stock.positive).highest() {
            self.stock.positive.remove(vertex);
            stool.top += self.position.load(vertex).seen_by(self.side);
            return true;
        }
        let Some(edge) = (stool.edges & self.stock.blue).highest() else { return false };
        self.take_edge(stool, edge);
        true
    }

    fn take_edge(&mut self, stool: &mut Stool, edge: usize) {
        let [u, v] = self.graph.ends(edge);
        self.stock.blue.remove(edge);
        stool.vertices |= self.graph.ends_of(edge);
        stool.edges |= self.graph.edges_at(u) | self.graph.edges_at(v);
        stool.top += Fixed::ONE;
    }

    /// Builds a stool of several legs whose seat has `vertex`, if there are enough of them.
    fn build_seat(&mut self, vertex: usize) {
        let own_legs = self.legs_at(vertex, self.stock.red);
        if own_legs < Fixed::ONE {
            return;
        }
        let edges = self.graph.edges_at(vertex);
        if !edges.meets(self.stock.blue) && !self.stock.positive.contains(vertex) {
            return;
        }
        // The blue edge whose far end brings the most legs widens the seat.
        let mut widening = None;
        let mut far_legs = Fixed::ZERO;
        for edge in (edges & self.stock.blue).members() {
            let legs = self.legs_at(self.graph.other_end(edge, vertex), self.stock.red - edges);
            if legs > Fixed::ZERO && legs >= far_legs {
                widening = Some(edge);
                far_legs = legs;
            }
        }
        if own_legs + far_legs < least_legs() {
            return;
        }
        let mut stool = self.stool_on(Set::only(vertex), Fixed::ZERO);
        if let Some(edge) = widening {
            self.take_edge(&mut stool, edge);
        }
        self.add_legs(&mut stool, vertex);
        self.gain += stool.top.on_red_edge() + Fixed::ONE;
        self.stools.growing.push(stool);
    }

    /// Gives a stool that is only a seat its first leg at `vertex`, and then each further leg that
    /// it can find blue to cancel.
    fn add_legs(&mut self, stool: &mut Stool, vertex: usize) {
        let seat = *stool;
        let wanted_elsewhere =
            self.graph.edges_at_any(self.graph.ends_of_all(self.stock.blue) - seat.vertices);
        if !self.take_leg(seat.edges, wanted_elsewhere) {
            self.pay_debt(vertex, Fixed::ONE);
        }
        while seat.edges.meets(self.stock.red) || seat.vertices.meets(self.stock.negative) {
            if stool.top <= Fixed::ZERO && !self.take_blue(stool) {
                return;
            }
            if stool.top <= Fixed::ZERO {
                continue;
            }
            let mut leg = Fixed::ONE;
            if let Some(debtor) = (seat.vertices & self.stock.negative).highest() {
                leg = stool.top.min(self.stools.debts[debtor]);
                self.pay_debt(debtor, leg);
            } else {
                self.take_leg(seat.edges, wanted_elsewhere);
            }
            stool.top -= leg;
            self.gain += leg;
        }
    }

    /// Takes one of `edges` from the red stock, if it has one.
    fn take_leg(&mut self, edges: Set, wanted_elsewhere: Set) -> bool {
        let legs = edges & self.stock.red;
        let Some(leg) = (legs - wanted_elsewhere).lowest().or(legs.lowest()) else { return false };
        self.stock.red.remove(leg);
        true
    }

    /// Makes a stool of each red edge and negative load that is left and meets some blue.
    fn add_single_legs(&mut self) {
        let with_blue = self.vertices_with_blue();
        for edge in (self.stock.red & self.graph.edges_at_any(with_blue)).members() {
            let stool = self.stool_on(self.graph.ends_of(edge), Fixed::ZERO);
            self.stools.growing.push(stool);
        }
        for vertex in (self.stock.negative & with_blue).members() {
            let on_lowest_edge = (-self.stools.debts[vertex]).off_red_edge();
            let stool = self.stool_on(Set::only(vertex), on_lowest_edge);
            self.stools.growing.push(stool);
        }
    }

    /// A stool gains half as much from each blue edge as from the last, so they take turns.
    fn share_out_blue(&mut self) {
        let mut growing = std::mem::take(&mut self.stools.growing);
        while !growing.is_empty() {
            growing.retain_mut(|stool| {
                let before = stool.top;
                if !self.take_blue(stool) {
                    return false;
                }
                self.gain += stool.top.on_red_edge() - before.on_red_edge();
                true
            });
        }
        self.stools.growing = growing;
    }
}
