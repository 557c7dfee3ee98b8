//! From a game's options to its canonical form.

use std::sync::Arc;

use crate::budget::Exhausted;
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::store::{Form, Id, Node, Nus, Options, Store};

impl Store {
    pub(crate) fn game(&mut self, left: &[Id], right: &[Id]) -> Result<Id, Exhausted> {
        let given = [self.undominated(Side::Left, left)?, self.undominated(Side::Right, right)?];
        if let Some(&known) = self.forms.get(&given) {
            return Ok(known);
        } else if let Some(number) = self.number_between(&given)? {
            return Ok(self.number(number));
        } else if let Some(nus) = self.recognise(&given) {
            return Ok(self.nus(nus));
        }
        // It is not canonical yet, but it can be compared.
        let draft = self.push_form(given.clone())?;
        let options = [self.bypassed(draft, Side::Left)?, self.bypassed(draft, Side::Right)?];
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
        for options in
            options.iter_mut().filter(|options| !options.is_sorted_by_key(|option| option.0))
        {
            Arc::make_mut(options).sort_unstable_by_key(|option| option.0);
        }
        if let Some(&known) = self.forms.get(&options) {
            return Ok(known);
        }
        let value = self.push_form(options.clone())?;
        self.forms.insert(options, value);
        Ok(value)
    }

    /// The best stop that `side` can get by moving to one of `options`.
    fn best_stop(&self, side: Side, options: &[Id]) -> Option<&Dyadic> {
        let stops = options.iter().map(|&option| self.stop(option, !side));
        if side == Side::Left {
            stops.max()
        } else {
            stops.min()
        }
    }

    fn push_form(&mut self, options: Options) -> Result<Id, Exhausted> {
        self.owned += 80 + 4 * (options[0].len() + options[1].len());
        self.check_memory()?;
        let nodes =
            || options.iter().flat_map(|options| options.iter()).map(|&option| self.node(option));
        let (is_all_small, remote) =
            (nodes().all(|node| node.is_all_small), nodes().map(|node| node.remote).max());
        let stops = Side::BOTH
            .map(|side| self.best_stop(side, &options[side as usize]).cloned().unwrap_or_default());
        let remote = remote.unwrap_or(0);
        Ok(self.push(Node {
            form: Form::Options(options),
            stops,
            is_number: false,
            is_all_small,
            remote,
            unshifted: None,
        }))
    }

    fn undominated(&mut self, side: Side, options: &[Id]) -> Result<Arc<[Id]>, Exhausted> {
        let mut kept: Vec<Id> = Vec::new();
        'options: for &option in options {
            self.budget.spend(8 + 8 * kept.len())?;
            for &other in &kept {
                if self.is_as_good(side, other, option)? {
                    continue 'options;
                }
            }
            for at in (0..kept.len()).rev() {
                if self.is_as_good(side, option, kept[at])? {
                    kept.swap_remove(at);
                }
            }
            kept.push(option);
        }
        kept.sort_unstable_by_key(|option| option.0);
        Ok(kept.into())
    }

    /// The simplest number that no option is as good as for its owner, if there is one.
    fn number_between(&mut self, options: &Options) -> Result<Option<Dyadic>, Exhausted> {
        let [low, high] =
            Side::BOTH.map(|side| self.best_stop(side, &options[side as usize]).cloned());
        let gap = low.as_ref().zip(high.as_ref()).map(|(low, high)| low.cmp(high));
        if gap.is_some_and(|gap| gap.is_gt()) {
            return Ok(None);
        }
        let mut best = gap
            .is_none_or(|gap| gap.is_lt())
            .then(|| Dyadic::simplest(low.as_ref(), high.as_ref()));
        // The ends themselves fit if the options are only confused with them.
        let age = |number: &Dyadic| (number.exponent(), number.clone().max(-number));
        for end in [low, high].into_iter().flatten() {
            if best.as_ref().is_none_or(|best| age(&end) < age(best)) {
                let (number, mut fits) = (self.number(end.clone()), true);
                for side in Side::BOTH {
                    for &option in &*options[side as usize] {
                        fits = fits && !self.is_as_good(side, option, number)?;
                    }
                }
                best = Some(end).filter(|_| fits).or(best);
            }
        }
        Ok(best)
    }

    /// The options of `side`, with each reversible one bypassed.
    fn bypassed(&mut self, game: Id, side: Side) -> Result<Arc<[Id]>, Exhausted> {
        let given = self.some_options(game, side, 0)?;
        let (mut pending, mut kept, mut reversed) = (given.to_vec(), Vec::new(), Vec::new());
        while let Some(option) = pending.pop() {
            self.budget.spend(kept.len() + reversed.len())?;
            if kept.contains(&option) || reversed.contains(&option) {
                continue;
            }
            match self.option_as_good(option, !side, game)? {
                Some(reply) => {
                    reversed.push(option);
                    pending.extend(&*self.some_options(reply, side, u64::MAX)?);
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
        let number = self.as_nus(*options[0].first()?)?.number.clone();
        let shape = |options: &[Id]| {
            let each = options
                .iter()
                .map(|&option| self.as_nus(option).filter(|nus| nus.number == number));
            let mut shape: Vec<_> =
                each.map(|nus| nus.map(|nus| (nus.ups, nus.star))).collect::<Option<_>>()?;
            shape.sort_unstable();
            Some(shape)
        };
        let (left, right) = (shape(&options[0])?, shape(&options[1])?);
        let (ups, star) = match (&left[..], &right[..]) {
            _ if left == right && (0..).zip(&left).all(|(star, &option)| option == (0, star)) => {
                (0, left.len() as u128)
            }
            ([(0, 0), (0, 1)], [(0, 0)]) => (1, 1),
            ([(0, 0)], [(0, 0), (0, 1)]) => (-1, 1),
            ([(0, 0)], &[(ups @ 0.., star)]) => (ups + 1, star ^ 1),
            (&[(ups @ ..=0, star)], [(0, 0)]) => (ups - 1, star ^ 1),
            _ => return None,
        };
        Some(Nus { number, ups, star })
    }
}
