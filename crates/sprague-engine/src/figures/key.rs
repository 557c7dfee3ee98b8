//! The key under a figure, which holds the values that are too long to stand where they belong.

use crate::model::Text;

pub(super) const WIDEST_IN_PLACE: f64 = 84.0;

#[derive(Default)]
pub(crate) struct Key {
    entries: Vec<Text>,
}

impl Key {
    /// The text itself if it is short, or else its number in the key.
    pub(crate) fn shorten(&mut self, text: Text) -> Text {
        if text.width() <= WIDEST_IN_PLACE {
            return text;
        }
        let index = self.entries.iter().position(|entry| *entry == text).unwrap_or_else(|| {
            self.entries.push(text);
            self.entries.len() - 1
        });
        number(index)
    }

    pub(crate) fn into_lines(self) -> impl Iterator<Item = Text> {
        let entries = self.entries.into_iter().enumerate();
        entries.map(|(index, entry)| number(index) + Text::words(' ') + entry)
    }
}

fn number(index: usize) -> Text {
    Text::words(format!("[{}]", index + 1))
}
