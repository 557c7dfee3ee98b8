//! Lists of integers, as people and programs save them.

mod commas;
mod items;
mod run;
mod scanner;
mod title;
mod window;

use crate::error::{Error, Result, plural};
pub(crate) use crate::read::list::items::{Items, Naturals};
use crate::read::list::scanner::{Scanned, out_of_range};
use crate::read::list::title::Title;
use crate::read::places::Places;
use crate::read::source::Source;

pub(crate) struct List<I> {
    pub(crate) items: I,
    pub(crate) origin: Origin,
}

/// Where each item of a list came from.
pub(crate) struct Origin {
    places: Places,
    /// Whether a count came before the items.
    counted: bool,
}

impl Origin {
    /// An error about the item `index`, which names its file, line and place on the line.
    pub(crate) fn fault(&self, index: usize, message: impl Into<String>) -> Error {
        let place = self.places.find(index + usize::from(self.counted));
        Error::input(message).at(self.places.describe(place))
    }
}

/// `header` says whether the first line is a count or heading, if the user has said.
pub(crate) fn read<I: Items>(source: Source, header: Option<bool>) -> Result<List<I>> {
    let scanned: Scanned<I> = scanner::scan(source, header)?;
    let Scanned { mut items, first, numbers, places, commas, title, may_count } = scanned;
    let mut origin = Origin { places, counted: false };
    let Some(first) = first else { return Ok(List { items, origin }) };

    let widths = || origin.places.widths();
    let (least, most) = (widths().min().unwrap_or(0), widths().max().unwrap_or(0));
    let is_lone = may_count && !first.negative && widths().next() == Some(1);
    let counted = match header {
        None => is_lone && most > 1,
        Some(said) => said && is_lone && title.is_none(),
    };
    let agrees = first.magnitude == numbers as u128 - 1;

    let Title { fields, words } = title.unwrap_or_default();
    let has_rows = numbers > most && least == most;
    if !counted && most > 1 && (fields == most || words == most && has_rows) {
        let cure = "keep only the column of data, or put # before a line that is no heading";
        return Err(origin.fault(0, format!("this table has {most} columns, not one; {cure}")));
    } else if let Some((index, doubt)) = commas.doubt(counted && agrees) {
        return Err(origin.fault(index, doubt));
    } else if counted && !agrees {
        let found = plural(numbers - 1, "item");
        let cure = "correct it, or give header=no if it is an item itself";
        return Err(
            origin.fault(0, format!("the count is {first}, but the list has {found}; {cure}"))
        );
    } else if counted {
        origin.counted = true;
    } else if numbers > super::MOST_ITEMS {
        return Err(super::too_many_items().at(&origin.places.name));
    } else if items.push(first) {
        items.rotate();
    } else {
        return Err(out_of_range::<I>(first).at(origin.places.describe(origin.places.find(0))));
    }
    Ok(List { items, origin })
}
