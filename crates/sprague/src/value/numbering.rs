//! A total order of forms that does not depend on how a store came by them, so that an option's
//! number names it in every arena. Stored positions rely on it, so it must never change.
//!
//! Numbers with ups and a nimber come first, by those three. Other forms go by their lists of options
//! in this order, Left's and then Right's, as words go by their letters.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hash::{peak_bytes, Map};
use crate::outcome::Side;
use crate::value::store::{Id, Store};

/// What a form's two sorted lists take besides their items.
const LISTS_BYTES: usize = 64;

/// The options of some forms, in order.
#[derive(Default)]
struct Sorted {
    lists: Map<Id, BySide<Rc<[Id]>>>,
    bytes: usize,
}

impl Store {
    pub(super) fn ordered_options(&mut self, value: Id, side: Side) -> Result<Vec<Id>, Exhausted> {
        self.sort_options(value, side, &mut Sorted::default())
    }

    fn sort_options(
        &mut self,
        value: Id,
        side: Side,
        sorted: &mut Sorted,
    ) -> Result<Vec<Id>, Exhausted> {
        let mut options = self.options(value, side)?.to_vec();
        for &option in &options {
            self.sort_followers(option, sorted)?;
        }
        let mut steps = 0;
        options.sort_by(|&a, &b| self.order_of(a, b, sorted, &mut steps));
        self.budget.spend(steps)?;
        Ok(options)
    }

    fn sort_followers(&mut self, value: Id, sorted: &mut Sorted) -> Result<(), Exhausted> {
        if self.as_nus(value).is_some() || sorted.lists.contains_key(&value) {
            return Ok(());
        }
        let lists = Store::deeper(self, |store| {
            BySide::try_from_fn(|side| {
                store.sort_options(value, side, sorted).map(Rc::<[Id]>::from)
            })
        })?;
        sorted.bytes += LISTS_BYTES + size_of_val(&*lists.left) + size_of_val(&*lists.right);
        sorted.lists.insert(value, lists);
        self.budget.hold(self.bytes() + sorted.bytes + peak_bytes(&sorted.lists))
    }

    /// Two forms differ first at one pair of options, so this follows a single path down.
    fn order_of(&self, mut a: Id, mut b: Id, sorted: &Sorted, steps: &mut usize) -> Ordering {
        'down: loop {
            match (self.as_nus(a), self.as_nus(b)) {
                (Some(a), Some(b)) => {
                    return (&a.number, a.ups, a.star).cmp(&(&b.number, b.ups, b.star));
                }
                (Some(_), None) => return Ordering::Less,
                (None, Some(_)) => return Ordering::Greater,
                (None, None) => {}
            }
            let lists = [&sorted.lists[&a], &sorted.lists[&b]];
            for side in Side::BOTH {
                let [of_a, of_b] = lists.map(|lists| &lists[side]);
                *steps += 16 + of_a.len();
                if let Some((&x, &y)) = of_a.iter().zip(of_b.iter()).find(|(x, y)| x != y) {
                    a = x;
                    b = y;
                    continue 'down;
                }
                if of_a.len() != of_b.len() {
                    return of_a.len().cmp(&of_b.len());
                }
            }
            return Ordering::Equal;
        }
    }
}
