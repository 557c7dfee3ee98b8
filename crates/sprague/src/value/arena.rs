//! Where canonical forms are interned.

use std::fmt;
use std::sync::Arc;

use crate::budget::{Budget, Exhausted};
use crate::hash::{peak_bytes, Map};
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::order::Comparisons;

/// A canonical form. Two from one arena are equal games just if they are `==`. It means nothing to
/// another arena, which may panic on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Value(pub(super) u32);

impl Value {
    /// Zero, in every arena.
    pub const ZERO: Value = Value(0);
}

/// A number, plus some ups (or downs), plus a nimber.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Nus {
    pub(crate) number: Dyadic,
    pub(crate) ups: i64,
    pub(crate) star: u128,
}

/// Left's options and Right's, each in the order of their numbers in the arena.
pub(super) type Options = [Arc<[Value]>; 2];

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
    pub(super) unshifted: Option<Value>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Operation {
    Add,
    Negate,
    OrdinalSum,
    AtomicWeight,
}

/// Owns canonical forms, and remembers what has been worked out about them.
///
/// An operation costs up to the product of its operands' numbers of followers, times a comparison
/// for each pair of options; on numbers, ups and nimbers it is O(digits). It fails only when the
/// arena's budget is spent. Recursion moves to the heap as it deepens, and counts as memory. See
/// [the module](crate::value) for an example.
pub struct Arena {
    pub(super) nodes: Vec<Node>,
    /// Numbers are the most asked for, and have the shorter key.
    numbers: Map<Dyadic, Value>,
    simple: Map<Nus, Value>,
    /// Forms that have no dominated option, and their canonical forms.
    pub(super) forms: Map<Options, Value>,
    results: Map<(Operation, Value, Value), Value>,
    pub(super) comparisons: Comparisons,
    pub(crate) budget: Budget,
    /// The bytes behind pointers, here and in searches that use the arena.
    pub(crate) owned: usize,
    /// The bytes of the tables of a search that uses the arena.
    pub(crate) lent: usize,
    depth: usize,
}

/// The options of a nimber up to this are kept.
const LARGEST_LISTED: u128 = 16;

/// A generous guess at the stack that one level of any recursion takes.
const FRAME: usize = 2048;

impl Default for Arena {
    fn default() -> Self {
        Arena::new(Budget::default())
    }
}

impl fmt::Debug for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena").field("forms", &self.nodes.len()).finish_non_exhaustive()
    }
}

impl Arena {
    /// An arena whose work is limited by `budget`. O(1).
    ///
    /// ```
    /// use sprague::{value::Arena, Budget};
    /// let mut arena = Arena::new(Budget::default().memory(1));
    /// assert!(arena.parse("{1|0}").is_err());
    /// *arena.budget() = Budget::default();
    /// assert!(arena.parse("{1|0}").is_ok());
    /// ```
    pub fn new(budget: Budget) -> Self {
        let (nodes, numbers, simple, forms, results, comparisons) = Default::default();
        let mut arena = Arena {
            nodes,
            numbers,
            simple,
            forms,
            results,
            comparisons,
            budget,
            owned: 0,
            lent: 0,
            depth: 0,
        };
        arena.nus(Nus::default());
        arena
    }

    /// The budget, to spend from or to renew; see [`Arena::new`]. O(1).
    pub fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }

    /// A number as a game. O(digits).
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// let (two, star) = (arena.number(2.into()), arena.nimber(3));
    /// assert_eq!((arena.as_number(two), arena.as_number(star)), (Some(&2.into()), None));
    /// assert_eq!((arena.as_nimber(two), arena.as_nimber(star)), (None, Some(3)));
    /// ```
    #[inline]
    pub fn number(&mut self, number: Dyadic) -> Value {
        if let Some(&known) = self.numbers.get(&number) {
            return known;
        }
        let value = self.push_nus(Nus { number: number.clone(), ..Nus::default() });
        self.numbers.insert(number, value);
        value
    }

    /// A Nim heap as a game. O(1); see [`Arena::number`] for an example.
    pub fn nimber(&mut self, star: u128) -> Value {
        self.nus(Nus { star, ..Nus::default() })
    }

    /// The number that `value` is, if any. O(1); see [`Arena::number`] for an example.
    pub fn as_number(&self, value: Value) -> Option<&Dyadic> {
        Some(self.node(value)).filter(|node| node.is_number).map(|node| &node.stops[0])
    }

    /// The Nim heap that `value` is, if any. O(1); see [`Arena::number`] for an example.
    pub fn as_nimber(&self, value: Value) -> Option<u128> {
        self.as_nus(value)
            .filter(|nus| nus.ups == 0 && nus.number == Dyadic::ZERO)
            .map(|nus| nus.star)
    }

    /// The number that play reaches when `side` starts. O(1).
    ///
    /// ```
    /// # use sprague::{value::Arena, Side};
    /// let mut arena = Arena::default();
    /// let game = arena.parse("{3||2|1}").unwrap();
    /// assert_eq!(arena.stop(game, Side::Right), &2.into());
    /// assert_eq!(arena.options(game, Side::Left).unwrap(), [arena.number(3.into())]);
    /// ```
    pub fn stop(&self, value: Value, side: Side) -> &Dyadic {
        &self.node(value).stops[side as usize]
    }

    /// The options of `side` in the canonical form. O(options); see [`Arena::stop`] for an example.
    pub fn options(&mut self, value: Value, side: Side) -> Result<Vec<Value>, Exhausted> {
        self.some_options(value, side, u64::MAX).map(|options| options.to_vec())
    }

    /// The option of `side` at `index`, if it has so many.
    #[inline]
    pub(crate) fn option(
        &mut self,
        value: Value,
        side: Side,
        index: usize,
    ) -> Result<Option<Value>, Exhausted> {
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
        value: Value,
        side: Side,
        remote: u64,
    ) -> Result<Arc<[Value]>, Exhausted> {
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
    ) -> Result<Arc<[Value]>, Exhausted> {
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
        let count = u32::try_from(stars).map_err(|_| Exhausted::Memory)? as usize;
        self.budget.spend(16 * count)?;
        self.budget.hold(count.saturating_mul(4 * size_of::<Node>()))?;
        Ok((0..stars).map(|star| self.nus(Nus { number: number.clone(), ups: 0, star })).collect())
    }

    #[inline]
    pub(super) fn node(&self, value: Value) -> &Node {
        &self.nodes[value.0 as usize]
    }

    #[inline]
    pub(crate) fn as_nus(&self, value: Value) -> Option<&Nus> {
        match &self.node(value).form {
            Form::Nus(nus, _) => Some(nus),
            Form::Options(_) => None,
        }
    }

    pub(crate) fn nus(&mut self, nus: Nus) -> Value {
        if nus.ups == 0 && nus.star == 0 {
            return self.number(nus.number);
        } else if let Some(&known) = self.simple.get(&nus) {
            return known;
        }
        let value = self.push_nus(nus.clone());
        self.simple.insert(nus, value);
        value
    }

    fn push_nus(&mut self, nus: Nus) -> Value {
        self.owned += size_of::<Nus>() + 16 + nus.number.bytes();
        self.push(Node {
            stops: [nus.number.clone(), nus.number.clone()],
            is_number: nus.ups == 0 && nus.star == 0,
            is_all_small: nus.number == Dyadic::ZERO,
            remote: u64::try_from(nus.star).map_or(u64::MAX, |star| star.saturating_add(2)),
            unshifted: (nus.ups == 0 && nus.star == 0).then_some(Value::ZERO),
            form: Form::Nus(Box::new(nus), None),
        })
    }

    pub(super) fn push(&mut self, node: Node) -> Value {
        self.nodes.push(node);
        Value(self.nodes.len() as u32 - 1)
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
        // A comparison's key has 31 bits for a value.
        if self.nodes.len() >= 1 << 30 {
            Err(Exhausted::Memory)
        } else {
            self.budget.hold(self.bytes())
        }
    }

    /// Runs one level of a recursion in `whole`, which holds the arena.
    #[inline]
    pub(crate) fn deeper<W: HoldsArena, T>(
        whole: &mut W,
        work: impl FnOnce(&mut W) -> Result<T, Exhausted>,
    ) -> Result<T, Exhausted> {
        let arena = whole.held();
        arena.budget.spend(32)?;
        if arena.depth % 64 == 63 {
            arena.check_memory()?;
        }
        arena.depth += 1;
        let result = stacker::maybe_grow(128 << 10, 4 << 20, || work(whole));
        whole.held().depth -= 1;
        result
    }

    pub(super) fn remembered(
        &mut self,
        key: (Operation, Value, Value),
        work: impl FnOnce(&mut Self) -> Result<Value, Exhausted>,
    ) -> Result<Value, Exhausted> {
        if let Some(&known) = self.results.get(&key) {
            return Ok(known);
        }
        let result = Arena::deeper(self, work)?;
        self.check_memory()?;
        self.results.insert(key, result);
        Ok(result)
    }
}

/// A search whose recursion the arena accounts for.
pub(crate) trait HoldsArena {
    fn held(&mut self) -> &mut Arena;
}

impl HoldsArena for Arena {
    fn held(&mut self) -> &mut Arena {
        self
    }
}
