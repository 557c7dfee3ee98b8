//! A whole picture as a mountain and a jungle, each worked out only as far as a question needs.
//!
//! The *mountain* is the red and blue edges that red and blue edges join to the ground, and the
//! *jungle* is all the rest. The picture is the sum of the mountain, which is a number, and of the
//! jungle with the whole mountain taken for ground, which is all-small (`search/jungle` says why). So
//! the jungle, whose values can be huge, matters only where the numbers leave a tie.

use std::cell::{OnceCell, RefCell, RefMut};
use std::cmp::Ordering;
use std::ops::Bound;

use crate::budget::Exhausted;
use crate::game::{Context, Error, NearNumber};
use crate::hackenbush::coloured::layout::Layout;
use crate::hackenbush::coloured::memo::with_search;
use crate::hackenbush::coloured::mountain::Mountain;
use crate::hackenbush::coloured::picture::Picture;
use crate::hackenbush::coloured::pieces::Pieces;
use crate::hackenbush::coloured::search::{Search, Solved};
use crate::hackenbush::coloured::unsolved::Unsolved;
use crate::integer::Integer;
use crate::value::{Dyadic, Mixed};

/// It must always be used with the same [`Search`].
pub(super) struct Landscape<V> {
    pub(super) picture: Picture<V>,
    pub(super) mountain: RefCell<Mountain>,
    pub(super) has_jungle: bool,
    layout: Layout,
    pieces: OnceCell<Pieces>,
    /// One for each piece so far.
    solved: RefCell<Vec<Solved>>,
}

impl<V: Integer> Landscape<V> {
    pub(super) fn new(picture: &Picture<V>) -> Self {
        let layout = Layout::new(picture);
        Landscape {
            picture: picture.clone(),
            mountain: RefCell::new(Mountain::new(&layout)),
            has_jungle: layout.has_green(),
            layout,
            pieces: OnceCell::new(),
            solved: RefCell::default(),
        }
    }

    pub(super) fn pieces(&self) -> &Pieces {
        self.pieces.get_or_init(|| Pieces::new(self.layout.clone()))
    }

    /// Each piece of the jungle, with its value worked out.
    pub(super) fn solved(&self, search: &mut Search) -> Result<RefMut<'_, Vec<Solved>>, Exhausted> {
        let mut solved = self.solved.borrow_mut();
        if self.has_jungle {
            for piece in &self.pieces().list[solved.len()..] {
                solved.push(Solved::new(piece, search)?);
            }
        }
        Ok(solved)
    }

    /// Values whose sum is the picture's.
    pub(super) fn values(&self, search: &mut Search) -> Result<Vec<Mixed>, Unsolved> {
        let number = self.number(search)?;
        let mut values = Vec::from_iter(self.solved(search)?.iter().map(Solved::value));
        values.push(search.arena.number(number).into());
        Ok(values)
    }

    pub(super) fn number(&self, search: &mut Search) -> Result<Dyadic, Unsolved> {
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
