//! Recognises and writes *uptimals*, which are sums of the powers of up: `^`, `^<2>`, `^<3>` and so
//! on, each infinitesimal beside the last. Here one may have a number and a nimber too.
//!
//! `^[n]` is the sum of the first n powers. If an uptimal's last power is the nth, and it has a
//! positive count of that, then Right's only move takes away `^[n]*`; otherwise Left's adds it. So a
//! game is recognised from that option. The difference is worked out, so no game is misnamed.

use crate::budget::Exhausted;
use crate::hash::{peak_bytes, Map};
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::print::{only_options, write_nus};
use crate::value::stack::DEEPEST;
use crate::value::store::{Form, Id, Nus, Store};

/// An option is not subtracted from its game if their sizes multiply to more than this.
const MOST_PAIRS: u64 = 4096;

#[derive(Clone)]
pub(super) struct Uptimal {
    number: Dyadic,
    /// How many it has of each power, from the first. It always has that one's.
    counts: Vec<i64>,
    star: u128,
    /// A guess at how many followers and options a sum has to go through.
    size: u64,
}

impl Uptimal {
    fn of_nus(nus: &Nus) -> Self {
        let star = u64::try_from(nus.star).unwrap_or(u64::MAX);
        let size = star.saturating_mul(star).saturating_add(nus.ups.unsigned_abs()).max(1);
        Uptimal { number: nus.number.clone(), counts: vec![nus.ups], star: nus.star, size }
    }

    /// The game from which `side` moves here, with an incentive of `^[length]*`.
    fn before_move(mut self, side: Side, length: usize, size: u64) -> Self {
        self.counts.resize(length.max(self.counts.len()), 0);
        for count in &mut self.counts[..length] {
            *count += if side == Side::Right { 1 } else { -1 };
        }
        Uptimal { star: self.star ^ 1, size, ..self }
    }

    /// A sum of powers, such as `^^+v<3>`, or of their running sums if that has fewer terms.
    pub(super) fn text(&self) -> String {
        let next_counts = self.counts[1..].iter().chain([&0]);
        let of_sums = Vec::from_iter(self.counts.iter().zip(next_counts).map(|(a, b)| a - b));
        if terms_in(&of_sums) < terms_in(&self.counts) {
            self.text_of(&of_sums, ['[', ']'])
        } else {
            self.text_of(&self.counts, ['<', '>'])
        }
    }

    fn text_of(&self, counts: &[i64], [open, close]: [char; 2]) -> String {
        let first = Nus { number: self.number.clone(), ups: counts[0], star: 0 };
        let mut text = if first == Nus::default() { String::new() } else { write_nus(&first) };
        let mut needs_plus = first.ups != 0;
        for (power, &count) in (2..).zip(&counts[1..]) {
            let arrow = if count > 0 { '^' } else { 'v' };
            for _ in 0..count.unsigned_abs() {
                let plus = if needs_plus { "+" } else { "" };
                text += &format!("{plus}{arrow}{open}{power}{close}");
                needs_plus = true;
            }
        }
        if self.star > 0 {
            text += &write_nus(&Nus { star: self.star, ..Nus::default() });
        }
        text
    }
}

/// All the plain ups make one term.
fn terms_in(counts: &[i64]) -> u64 {
    let higher: u64 = counts[1..].iter().map(|count| count.unsigned_abs()).sum();
    u64::from(counts[0] != 0) + higher
}

/// The games that have been looked at.
#[derive(Default)]
pub(super) struct Uptimals {
    known: Map<Id, Option<Uptimal>>,
    owned: usize,
}

impl Uptimals {
    pub(super) fn bytes(&self) -> usize {
        peak_bytes(&self.known) + self.owned
    }

    /// The uptimal that `value` is, unless it is none or is too large to tell.
    pub(super) fn recognise(
        &mut self,
        value: Id,
        depth: usize,
        store: &mut Store,
    ) -> Result<Option<Uptimal>, Exhausted> {
        if let Some(nus) = store.as_nus(value) {
            return Ok(Some(Uptimal::of_nus(nus)));
        }
        if depth >= DEEPEST || store.stop(value, Side::Left) != store.stop(value, Side::Right) {
            return Ok(None);
        }
        if let Some(known) = self.known.get(&value) {
            return Ok(known.clone());
        }
        let found = Store::deeper(store, |store| self.by_options(value, depth + 1, store))?;
        if let Some(uptimal) = &found {
            self.owned += size_of_val(&uptimal.counts[..]) + uptimal.number.bytes();
        }
        self.known.insert(value, found.clone());
        Ok(found)
    }

    fn by_options(
        &mut self,
        value: Id,
        depth: usize,
        store: &mut Store,
    ) -> Result<Option<Uptimal>, Exhausted> {
        let mut size = 0;
        let mut only_moves = Vec::new();
        for side in Side::BOTH {
            let options = store.options(value, side)?;
            for &option in &*options {
                // An uptimal's options are uptimals on the same number.
                let Some(after) = self.recognise(option, depth, store)? else { return Ok(None) };
                if after.number != *store.stop(value, side) {
                    return Ok(None);
                }
                size = size.max(after.size.saturating_add(1));
                if options.len() == 1 {
                    only_moves.push((side, option, after));
                }
            }
        }
        // The smaller option is the cheaper to subtract.
        only_moves.sort_by_key(|(_, _, after)| after.size);
        for (side, option, after) in only_moves {
            if size.saturating_mul(after.size) > MOST_PAIRS {
                break;
            }
            let incentive = store.incentive(value, side, option)?;
            if let Some(length) = store.length_of_starred_sum(incentive)? {
                return Ok(Some(after.before_move(side, length, size)));
            }
        }
        Ok(None)
    }
}

impl Store {
    /// The n for which `value` is `^[n]*`, if there is one. `^[n]` is `{^[n-1]|*}`.
    fn length_of_starred_sum(&mut self, value: Id) -> Result<Option<usize>, Exhausted> {
        let star = self.nimber(1);
        let mut sum = self.add(value, star)?;
        let mut length = 1;
        while let Form::Options(options) = &self.node(sum).form {
            match only_options(options) {
                Some(only) if only.right == star => sum = only.left,
                _ => return Ok(None),
            }
            length += 1;
        }
        Ok((self.as_nus(sum) == Some(&Nus { ups: 1, ..Nus::default() })).then_some(length))
    }
}
