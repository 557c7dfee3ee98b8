//! Writes CGSuite's notation.

use crate::by_side::BySide;
use crate::outcome::Side;
use crate::value::dyadic::Dyadic;
use crate::value::stack::{self, DEEPEST};
use crate::value::store::{Form, Id, Nus, Options, Store};

/// More bars than this are harder to count than braces.
const MOST_BARS: usize = 3;

/// Some text, and the length of the longest run of bars at its outer level. That is 0 except in a
/// form that is written with bars.
#[derive(Clone)]
pub(super) struct Written {
    pub(super) text: String,
    bars: usize,
}

impl Written {
    pub(super) fn without_bars(text: String) -> Self {
        Written { text, bars: 0 }
    }

    /// The game that has these options.
    pub(super) fn braces(options: BySide<Vec<Written>>) -> Self {
        let left = Written::side(options.left);
        let right = Written::side(options.right);
        let bars = 1 + left.bars.max(right.bars);
        let text = format!("{{{}{}{}}}", left.text, "|".repeat(bars), right.text);
        Written { text, bars }
    }

    fn side(options: Vec<Written>) -> Self {
        // A lone option sheds its braces, as in `{3||2|1}`.
        if let [Written { text, bars }] = &options[..] {
            if (1..MOST_BARS).contains(bars) {
                return Written { text: text[1..text.len() - 1].to_owned(), bars: *bars };
            }
        }
        Written::without_bars(Written::list(options))
    }

    /// The options, with commas between them.
    pub(super) fn list(mut options: Vec<Written>) -> String {
        options.sort_by(|a, b| a.rank().cmp(&b.rank()));
        Vec::from_iter(options.into_iter().map(|option| option.text)).join(",")
    }

    pub(super) fn is_in_braces(&self) -> bool {
        self.bars > 0
    }

    /// Puts 0 first, and then the shorter texts. The order is the text's own, so that
    /// it does not depend on the store's history.
    fn rank(&self) -> impl Ord + '_ {
        (self.text != "0", self.text.len(), &self.text)
    }
}

pub(super) fn write_nus(nus: &Nus) -> String {
    let mut text = String::new();
    if nus.is_number() || nus.number != Dyadic::ZERO {
        text = nus.number.to_string();
    }
    let arrow = if nus.ups > 0 { "^" } else { "v" };
    match nus.ups.unsigned_abs() {
        count @ 0..=2 => text += &arrow.repeat(count as usize),
        // `1/2^3` would look like a power.
        count if nus.ups > 0 && nus.number.exponent() == 1 => text += &format!("+^{count}"),
        count => text += &format!("{arrow}{count}"),
    }
    match nus.star {
        0 => text,
        1 => text + "*",
        star => format!("{text}*{star}"),
    }
}

/// Each side's option, if each has just one.
pub(super) fn only_options(options: &Options) -> Option<BySide<Id>> {
    match (&*options.left, &*options.right) {
        (&[left], &[right]) => Some(BySide { left, right }),
        _ => None,
    }
}

impl Store {
    pub(crate) fn text(&self, value: Id, most: usize) -> Option<String> {
        if let Some(nus) = self.as_nus(value) {
            return Some(write_nus(nus));
        }
        let mut room = most;
        Some(self.write(value, 0, &mut room)?.text)
    }

    /// Takes what it writes from `room`, and gives up when that runs out.
    fn write(&self, value: Id, depth: usize, room: &mut usize) -> Option<Written> {
        let options = match &self.node(value).form {
            Form::Options(options) => options,
            Form::Nus(nus, _) => {
                let text = write_nus(nus);
                *room = room.checked_sub(text.len() + ",".len())?;
                return Some(Written::without_bars(text));
            }
        };
        if depth >= DEEPEST {
            return None;
        }
        *room = room.checked_sub("{}".len())?;
        if let Some(name) = self.name(options) {
            return Some(Written::without_bars(name));
        }
        let left = self.write_options(&options.left, depth + 1, room)?;
        let right = self.write_options(&options.right, depth + 1, room)?;
        Some(Written::braces(BySide { left, right }))
    }

    fn write_options(
        &self,
        options: &[Id],
        depth: usize,
        room: &mut usize,
    ) -> Option<Vec<Written>> {
        options.iter().map(|&option| stack::for_text(|| self.write(option, depth, room))).collect()
    }

    /// The short name of a switch about 0, a tiny or a miny.
    fn name(&self, options: &Options) -> Option<String> {
        let only = only_options(options)?;
        match (self.as_number(only.left), self.as_number(only.right)) {
            (Some(left), Some(right)) if *left == -right => Some(format!("+-{left}")),
            (Some(_), None) => Some(format!("Tiny({})", self.tiny_size(only, Side::Left)?)),
            (None, Some(_)) => Some(format!("Miny({})", self.tiny_size(only, Side::Right)?)),
            _ => None,
        }
    }

    /// The x of a game that `side` sees as `{0||0|-x}`.
    fn tiny_size(&self, only: BySide<Id>, side: Side) -> Option<Dyadic> {
        let Form::Options(threat) = &self.node(only[!side]).form else { return None };
        let threat = only_options(threat)?;
        if only[side] != Id::ZERO || threat[side] != Id::ZERO {
            return None;
        }
        Some(self.as_number(threat[!side])?.seen_by(!side))
    }
}
