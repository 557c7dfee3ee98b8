//! Games in the forms in which they were written, for the bases of ordinal sums.
//!
//! `G:H` is `{G's Left options, G:(H's Left options) | the same for Right}`. Equal games G can give
//! unequal sums: `0:1` is 1, but `{-1|1}:1` is 1/2. Only the values of G's own options matter, so that
//! is all that a form has to give.

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::outcome::Side;
use crate::value::arena::{Arena, Value};
use crate::value::dyadic::STEPS_PER_OPERATION;
use crate::value::followers::{Recursion, LARGEST_NIMBER, LONGEST_CHAIN};
use crate::value::mixed::Mixed;
use crate::value::stack;
use crate::value::store::{Id, Store};

/// One term of a sum.
#[derive(Default)]
pub(super) struct Summand {
    pub(super) value: Mixed,
    /// None for a name, such as `^*`, or a function's result. Those stand for canonical forms.
    form: Option<Box<Form>>,
    /// Whether it is the negative of `form`.
    is_negated: bool,
    /// Whether it is the end of a word that starts in the summand before, as in `^[2]*`.
    pub(super) ends_word: bool,
}

enum Form {
    Braces(BySide<Vec<Value>>),
    /// An ordinal sum of sums, from the ground up.
    Layers(Vec<Vec<Summand>>),
}

impl From<Mixed> for Summand {
    fn from(value: Mixed) -> Self {
        Summand { value, ..Summand::default() }
    }
}

impl Summand {
    pub(super) fn braces(
        options: BySide<Vec<Value>>,
        arena: &mut Arena,
    ) -> Result<Self, Exhausted> {
        let value = arena.game(&options.left, &options.right)?;
        Ok(Summand::with_form(value, Form::Braces(options)))
    }

    /// The ordinal sum of `layers`. It is associative, so it is worked out from the top down.
    pub(super) fn ordinal_sum(
        layers: Vec<Vec<Summand>>,
        arena: &mut Arena,
    ) -> Result<Self, Exhausted> {
        let mut sum = Id::ZERO;
        for layer in layers.iter().rev() {
            sum = if sum == Id::ZERO {
                one_form(total(layer, arena)?, arena)?
            } else {
                Base::new(layer, arena)?.under(sum, &mut arena.store)?
            };
        }
        Ok(Summand::with_form(arena.value(sum), Form::Layers(layers)))
    }

    fn with_form(value: Value, form: Form) -> Self {
        Summand { value: value.into(), form: Some(Box::new(form)), ..Summand::default() }
    }

    pub(super) fn negate(&mut self, arena: &mut Arena) -> Result<(), Exhausted> {
        self.value.game = arena.negate(self.value.game)?;
        self.is_negated = !self.is_negated;
        Ok(())
    }
}

pub(super) fn total(summands: &[Summand], arena: &mut Arena) -> Result<Mixed, Exhausted> {
    let mut values = summands.iter().map(|summand| summand.value);
    let first = values.next().unwrap_or_default();
    values.try_fold(first, |sum, value| sum.add(value, arena))
}

/// As [`Mixed::expand`], but it refuses at once a nimber that is far too large for that.
pub(super) fn one_form(value: Mixed, arena: &mut Arena) -> Result<Id, Exhausted> {
    if value.star > LARGEST_NIMBER && arena.as_nus(value.game).is_none() {
        return Err(Exhausted::TooManyFollowers);
    }
    let whole = value.expand(arena)?;
    arena.id(whole)
}

/// The base of an ordinal sum.
enum Base {
    Canonical(Id),
    Options(BySide<Vec<Id>>),
}

impl Base {
    fn new(sum: &[Summand], arena: &mut Arena) -> Result<Self, Exhausted> {
        let terms = Vec::from_iter(sum.chunk_by(|_, next| next.ends_word));
        if let [only] = terms[..] {
            return Base::of_term(only, arena);
        }
        // A move in a sum is a move in one term, beside all the others.
        let whole = total(sum, arena)?;
        let mut options = BySide::<Vec<Id>>::default();
        for term in terms {
            let others = whole.subtract(total(term, arena)?, arena)?;
            let others = one_form(others, arena)?;
            let own = Base::of_term(term, arena)?.options(&mut arena.store)?;
            for side in Side::BOTH {
                for &option in &own[side] {
                    options[side].push(arena.store.add_within_limits(option, others)?);
                }
            }
        }
        Ok(Base::Options(options))
    }

    fn of_term(term: &[Summand], arena: &mut Arena) -> Result<Self, Exhausted> {
        arena.budget().spend(STEPS_PER_OPERATION)?;
        let [Summand { form: Some(form), is_negated, .. }] = term else {
            return Ok(Base::Canonical(one_form(total(term, arena)?, arena)?));
        };
        let mut options = match &**form {
            Form::Braces(options) => BySide::try_from_fn(|side| {
                options[side].iter().map(|&option| arena.id(option)).collect()
            })?,
            Form::Layers(layers) => stack::for_text(|| options_of_layers(layers, arena))?,
        };
        if *is_negated {
            std::mem::swap(&mut options.left, &mut options.right);
            for option in options.left.iter_mut().chain(&mut options.right) {
                *option = arena.store.negate(*option)?;
            }
        }
        Base::of_options(options, &mut arena.store)
    }

    /// A canonical form has quicker methods, and dominated options do not keep a base from them.
    fn of_options(options: BySide<Vec<Id>>, store: &mut Store) -> Result<Self, Exhausted> {
        let value = store.game(&options.left, &options.right)?;
        for side in Side::BOTH {
            let mut canonical = store.options(value, side)?.to_vec();
            canonical.sort_unstable();
            if canonical != *store.undominated(side, &options[side])? {
                return Ok(Base::Options(options));
            }
        }
        Ok(Base::Canonical(value))
    }

    fn options(&self, store: &mut Store) -> Result<BySide<Vec<Id>>, Exhausted> {
        match *self {
            Base::Canonical(value) => {
                if store.as_nus(value).is_some_and(|nus| nus.star > LARGEST_NIMBER) {
                    return Err(Exhausted::TooManyFollowers);
                }
                store.map_options(value, |_, _, option| Ok(option))
            }
            Base::Options(ref options) => Ok(options.clone()),
        }
    }

    fn under(&self, top: Id, store: &mut Store) -> Result<Id, Exhausted> {
        match self {
            Base::Canonical(base) => store.ordinal_sum(*base, top),
            Base::Options(options) => store.image(top, &mut OnOptions(options)),
        }
    }
}

/// A move in a layer removes all above it, and leaves those below.
fn options_of_layers(
    layers: &[Vec<Summand>],
    arena: &mut Arena,
) -> Result<BySide<Vec<Id>>, Exhausted> {
    let mut options = BySide::<Vec<Id>>::default();
    for layer in layers.iter().rev() {
        let base = Base::new(layer, arena)?;
        let store = &mut arena.store;
        let own = base.options(store)?;
        for side in Side::BOTH {
            for option in &mut options[side] {
                store.budget.spend(STEPS_PER_OPERATION)?;
                *option = base.under(*option, store)?;
            }
            options[side].extend(&own[side]);
        }
    }
    Ok(options)
}

/// The ordinal sum on a base with these options.
struct OnOptions<'a>(&'a BySide<Vec<Id>>);

impl Recursion for OnOptions<'_> {
    fn base_case(&mut self, top: Id, store: &mut Store) -> Result<Option<Id>, Exhausted> {
        // The recursion runs to the end of play, so it goes through an integer one move at a time.
        if store.as_number(top).is_some_and(|number| number.abs() > i64::from(LONGEST_CHAIN).into())
        {
            return Err(Exhausted::TooManyFollowers);
        }
        Ok(None)
    }

    fn combine(&self, mut images: BySide<Vec<Id>>, store: &mut Store) -> Result<Id, Exhausted> {
        for side in Side::BOTH {
            images[side].extend(&self.0[side]);
        }
        store.game(&images.left, &images.right)
    }
}
