//! Where canonical forms are interned.

use std::sync::Arc;

use crate::budget::{Budget, Exhausted};
use crate::hash::{peak_bytes, Map};
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::order::Comparisons;

/// A canonical form's place in its store. It is a quarter the size of a
/// [`Value`](crate::value::Value) and is never checked, so it must not leave the crate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Id(pub(super) u32);

impl Id {
    pub(crate) const ZERO: Id = Id(0);
}

/// A number, plus some ups (or downs), plus a nimber.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Nus {
    pub(crate) number: Dyadic,
    pub(crate) ups: i64,
    pub(crate) star: u128,
}

/// Left's options and Right's, each in the order of their numbers in the store.
pub(super) type Options = [Arc<[Id]>; 2];

pub(super) enum Form {
    /// With its options, once they have been asked for and if they are few.
    Nus(Box<Nus>, Option<Box<Options>>),
    Options(Options),
}

pub(super) struct Node {
    pub(super) form: Form,
    /// Where play stops if Left starts, and if Right does.
    pub(super) stops: [Dyadic; 2],
    pub(super) is_number: bool,
    pub(super) is_all_small: bool,
    /// All the nimbers from this one up compare with it alike.
    pub(super) remote: u64,
    /// The game less Left's stop, once that is known.
    pub(super) unshifted: Option<Id>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Operation {
    Add,
    Negate,
    OrdinalSum,
    AtomicWeight,
}

/// The inside of an [`Arena`](crate::value::Arena), whose methods describe those of the same name.
pub(crate) struct Store {
    pub(super) nodes: Vec<Node>,
    /// Numbers are the most asked for, and have the shorter key.
    numbers: Map<Dyadic, Id>,
    simple: Map<Nus, Id>,
    /// Forms that have no dominated option, and their canonical forms.
    pub(super) forms: Map<Options, Id>,
    results: Map<(Operation, Id, Id), Id>,
    pub(super) comparisons: Comparisons,
    pub(crate) budget: Budget,
    /// The bytes behind pointers, here and in searches that use the store.
    pub(crate) owned: usize,
    /// The bytes of the tables of a search that uses the store.
    pub(crate) lent: usize,
    depth: usize,
}

/// The options of a nimber up to this are kept.
const LARGEST_LISTED: u128 = 16;

/// A comparison's key has 31 bits for each form.
const MOST_FORMS: usize = 1 << 30;

/// A generous guess at the stack that one level of any recursion takes.
const FRAME: usize = 2048;

impl Store {
    pub(crate) fn new(budget: Budget) -> Self {
        let mut store = Store {
            nodes: Vec::new(),
            numbers: Map::default(),
            simple: Map::default(),
            forms: Map::default(),
            results: Map::default(),
            comparisons: Comparisons::default(),
            budget,
            owned: 0,
            lent: 0,
            depth: 0,
        };
        store.nus(Nus::default());
        store
    }

    #[inline]
    pub(crate) fn number(&mut self, number: Dyadic) -> Id {
        if let Some(&known) = self.numbers.get(&number) {
            return known;
        }
        let value = self.push_nus(Nus { number: number.clone(), ..Nus::default() });
        self.numbers.insert(number, value);
        value
    }

    pub(crate) fn nimber(&mut self, star: u128) -> Id {
        self.nus(Nus { star, ..Nus::default() })
    }

    pub(crate) fn as_number(&self, value: Id) -> Option<&Dyadic> {
        let node = self.node(value);
        node.is_number.then_some(&node.stops[0])
    }

    pub(crate) fn as_nimber(&self, value: Id) -> Option<u128> {
        self.as_nus(value)
            .filter(|nus| nus.ups == 0 && nus.number == Dyadic::ZERO)
            .map(|nus| nus.star)
    }

    pub(crate) fn stop(&self, value: Id, side: Side) -> &Dyadic {
        &self.node(value).stops[side as usize]
    }

    /// The option of `side` at `index`, if it has so many.
    #[inline]
    pub(crate) fn option(
        &mut self,
        value: Id,
        side: Side,
        index: usize,
    ) -> Result<Option<Id>, Exhausted> {
        Ok(match &self.node(value).form {
            Form::Options(options) => options[side as usize].get(index).copied(),
            Form::Nus(_, Some(options)) => options[side as usize].get(index).copied(),
            Form::Nus(..) => self.some_options(value, side, index as u64)?.get(index).copied(),
        })
    }

    /// The options, perhaps leaving out a nimber's past `remote`.
    #[inline]
    pub(crate) fn some_options(
        &mut self,
        value: Id,
        side: Side,
        remote: u64,
    ) -> Result<Arc<[Id]>, Exhausted> {
        let nus = match &self.node(value).form {
            Form::Options(options) => return Ok(options[side as usize].clone()),
            Form::Nus(_, Some(options)) => return Ok(options[side as usize].clone()),
            Form::Nus(nus, None) if nus.star > LARGEST_LISTED => {
                return self.nus_options((**nus).clone(), side, remote)
            }
            Form::Nus(nus, None) => (**nus).clone(),
        };
        let [left, right] = Side::BOTH.map(|side| self.nus_options(nus.clone(), side, u64::MAX));
        let options = [left?, right?];
        self.owned += 128 + 4 * (options[0].len() + options[1].len());
        let wanted = options[side as usize].clone();
        self.nodes[value.0 as usize].form = Form::Nus(Box::new(nus), Some(Box::new(options)));
        Ok(wanted)
    }

    fn nus_options(
        &mut self,
        Nus { number, ups, star }: Nus,
        side: Side,
        remote: u64,
    ) -> Result<Arc<[Id]>, Exhausted> {
        let own_ups = if side == Side::Left { ups } else { -ups };
        let stars = match (own_ups, star) {
            (0, 0) => {
                return Ok(number
                    .option(side)
                    .map(|option| self.number(option))
                    .into_iter()
                    .collect())
            }
            (0, _) => star.min(u128::from(remote) + 1),
            (1, 1) => 2,
            (1.., _) => 1,
            _ => {
                return Ok(
                    [self.nus(Nus { number, ups: ups - ups.signum(), star: star ^ 1 })].into()
                )
            }
        };
        if stars >= MOST_FORMS as u128 {
            return Err(Exhausted::TooManyForms);
        }
        let count = stars as usize;
        self.budget.spend(16 * count)?;
        self.budget.hold(count.saturating_mul(4 * size_of::<Node>()))?;
        Ok((0..stars).map(|star| self.nus(Nus { number: number.clone(), ups: 0, star })).collect())
    }

    #[inline]
    pub(super) fn node(&self, value: Id) -> &Node {
        &self.nodes[value.0 as usize]
    }

    #[inline]
    pub(crate) fn as_nus(&self, value: Id) -> Option<&Nus> {
        match &self.node(value).form {
            Form::Nus(nus, _) => Some(nus),
            Form::Options(_) => None,
        }
    }

    pub(crate) fn nus(&mut self, nus: Nus) -> Id {
        if nus.ups == 0 && nus.star == 0 {
            return self.number(nus.number);
        } else if let Some(&known) = self.simple.get(&nus) {
            return known;
        }
        let value = self.push_nus(nus.clone());
        self.simple.insert(nus, value);
        value
    }

    fn push_nus(&mut self, nus: Nus) -> Id {
        self.owned += size_of::<Nus>() + 16 + nus.number.bytes();
        self.push(Node {
            stops: [nus.number.clone(), nus.number.clone()],
            is_number: nus.ups == 0 && nus.star == 0,
            is_all_small: nus.number == Dyadic::ZERO,
            remote: u64::try_from(nus.star).map_or(u64::MAX, |star| star.saturating_add(2)),
            unshifted: (nus.ups == 0 && nus.star == 0).then_some(Id::ZERO),
            form: Form::Nus(Box::new(nus), None),
        })
    }

    pub(super) fn push(&mut self, node: Node) -> Id {
        self.nodes.push(node);
        Id(self.nodes.len() as u32 - 1)
    }

    pub(super) fn bytes(&self) -> usize {
        let maps = peak_bytes(&self.numbers)
            + peak_bytes(&self.simple)
            + peak_bytes(&self.forms)
            + peak_bytes(&self.results);
        maps + self.comparisons.bytes()
            + size_of_val(&self.nodes[..])
            + self.owned
            + self.lent
            + self.depth * FRAME
    }

    pub(crate) fn check_memory(&self) -> Result<(), Exhausted> {
        if self.nodes.len() >= MOST_FORMS {
            Err(Exhausted::TooManyForms)
        } else {
            self.budget.hold(self.bytes())
        }
    }

    /// Runs one level of a recursion in `whole`, which holds the store.
    #[inline]
    pub(crate) fn deeper<W: HoldsStore, T>(
        whole: &mut W,
        work: impl FnOnce(&mut W) -> Result<T, Exhausted>,
    ) -> Result<T, Exhausted> {
        let store = whole.held();
        store.budget.spend(32)?;
        if store.depth % 64 == 63 {
            store.check_memory()?;
        }
        store.depth += 1;
        let result = stacker::maybe_grow(128 << 10, 4 << 20, || work(whole));
        whole.held().depth -= 1;
        result
    }

    pub(super) fn remembered(
        &mut self,
        key: (Operation, Id, Id),
        work: impl FnOnce(&mut Self) -> Result<Id, Exhausted>,
    ) -> Result<Id, Exhausted> {
        if let Some(&known) = self.results.get(&key) {
            return Ok(known);
        }
        let result = Store::deeper(self, work)?;
        self.check_memory()?;
        self.results.insert(key, result);
        Ok(result)
    }
}

/// A search whose recursion the store accounts for.
pub(crate) trait HoldsStore {
    fn held(&mut self) -> &mut Store;
}

impl HoldsStore for Store {
    fn held(&mut self) -> &mut Store {
        self
    }
}
