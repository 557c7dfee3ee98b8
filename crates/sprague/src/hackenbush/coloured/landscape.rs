//! A whole picture as a mountain and a jungle, each worked out only as far as a question needs.
//!
//! The *mountain* is the red and blue edges that red and blue edges join to the ground, and the
//! *jungle* is all the rest. The picture is infinitesimally close to its mountain, which is a number
//! (*Winning Ways*, chapter 7). For Left wins the difference of the two with any positive number in
//! hand: she answers each move in one mountain in the other, and each move in the jungle with a green
//! edge. So the jungle, whose values can be huge, matters only where the numbers leave a tie.

use std::cell::{RefCell, RefMut};
use std::cmp::Ordering;
use std::ops::Bound;

use crate::budget::Exhausted;
use crate::game::{Context, Error, NearNumber};
use crate::hackenbush::coloured::blocks::Edge;
use crate::hackenbush::coloured::colour::Colour;
use crate::hackenbush::coloured::layout::{Component, Layout};
use crate::hackenbush::coloured::memo::with_search;
use crate::hackenbush::coloured::mountain::Mountain;
use crate::hackenbush::coloured::picture::Picture;
use crate::hackenbush::coloured::search::{Search, Solved};
use crate::hackenbush::coloured::unsolved::Unsolved;
use crate::integer::Integer;
use crate::outcome::Side;
use crate::value::{Dyadic, Mixed};

/// It must always be used with the same [`Search`].
pub(super) struct Landscape<V> {
    pub(super) picture: Picture<V>,
    pub(super) mountain: RefCell<Mountain>,
    pub(super) has_jungle: bool,
    jungle: RefCell<Jungle>,
}

/// The components that have a green edge, and so have some of the jungle.
#[derive(Default)]
pub(super) struct Jungle {
    /// The picture, until its components are needed.
    layout: Option<Layout>,
    pub(super) components: Vec<Component>,
    /// One for each component so far.
    pub(super) solved: Vec<Solved>,
}

impl<V: Integer> Landscape<V> {
    pub(super) fn new(picture: &Picture<V>) -> Self {
        let layout = Layout::new(picture);
        let mountain = RefCell::new(Mountain::new(&layout));
        let has_jungle = picture.edges().iter().any(|&(_, _, colour)| colour == Colour::Green);
        let jungle = Jungle { layout: has_jungle.then_some(layout), ..Jungle::default() };
        Landscape { picture: picture.clone(), mountain, has_jungle, jungle: RefCell::new(jungle) }
    }

    /// The jungle, with every component solved.
    pub(super) fn jungle(&self, search: &mut Search) -> Result<RefMut<'_, Jungle>, Exhausted> {
        let mut jungle = self.jungle.borrow_mut();
        if let Some(layout) = jungle.layout.take() {
            jungle.components = layout.components();
            let is_green = |edge: &Edge| edge.colour == Colour::Green;
            jungle.components.retain(|component| component.edges.iter().any(is_green));
        }
        while let Some(component) = jungle.components.get(jungle.solved.len()) {
            let solved = Solved::new(component, search)?;
            jungle.solved.push(solved);
        }
        Ok(jungle)
    }

    /// Values whose sum is the picture's.
    pub(super) fn values(&self, search: &mut Search) -> Result<Vec<Mixed>, Unsolved> {
        let number = self.number(search)?;
        Ok(self.values_with_mountain(number, search)?)
    }

    fn number(&self, search: &mut Search) -> Result<Dyadic, Unsolved> {
        self.mountain.borrow_mut().value(search).map_err(|unsolved| self.of_picture(unsolved))
    }

    /// What bounds on the mountain prove of the picture. Beside a jungle, only a strict bound holds.
    fn of_picture(&self, unsolved: Unsolved) -> Unsolved {
        if !self.has_jungle {
            return unsolved;
        }
        let if_strict = |bound| match bound {
            Bound::Included(_) => Bound::Unbounded,
            bound => bound,
        };
        Unsolved { lower: if_strict(unsolved.lower), upper: if_strict(unsolved.upper), ..unsolved }
    }

    /// The same if cuts in the components with no green had brought the mountain to `number`.
    pub(super) fn values_with_mountain(
        &self,
        mut number: Dyadic,
        search: &mut Search,
    ) -> Result<Vec<Mixed>, Exhausted> {
        let mut values = Vec::from_iter(self.jungle(search)?.solved.iter().map(Solved::value));
        // A component's own part of the mountain is its stop.
        for value in &values {
            search.arena.budget().spend(number.steps())?;
            number = &number - search.arena.try_stop(value.game, Side::Left)?;
        }
        values.push(search.arena.number(number).into());
        Ok(values)
    }
}

impl<V: Integer> NearNumber for Landscape<V> {
    fn number(&self, context: &mut Context) -> Result<Dyadic, Error> {
        Ok(with_search(context, |search| self.number(search))?)
    }

    fn compare(&self, other: &Dyadic, context: &mut Context) -> Result<Ordering, Error> {
        let order =
            with_search(context, |search| self.mountain.borrow_mut().compare(other, search));
        order.map_err(|unsolved| self.of_picture(unsolved).into())
    }

    fn values(&self, context: &mut Context) -> Result<Vec<Mixed>, Error> {
        Ok(with_search(context, |search| self.values(search))?)
    }
}
