//! Col and Snort, which differ only in whom a coloured vertex bars from its neighbours.

use crate::game::{Error, Game, Partisan};
use crate::outcome::Side;
use crate::vertex_games::network::{only, Network, Players, NOBODY};

/// A move of Col or Snort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colouring {
    /// The vertex that is coloured.
    pub vertex: usize,
    /// Whose colour it gets.
    pub side: Side,
}

/// A player colours a vertex, but never beside one of their own colour.
///
/// ```
/// use sprague::game::{Context, Partisan};
/// use sprague::vertex_games::{Col, Network};
/// let mut pair = Network::new(2, [(0, 1)])?;
/// pair.reserve(0, sprague::Side::Left)?;
/// let context = &mut Context::default();
/// assert_eq!(Col::new(pair).value(context)?.text(context.arena(), 10)?.unwrap(), "1/2");
/// # Ok::<(), sprague::game::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Col(Network);

/// A player colours a vertex, but never beside one of the other colour.
///
/// ```
/// use sprague::game::{Context, Partisan};
/// use sprague::vertex_games::{Network, Snort};
/// let context = &mut Context::default();
/// let value = Snort::new(Network::new(2, [(0, 1)])?).value(context)?;
/// assert_eq!(value.text(context.arena(), 10)?.unwrap(), "+-1");
/// # Ok::<(), sprague::game::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Snort(Network);

impl Col {
    /// Nothing is coloured yet, but vertices may be [reserved](Network::reserve).
    pub fn new(network: Network) -> Self {
        Col(network)
    }

    /// The vertices that may still be coloured.
    pub fn network(&self) -> &Network {
        &self.0
    }
}

impl Snort {
    /// Nothing is coloured yet, but vertices may be [reserved](Network::reserve).
    pub fn new(network: Network) -> Self {
        Snort(network)
    }

    /// The vertices that may still be coloured.
    pub fn network(&self) -> &Network {
        &self.0
    }
}

fn colourings(network: &Network) -> impl Iterator<Item = Colouring> + '_ {
    let all =
        network.vertices().flat_map(|vertex| Side::BOTH.map(|side| Colouring { vertex, side }));
    all.filter(|colouring| network.is_open(colouring.vertex, colouring.side))
}

/// The graph after a move, which bars one player from the vertex's neighbours.
fn coloured(network: &Network, played: &Colouring, barred: Side) -> Result<Network, Error> {
    if !network.is_open(played.vertex, played.side) {
        return Err(Error::rules(format!("{:?} may not colour that vertex", played.side)));
    }
    Ok(network.taking(played.vertex, only(barred)))
}

impl Game for Col {
    type Move = Colouring;

    fn moves(&self) -> impl Iterator<Item = Colouring> {
        colourings(&self.0)
    }

    fn play(&self, played: &Colouring) -> Result<Self, Error> {
        coloured(&self.0, played, played.side).map(Col)
    }

    /// An edge matters only if one player may colour both its ends.
    fn parts(&self) -> Vec<Self> {
        self.0.components(|one, other| one & other != NOBODY).into_iter().map(Col).collect()
    }

    fn owned_bytes(&self) -> usize {
        self.0.owned_bytes()
    }
}

impl Game for Snort {
    type Move = Colouring;

    fn moves(&self) -> impl Iterator<Item = Colouring> {
        colourings(&self.0)
    }

    fn play(&self, played: &Colouring) -> Result<Self, Error> {
        coloured(&self.0, played, !played.side).map(Snort)
    }

    /// An edge matters only if its ends may get different colours.
    fn parts(&self) -> Vec<Self> {
        let may_differ = |one: Players, other: Players| {
            let may_get = |players: Players, side| players & only(side) != NOBODY;
            Side::BOTH.into_iter().any(|side| may_get(one, side) && may_get(other, !side))
        };
        self.0.components(may_differ).into_iter().map(Snort).collect()
    }

    fn owned_bytes(&self) -> usize {
        self.0.owned_bytes()
    }
}

impl Partisan for Col {
    fn allows(&self, side: Side, played: &Colouring) -> bool {
        played.side == side
    }
}

impl Partisan for Snort {
    fn allows(&self, side: Side, played: &Colouring) -> bool {
        played.side == side
    }
}
