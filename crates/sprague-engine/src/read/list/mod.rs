//! Lists of integers, as people and programs save them.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod commas;
mod items;
mod run;
mod scanner;
mod title;
mod window;

use crate::model::{Error, Result, plural};
pub(crate) use crate::read::list::items::{Compact, Items, Naturals};
use crate::read::list::scanner::Scanned;
pub(super) use crate::read::list::scanner::out_of_range;
use crate::read::list::title::Title;
use crate::read::number::Number;
use crate::read::places::Places;
use crate::read::source::Source;
use crate::read::{EMPTY, Header};

pub(crate) struct List<I> {
    pub(crate) items: I,
    pub(crate) origin: Origin,
}

/// Where each item of a list came from.
pub(crate) struct Origin {
    pub(crate) places: Places,
    /// Whether a count came before the items.
    pub(super) counted: bool,
}

impl Origin {
    /// An error about the item `index`, which names its file, line and place on the line.
    pub(crate) fn fault(&self, index: usize, message: impl Into<String>) -> Error {
        let index = if self.counted { index + 1 } else { index };
        Error::input(message).at(self.places.describe_item(index))
    }
}

/// Numbers that need no parsing. An error names `game` where it would name a file.
pub(crate) fn of_numbers<I: Items>(game: &'static str, numbers: &[Number]) -> Result<List<I>> {
    if numbers.len() > super::MOST_ITEMS {
        return Err(super::too_many_items().at(game));
    }
    let mut places = Places::new(game, false);
    places.add(1, numbers.len());
    let mut items = I::default();
    for (index, &number) in numbers.iter().enumerate() {
        if !items.push(number) {
            return Err(out_of_range::<I>(number).at(places.describe_item(index)));
        }
    }
    Ok(List { items, origin: Origin { places, counted: false } })
}

pub(crate) fn read<I: Items>(source: Source, header: Header) -> Result<List<I>> {
    let is_file = matches!(source, Source::Stream(_));
    let scanned: Scanned<I> = scanner::scan(source, header)?;
    let Scanned { mut items, first, numbers, places, commas, title, is_bracketed } = scanned;
    let mut origin = Origin { places, counted: false };
    let may_warn = header != Header::No && !is_bracketed;
    let Some(first) = first else {
        if may_warn && is_file {
            origin.places.warn(EMPTY);
        }
        return Ok(List { items, origin });
    };

    let narrowest = origin.places.widths().min().unwrap_or(0);
    let widest = origin.places.widths().max().unwrap_or(0);
    let is_lone = !is_bracketed && !first.negative && origin.places.widths().next() == Some(1);
    let counted = match header {
        Header::Unsaid | Header::Skip => is_lone && widest > 1,
        Header::Yes => is_lone && title.is_none(),
        Header::No => false,
    };
    let agrees = first.magnitude == numbers as u128 - 1;
    let has_columns = widest > 1 && numbers > widest && narrowest == widest;

    let Title { fields, words } = title.unwrap_or_default();
    if !counted && widest > 1 && (fields == widest || words == widest && has_columns) {
        let cure = "save the column of data by itself, or put # before a line that is no heading";
        return Err(origin.fault(0, format!("this table has {widest} columns, not one; {cure}")));
    } else if let Some(doubt) = commas.doubt(counted && agrees) {
        return Err(origin.fault(doubt.index, doubt.message));
    } else if counted && !agrees {
        let found = plural(numbers - 1, "item");
        let cure = "give header=no if it is an item, or header=skip if it is a column's name";
        let message = format!("the count is {first}, but the list has {found}; {cure}");
        return Err(origin.fault(0, message));
    } else if counted {
        origin.counted = true;
        return Ok(List { items, origin });
    } else if numbers > super::MOST_ITEMS {
        return Err(super::too_many_items().at(&origin.places.name));
    } else if !items.push(first) {
        return Err(out_of_range::<I>(first).at(origin.places.describe_item(0)));
    }
    items.rotate();

    if header == Header::Unsaid && is_lone && agrees && numbers > 1 && title.is_none() {
        origin.places.warn(format_args!(
            "the first number, {first}, is read as an item, though it is also the count of those \
             below; give header=yes if it is a count, or header=no if it is an item"
        ));
    } else if may_warn && has_columns && numbers / widest >= widest {
        origin.places.warn(format_args!(
            "these {widest} columns are read as one list of {numbers} items, row by row; give \
             header=no if that is meant, or else save the column of data by itself"
        ));
    }
    Ok(List { items, origin })
}
