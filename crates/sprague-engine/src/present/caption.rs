//! The sentences under a drawing: the value, who wins, and by which moves.

use crate::model::{Action, Move, Player, Report, Text};
use crate::present::drawing::Annotations;

/// How many of each player's winning moves are named.
const MOST_NAMED: usize = 8;
/// A longer value has lines of its own.
const LONGEST_BESIDE_VERDICT: usize = 10;

pub(super) const MISERE: &str = "Misère play: the last move loses.";

pub(super) fn caption(report: &Report, annotations: Annotations, is_misere: bool) -> Vec<Text> {
    let mut lines = verdict(report, annotations.values, is_misere);
    // A garden's form says little to a reader, and its atomic weight much. A nimber's is always 0.
    if let (Some(weight), None) = (&report.atomic_weight, report.grundy) {
        let weight = Text::value_or_excuse(Some(weight));
        lines.push(Text::words("Atomic weight ") + weight + Text::words('.'));
    }
    let titles = [
        (Player::Either, "Winning"),
        (Player::Left, "Left wins by"),
        (Player::Right, "Right wins by"),
    ];
    for (player, title) in titles {
        let mut own =
            Vec::from_iter(report.winning_moves.iter().filter(|win| win.player == player));
        let count = own.len();
        // The other moves cannot be read without the names in the drawing.
        own.retain(|win| {
            annotations.names || matches!(win.action, Action::Take { .. } | Action::Named(_))
        });
        own.sort_unstable_by_key(|win| &win.notation);
        own.truncate(MOST_NAMED);
        let Some((first, others)) = own.split_first() else { continue };
        let mut line = Text::words(format!("{title}: ")) + notation(first);
        let has_commas = own.iter().any(|win| win.notation.contains(','));
        let separator = if has_commas { "; " } else { ", " };
        for win in others {
            line = line + Text::words(separator) + notation(win);
        }
        if own.len() < count {
            line = line + Text::words(format!("{separator}and more"));
        }
        lines.push(line);
    }
    lines
}

fn verdict(report: &Report, wants_value: bool, is_misere: bool) -> Vec<Text> {
    let verdict = Text::words(report.verdict());
    let excuse = match (&report.value, &report.note) {
        _ if !wants_value => return vec![verdict],
        _ if is_misere => "The values of normal play do not apply.",
        (Some(value), _) => {
            let sentence = Text::words("Value ") + Text::value_or_excuse(Some(value));
            if value.len() > LONGEST_BESIDE_VERDICT {
                return vec![sentence + Text::words('.'), verdict];
            }
            return vec![sentence + Text::words(". ") + verdict];
        }
        (None, Some(note)) => note,
        (None, None) => "No value is given for this position.",
    };
    vec![verdict, Text::words(excuse)]
}

/// A move to a value is set as mathematics. Any other is text.
pub(super) fn notation(played: &Move) -> Text {
    const LONGEST: usize = 60;
    match &played.action {
        Action::Named(name)
            if name.len() <= LONGEST && name.parse::<sprague::value::Expression>().is_ok() =>
        {
            let part = played.notation.strip_prefix(name).unwrap_or_default();
            Text::value(name) + Text::words(part)
        }
        _ => Text::name(&played.notation),
    }
}
