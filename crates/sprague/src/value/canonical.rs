//! From a game's options to its canonical form, which is the one simplest form of its value (Siegel,
//! *Combinatorial Game Theory*, chapter II). The options are canonical already, so only the top level
//! needs work:
//!
//! 1. Drop each *dominated* option, which is one whose owner likes another at least as well.
//! 2. If a number fits between the options, the game is the simplest such number.
//! 3. Bypass each *reversible* option, which is one where the opponent has a reply that is at least as
//!    good for the opponent as the game itself. The owner's options from that reply take its place,
//!    and may be reversible or dominated in turn. The value never changes, so every test can be made
//!    against one draft of the game.
//! 4. If the result is a number with ups and a nimber, store it as a [`Nus`], so that no value has two
//!    forms. That is also tried before step 3, which it spares.

use std::sync::Arc;

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::store::{listed_bytes, Form, Id, Node, Nus, Options, Store};

/// What a form's two lists of options take besides their items.
const FORM_BYTES: usize = 80;

const STEPS_PER_COMPARISON: usize = 8;

/// A [`Nus`] without its number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct UpStar {
    ups: i64,
    star: u128,
}

const ZERO: UpStar = UpStar { ups: 0, star: 0 };
const STAR: UpStar = UpStar { ups: 0, star: 1 };

impl Store {
    pub(crate) fn game(&mut self, left: &[Id], right: &[Id]) -> Result<Id, Exhausted> {
        let given = Options {
            left: self.undominated(Side::Left, left)?,
            right: self.undominated(Side::Right, right)?,
        };
        self.simplified(given)
    }

    /// The steps after the first, for options that are sorted and undominated.
    pub(super) fn simplified(&mut self, given: Options) -> Result<Id, Exhausted> {
        if let Some(&known) = self.forms.get(&given) {
            return Ok(known);
        }
        if let Some(number) = self.number_between(&given)? {
            return Ok(self.number(number));
        }
        if let Some(nus) = self.recognise(&given) {
            return Ok(self.nus(nus));
        }
        // It is not canonical yet, but it can be compared.
        let draft = self.push_form(given.clone())?;
        let options = BySide::try_from_fn(|side| self.bypassed(draft, side))?;
        let value = match self.recognise(&options) {
            Some(nus) => self.nus(nus),
            None if options == given => draft,
            None => self.intern(options)?,
        };
        self.forms.insert(given, value);
        Ok(value)
    }

    /// Takes options that are known to be canonical, and of no number, up or nimber.
    pub(super) fn intern(&mut self, mut options: Options) -> Result<Id, Exhausted> {
        for side in Side::BOTH {
            if !options[side].is_sorted() {
                Arc::make_mut(&mut options[side]).sort_unstable();
            }
        }
        if let Some(&known) = self.forms.get(&options) {
            return Ok(known);
        }
        let value = self.push_form(options.clone())?;
        self.forms.insert(options, value);
        Ok(value)
    }

    /// The best stop that `side` can get by moving to one of `options`.
    fn best_stop(&self, side: Side, options: &[Id]) -> Option<Dyadic> {
        let stops = options.iter().map(|&option| self.stop(option, !side));
        match side {
            Side::Left => stops.max().cloned(),
            Side::Right => stops.min().cloned(),
        }
    }

    fn push_form(&mut self, options: Options) -> Result<Id, Exhausted> {
        self.owned += FORM_BYTES + listed_bytes(&options);
        self.check_memory()?;
        let mut is_all_small = true;
        let mut remote = 0;
        for &option in options.left.iter().chain(options.right.iter()) {
            let node = self.node(option);
            is_all_small &= node.is_all_small;
            remote = remote.max(node.remote);
        }
        let stops =
            BySide::from_fn(|side| self.best_stop(side, &options[side]).unwrap_or_default());
        Ok(self.push(Node {
            form: Form::Options(options),
            stops,
            is_number: false,
            is_all_small,
            remote,
            unshifted: None,
        }))
    }

    pub(super) fn undominated(
        &mut self,
        side: Side,
        options: &[Id],
    ) -> Result<Arc<[Id]>, Exhausted> {
        let mut kept: Vec<Id> = Vec::new();
        for &option in options {
            self.budget.spend(STEPS_PER_COMPARISON * (1 + kept.len()))?;
            if self.any_as_good(side, &kept, option)? {
                continue;
            }
            for at in (0..kept.len()).rev() {
                if self.is_as_good(side, option, kept[at])? {
                    kept.swap_remove(at);
                }
            }
            kept.push(option);
        }
        kept.sort_unstable();
        Ok(kept.into())
    }

    /// The undominated options in two lists, each of which has none dominated within itself.
    pub(super) fn undominated_of_both(
        &mut self,
        side: Side,
        first: &[Id],
        second: &[Id],
    ) -> Result<Arc<[Id]>, Exhausted> {
        let mut kept = Vec::with_capacity(first.len() + second.len());
        for &option in first {
            self.budget.spend(STEPS_PER_COMPARISON * (1 + second.len()))?;
            if !self.any_as_good(side, second, option)? {
                kept.push(option);
            }
        }
        let from_first = kept.len();
        for &option in second {
            self.budget.spend(STEPS_PER_COMPARISON * (1 + from_first))?;
            if !self.any_as_good(side, &kept[..from_first], option)? {
                kept.push(option);
            }
        }
        kept.sort_unstable();
        Ok(kept.into())
    }

    /// The simplest number that no option is as good as for its owner, if there is one. By the
    /// simplicity theorem, the game is that number.
    fn number_between(&mut self, options: &Options) -> Result<Option<Dyadic>, Exhausted> {
        let low = self.best_stop(Side::Left, &options.left);
        let high = self.best_stop(Side::Right, &options.right);
        let mut simplest = match (&low, &high) {
            (Some(low), Some(high)) if low > high => return Ok(None),
            (Some(low), Some(high)) if low == high => None,
            _ => Some(Dyadic::simplest(low.as_ref(), high.as_ref())),
        };
        // The ends themselves fit if the options are only confused with them.
        for end in [low, high].into_iter().flatten() {
            let is_simpler = simplest.as_ref().is_none_or(|other| end.is_simpler_than(other));
            if is_simpler && self.fits_between(&end, options)? {
                simplest = Some(end);
            }
        }
        Ok(simplest)
    }

    fn fits_between(&mut self, number: &Dyadic, options: &Options) -> Result<bool, Exhausted> {
        let number = self.number(number.clone());
        Ok(!self.any_as_good(Side::Left, &options.left, number)?
            && !self.any_as_good(Side::Right, &options.right, number)?)
    }

    /// The options of `side`, with each reversible one bypassed.
    fn bypassed(&mut self, game: Id, side: Side) -> Result<Arc<[Id]>, Exhausted> {
        let given = self.options(game, side)?;
        let mut pending = given.to_vec();
        let mut kept = Vec::new();
        let mut reversed = Vec::new();
        while let Some(option) = pending.pop() {
            self.budget.spend(kept.len() + reversed.len())?;
            if kept.contains(&option) || reversed.contains(&option) {
                continue;
            }
            match self.option_as_good(option, !side, game)? {
                Some(reply) => {
                    reversed.push(option);
                    pending.extend(&*self.options(reply, side)?);
                }
                None => kept.push(option),
            }
        }
        if reversed.is_empty() {
            Ok(given)
        } else {
            self.undominated(side, &kept)
        }
    }

    /// The number, ups and nimber that canonical options amount to, if they do.
    fn recognise(&self, options: &Options) -> Option<Nus> {
        let number = &self.as_nus(*options.left.first()?)?.number;
        let left = self.up_stars(&options.left, number)?;
        let right = self.up_stars(&options.right, number)?;
        let is_nimber = left == right
            && (0..).zip(&left).all(|(star, &option)| option == UpStar { ups: 0, star });
        let UpStar { ups, star } = match (&left[..], &right[..]) {
            _ if is_nimber => UpStar { ups: 0, star: left.len() as u128 },
            ([ZERO, STAR], [ZERO]) => UpStar { ups: 1, star: 1 },
            ([ZERO], [ZERO, STAR]) => UpStar { ups: -1, star: 1 },
            ([ZERO], [only]) if only.ups >= 0 => UpStar { ups: only.ups + 1, star: only.star ^ 1 },
            ([only], [ZERO]) if only.ups <= 0 => UpStar { ups: only.ups - 1, star: only.star ^ 1 },
            _ => return None,
        };
        Some(Nus { number: number.clone(), ups, star })
    }

    /// What each of `options` adds to `number`, in order, if all add only ups and a nimber.
    fn up_stars(&self, options: &[Id], number: &Dyadic) -> Option<Vec<UpStar>> {
        let mut added = Vec::new();
        for &option in options {
            let nus = self.as_nus(option)?;
            if nus.number != *number {
                return None;
            }
            added.push(UpStar { ups: nus.ups, star: nus.star });
        }
        added.sort_unstable();
        Some(added)
    }
}
