//! Writes a value as the books do: a number plus a switch, a tiny or an uptimal.
//!
//! Each follower is written in the shortest of its ways, with braces among them. One whose text
//! is too long ends the work, so a huge form costs little more than the text that is allowed.

use crate::budget::Exhausted;
use crate::by_side::BySide;
use crate::hash::{peak_bytes, Map};
use crate::outcome::Side;
use crate::value::arena::{Arena, Value};
use crate::value::dyadic::Dyadic;
use crate::value::expression::Expression;
use crate::value::print::{only_options, write_nus, Written};
use crate::value::stack::DEEPEST;
use crate::value::store::{Form, Id, Store};
use crate::value::uptimal::Uptimals;

impl Arena {
    /// As [`Arena::text`], but in the notation of the books wherever that is shorter: switches about
    /// a number, tinies of any game, and sums of the powers of up. It reads back as `value`.
    ///
    /// ```
    /// let mut arena = sprague::value::Arena::default();
    /// for (form, short) in [("{4|2}", "3+-1"), ("{10||10|8}", "10Tiny(2)"), ("{0|v*}", "^<2>")] {
    ///     let value = arena.parse(form)?;
    ///     assert_eq!(arena.book_text(value, 100)?.unwrap(), short);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn book_text(&mut self, value: Value, most: usize) -> Result<Option<String>, Exhausted> {
        let value = self.id(value)?;
        let mut book = Book { most, ..Book::default() };
        let short = book.write(value, 0, &mut self.store)?.map(|written| written.text);
        // A follower that was first met near the top may also stand too deep to be read.
        let short = short.filter(|text| text.parse::<Expression>().is_ok());
        // Names can cost more than they save, since nested forms share their braces and bars.
        let plain = self.store.text(value, most);
        Ok([plain, short].into_iter().flatten().min_by_key(String::len))
    }
}

#[derive(Default)]
struct Book {
    /// The longest text that is wanted.
    most: usize,
    known: Map<Id, Written>,
    text_bytes: usize,
    uptimals: Uptimals,
}

type Maybe<T> = Result<Option<T>, Exhausted>;

impl Book {
    fn write(&mut self, value: Id, depth: usize, store: &mut Store) -> Maybe<Written> {
        if let Some(known) = self.known.get(&value) {
            store.budget.spend(known.text.len())?;
            return Ok(Some(known.clone()));
        }
        let written = match store.as_nus(value) {
            Some(nus) => Some(Written::without_bars(write_nus(nus))),
            None if depth >= DEEPEST => None,
            None => Store::deeper(store, |store| self.shortest(value, depth, store))?,
        };
        let Some(written) = written.filter(|written| written.text.len() <= self.most) else {
            return Ok(None);
        };
        self.text_bytes += written.text.len();
        self.known.insert(value, written.clone());
        let own_bytes = self.text_bytes + peak_bytes(&self.known) + self.uptimals.bytes();
        store.budget.hold(store.bytes() + own_bytes)?;
        Ok(Some(written))
    }

    fn shortest(&mut self, value: Id, depth: usize, store: &mut Store) -> Maybe<Written> {
        let uptimal = self.uptimals.recognise(value, depth, store)?;
        let uptimal = uptimal.map(|uptimal| Written::without_bars(uptimal.text()));
        let Some(braces) = self.braces(value, depth + 1, store)? else {
            return Ok(uptimal);
        };
        let switch = self.switch(value, depth + 1, store)?.map(Written::without_bars);
        let tiny = self.tiny(value, depth + 1, store)?.map(Written::without_bars);
        // A tie goes to the first, which says the most.
        let texts = [uptimal, tiny, Some(braces), switch];
        Ok(texts.into_iter().flatten().min_by_key(|written| written.text.len()))
    }

    fn braces(&mut self, value: Id, depth: usize, store: &mut Store) -> Maybe<Written> {
        let Some(left) = self.options(value, Side::Left, depth, store)? else { return Ok(None) };
        let Some(right) = self.options(value, Side::Right, depth, store)? else { return Ok(None) };
        Ok(Some(Written::braces(BySide { left, right })))
    }

    fn options(
        &mut self,
        value: Id,
        side: Side,
        depth: usize,
        store: &mut Store,
    ) -> Maybe<Vec<Written>> {
        let mut options = Vec::new();
        let mut length = 0;
        for &option in &*store.options(value, side)? {
            let Some(written) = self.write(option, depth, store)? else { return Ok(None) };
            length += written.text.len();
            if length > self.most {
                return Ok(None);
            }
            options.push(written);
        }
        Ok(Some(options))
    }

    /// A number plus a game that is its own negative, as in `3+-1` or `+-(2,2*)`.
    fn switch(&mut self, value: Id, depth: usize, store: &mut Store) -> Maybe<String> {
        let twice_mean = store.stop(value, Side::Left) + store.stop(value, Side::Right);
        if !store.stops_are_mirrored(value, &twice_mean)? {
            return Ok(None);
        }
        let mean = twice_mean.over_power_of_2(1);
        let centred = store.less_number(value, &mean)?;
        if store.negate(centred)? != centred {
            return Ok(None);
        }
        let Some(options) = self.options(centred, Side::Left, depth, store)? else {
            return Ok(None);
        };
        let is_bare = match &options[..] {
            [only] => only.is_in_braces() || only.text.parse::<Dyadic>().is_ok(),
            _ => false,
        };
        let list = Written::list(options);
        let mean = unless_zero(&mean);
        Ok(Some(if is_bare { format!("{mean}+-{list}") } else { format!("{mean}+-({list})") }))
    }

    /// A number plus a tiny or a miny, as in `1Tiny({3|1})`.
    fn tiny(&mut self, value: Id, depth: usize, store: &mut Store) -> Maybe<String> {
        for (side, name) in [(Side::Left, "Tiny"), (Side::Right, "Miny")] {
            let Some((number, threat)) = store.threat_of_tiny(value, side) else { continue };
            let mut size = store.less_number(threat, &number)?;
            if side == Side::Left {
                size = store.negate(size)?;
            }
            let Some(size) = self.write(size, depth, store)? else { return Ok(None) };
            return Ok(Some(format!("{}{name}({})", unless_zero(&number), size.text)));
        }
        Ok(None)
    }
}

fn unless_zero(number: &Dyadic) -> String {
    if *number == Dyadic::ZERO {
        return String::new();
    }
    number.to_string()
}

impl Store {
    fn less_number(&mut self, value: Id, number: &Dyadic) -> Result<Id, Exhausted> {
        let shift = self.number(-number);
        self.add(value, shift)
    }

    /// A quick test that every switch passes, so that few other games are shifted and negated.
    fn stops_are_mirrored(&mut self, value: Id, twice_mean: &Dyadic) -> Result<bool, Exhausted> {
        let stops = BySide::try_from_fn(|side| {
            let mut stops = Vec::new();
            for &option in &*self.options(value, side)? {
                stops.push([side, !side].map(|starter| match side {
                    Side::Left => self.stop(option, starter).clone(),
                    Side::Right => twice_mean - self.stop(option, starter),
                }));
            }
            stops.sort_unstable();
            Ok::<_, Exhausted>(stops)
        })?;
        Ok(stops.left == stops.right)
    }

    /// The number x and the game G, if `side` sees `value` as `{x||x|G}` with no stop of G above x.
    fn threat_of_tiny(&self, value: Id, side: Side) -> Option<(Dyadic, Id)> {
        let only = |game: Id| match &self.node(game).form {
            Form::Options(options) => only_options(options),
            Form::Nus(..) => None,
        };
        let outer = only(value)?;
        let inner = only(outer[!side])?;
        let number = self.as_number(outer[side])?;
        let threat = inner[!side];
        let is_threat = self.stop(threat, side).seen_by(side) <= number.seen_by(side);
        (inner[side] == outer[side] && is_threat).then(|| (number.clone(), threat))
    }
}
