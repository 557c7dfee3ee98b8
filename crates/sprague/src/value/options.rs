//! The options of a stored form. Those of a [`Nus`] are made only when they are asked for.

use std::sync::Arc;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::store::{listed_bytes, Form, Id, Node, Nus, Store, MOST_FORMS};

/// The options of a nimber up to this are kept.
const LARGEST_LISTED: u128 = 16;

/// A [`Node::remote`] that leaves out no option.
const ALL: u64 = u64::MAX;

/// The box and the two lists in which a `Nus` keeps its options.
const KEPT_OPTIONS_BYTES: usize = 128;

/// The cost of storing one nimber, with its share of the tables.
const STEPS_PER_NIMBER: usize = 16;
const BYTES_PER_NIMBER: usize = 4 * size_of::<Node>();

impl Store {
    /// The option of `side` at `index`, if it has so many.
    #[inline]
    pub(crate) fn option(
        &mut self,
        value: Id,
        side: Side,
        index: usize,
    ) -> Result<Option<Id>, Exhausted> {
        Ok(match &self.node(value).form {
            Form::Options(options) => options[side].get(index).copied(),
            Form::Nus(_, Some(options)) => options[side].get(index).copied(),
            Form::Nus(_, None) => self.some_options(value, side, index as u64)?.get(index).copied(),
        })
    }

    #[inline]
    pub(crate) fn options(&mut self, value: Id, side: Side) -> Result<Arc<[Id]>, Exhausted> {
        self.some_options(value, side, ALL)
    }

    /// The options of `side`. Of a large nimber's, it leaves out those past `remote`.
    #[inline]
    pub(crate) fn some_options(
        &mut self,
        value: Id,
        side: Side,
        remote: u64,
    ) -> Result<Arc<[Id]>, Exhausted> {
        let nus = match &self.node(value).form {
            Form::Options(options) => return Ok(options[side].clone()),
            Form::Nus(_, Some(options)) => return Ok(options[side].clone()),
            Form::Nus(nus, None) => Nus::clone(nus),
        };
        if nus.star > LARGEST_LISTED {
            return self.nus_options(&nus, side, remote);
        }
        let options = BySide::try_from_fn(|side| self.nus_options(&nus, side, ALL))?;
        self.owned += KEPT_OPTIONS_BYTES + listed_bytes(&options);
        let wanted = options[side].clone();
        self.node_mut(value).form = Form::Nus(Box::new(nus), Some(Box::new(options)));
        Ok(wanted)
    }

    fn nus_options(&mut self, nus: &Nus, side: Side, remote: u64) -> Result<Arc<[Id]>, Exhausted> {
        let Nus { ref number, ups, star } = *nus;
        let own_ups = if side == Side::Left { ups } else { -ups };
        match (own_ups, star) {
            (0, 0) => match number.option(side) {
                Some(option) => Ok([self.number(option)].into()),
                None => Ok([].into()),
            },
            (0, _) => self.first_nimbers(number, star.min(u128::from(remote) + 1)),
            // `^*` is `{0,*|0}`. From any other count of ups, their owner moves only to 0.
            (1, 1) => self.first_nimbers(number, 2),
            (1.., _) => self.first_nimbers(number, 1),
            // The opponent takes off one up, and adds a star.
            (..0, _) => {
                let option =
                    Nus { number: number.clone(), ups: ups - ups.signum(), star: star ^ 1 };
                Ok([self.nus(option)].into())
            }
        }
    }

    /// `number` plus each nimber below `count`.
    fn first_nimbers(&mut self, number: &Dyadic, count: u128) -> Result<Arc<[Id]>, Exhausted> {
        if count >= MOST_FORMS as u128 {
            return Err(Exhausted::TooManyForms);
        }
        self.budget.spend(STEPS_PER_NIMBER * count as usize)?;
        self.budget.hold(BYTES_PER_NIMBER.saturating_mul(count as usize))?;
        Ok((0..count).map(|star| self.nus(Nus { number: number.clone(), ups: 0, star })).collect())
    }
}
