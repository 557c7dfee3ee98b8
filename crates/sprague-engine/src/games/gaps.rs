//! The working for coins that slide along a strip: the gaps within their pairs are Nim heaps.

use crate::games::cells::{Cell, First};
use crate::model::{Action, Detail, Label, Step, Subject, SubjectKind, Working, plural};

const PAIRING: &str = "Pair the coins from the right, and count the empty cells within each pair. If a \
    coin is left over, count the cells that it can reach. Each such gap is a Nim heap: to slide a \
    pair's right coin takes any number from it, and changes no other gap.";
const WIDENING: &str = "To slide a pair's left coin widens its gap, which Nim does not allow. But that \
    gains nothing, since the other player slides the right coin just as far, and the gap is as it was.";

/// Two neighbouring coins by the user's numbers, or the leftmost coin if it has no partner.
#[derive(Clone, Copy)]
struct Pair {
    left: Option<u128>,
    right: u128,
    gap: u128,
    /// Whether the gap counts the bag, which is no cell.
    has_bag: bool,
}

impl Pair {
    fn label(self) -> Label {
        let Pair { left, right, gap, has_bag } = self;
        let mut subjects = Vec::from_iter(left.into_iter().chain([right]).map(coin));
        let cells = match gap - u128::from(has_bag) {
            0 => None,
            1 => Some((right - 1).to_string()),
            count => Some(format!("{}..{}", right - count, right - 1)),
        };
        subjects.extend(cells.map(|cells| Subject::new(SubjectKind::Cell, cells)));
        let text = match left {
            Some(left) => format!("the gap between {left} and {right}"),
            None if has_bag => format!("the gap left of {right}, with the bag"),
            None => format!("the gap left of {right}"),
        };
        Label::new(text, subjects)
    }
}

fn coin(cell: u128) -> Subject {
    Subject::new(SubjectKind::Coin, cell)
}

/// With `has_bag`, the gap of a coin that has no partner is one larger.
pub(super) fn working<T: Cell>(
    first: First,
    coins: &[T],
    has_bag: bool,
    detail: &Detail,
) -> Working {
    let pairs = coins.rchunks(2).rev().map(|pair| match *pair {
        [left, right] => Pair {
            left: Some(first.outer(left)),
            right: first.outer(right),
            gap: right.into() - left.into() - 1,
            has_bag: false,
        },
        _ => Pair {
            left: None,
            right: first.outer(pair[0]),
            gap: pair[0].into() + u128::from(has_bag),
            has_bag,
        },
    });
    // A money bag has no value, but a winning slide there makes the xor 0 too.
    let xor = pairs.clone().fold(0, |xor, pair| xor ^ pair.gap);
    let detail =
        &Detail { change: if detail.change == 0 { xor } else { detail.change }, ..*detail };
    let mut working = Working::new(PAIRING);
    working.steps.push(widening(first.outer(0u32), pairs.clone()));
    working.say("So only the gaps count:");

    let slide = match detail.played {
        Some(&Action::Slide { from, to }) => Some((from, to)),
        _ => None,
    };
    let moved = match detail.played {
        Some(&(Action::Slide { from, .. } | Action::Bag { from })) => Some(from),
        _ => None,
    };
    let is_moved =
        |pair: &Pair| moved.is_some_and(|from| pair.right == from || pair.left == Some(from));
    let heaps = pairs.clone().map(|pair| (pair, pair.gap));
    let mut working = working.with_heaps(heaps, detail, is_moved, Pair::label);
    if let (Some((from, to)), true) = (slide, detail.change != 0) {
        let is_narrower = pairs.clone().any(|pair| pair.right == from);
        let (change, side) = if is_narrower { ("narrower", "right") } else { ("wider", "left") };
        let cells = plural(from - to, "cell");
        let text =
            format!("That is {cells} {change}, so slide the coin at its {side} end that far.");
        working.derivation.push(Step::line(text).about([coin(from)]));
    }
    working
}

/// The answer to a widening, with an example if the position has one.
fn widening(first_cell: u128, pairs: impl Iterator<Item = Pair>) -> Step {
    let mut last_coin = None;
    for Pair { left, right, .. } in pairs {
        let has_room = |&left: &u128| last_coin.map_or(left > first_cell, |last| left - last > 1);
        if let Some(left) = left.filter(has_room) {
            let example =
                format!("Here {left}-{} would be answered by {right}-{}.", left - 1, right - 1);
            return Step::new(format!("{WIDENING} {example}")).about([left, right].map(coin));
        }
        last_coin = Some(right);
    }
    Step::new(WIDENING)
}
