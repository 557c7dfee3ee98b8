//! Writes CGSuite's notation.

use std::fmt::Write;

use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::parse::DEEPEST;
use crate::value::store::{Form, Id, Nus, Options, Store};

/// More bars than this are harder to count than braces.
const MOST_BARS: usize = 3;

fn simple(Nus { number, ups, star }: &Nus) -> String {
    let mut text = if *number == Dyadic::ZERO && (*ups != 0 || *star != 0) {
        String::new()
    } else {
        number.to_string()
    };
    let arrow = if *ups > 0 { "^" } else { "v" };
    let _ = match ups.unsigned_abs() {
        count @ 0..=2 => write!(text, "{}", arrow.repeat(count as usize)),
        // `1/2^3` would look like a power.
        count if *ups > 0 && number.exponent() == 1 => write!(text, "+^{count}"),
        count => write!(text, "{arrow}{count}"),
    };
    match star {
        0 | 1 => text + &"*".repeat(*star as usize),
        _ => format!("{text}*{star}"),
    }
}

/// A value's text, and for a form in braces, the bars of its main divide.
struct Written(String, Option<usize>);

impl Store {
    pub(crate) fn text(&self, value: Id, most: usize) -> Option<String> {
        match self.as_nus(value) {
            Some(nus) => Some(simple(nus)),
            None => self.write(value, 0, &mut { most }).map(|written| written.0),
        }
    }

    fn write(&self, value: Id, depth: usize, room: &mut usize) -> Option<Written> {
        let options = match &self.node(value).form {
            Form::Nus(nus, _) => {
                return Some(simple(nus)).and_then(|text| {
                    *room = room.checked_sub(text.len() + 1)?;
                    Some(Written(text, None))
                })
            }
            Form::Options(options) => Some(options).filter(|_| depth < DEEPEST)?,
        };
        *room = room.checked_sub(2)?;
        if let Some(named) = self.named(options) {
            return Some(Written(named, None));
        }
        let mut side = |options: &[Id]| {
            let each = options.iter().map(|&option| {
                stacker::maybe_grow(128 << 10, 1 << 20, || self.write(option, depth + 1, room))
            });
            let mut each: Vec<Written> = each.collect::<Option<_>>()?;
            // An order of the text's own, so that it does not depend on the store's history.
            each.sort_by(|a, b| (a.0 != "0", a.0.len(), &a.0).cmp(&(b.0 != "0", b.0.len(), &b.0)));
            Some(match &each[..] {
                &[Written(ref text, Some(bars @ ..MOST_BARS))] => {
                    (text[1..text.len() - 1].to_owned(), bars)
                }
                _ => (Vec::from_iter(each.into_iter().map(|each| each.0)).join(","), 0),
            })
        };
        let (left, right) = (side(&options[0])?, side(&options[1])?);
        let bars = 1 + left.1.max(right.1);
        Some(Written(format!("{{{}{}{}}}", left.0, "|".repeat(bars), right.0), Some(bars)))
    }

    /// A switch about 0, a tiny or a miny.
    fn named(&self, options: &Options) -> Option<String> {
        let pair = |options: &Options| match (&*options[0], &*options[1]) {
            (&[left], &[right]) => Some([left, right]),
            _ => None,
        };
        let outer = pair(options)?;
        if let [Some(left), Some(right)] = outer.map(|option| self.as_number(option)) {
            return (*left == -right).then(|| format!("+-{left}"));
        }
        let side = Side::BOTH.into_iter().find(|&side| outer[side as usize] == Id::ZERO)?;
        let Form::Options(threat) = &self.node(outer[!side as usize]).form else { return None };
        let inner = pair(threat).filter(|inner| inner[side as usize] == Id::ZERO)?;
        let size = self.as_number(inner[!side as usize])?.seen_by(!side);
        Some(format!("{}({size})", if side == Side::Left { "Tiny" } else { "Miny" }))
    }
}
