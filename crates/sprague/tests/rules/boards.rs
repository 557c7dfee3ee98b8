//! The board games against searches from their rules, which are written here on plain letters.

use std::collections::HashMap;
use std::time::Duration;

use sprague::boards::{Board, Cram};
use sprague::game::{Context, Error, Game, Impartial};
use sprague::octal::{Rules, Table};
use sprague::{Budget, Exhausted};

/// A board's letters, with `|` after each row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Letters(Vec<u8>);

impl Letters {
    fn random(rows: usize, columns: usize, letters: &[u8], random: &mut fastrand::Rng) -> Self {
        let mut text = Vec::new();
        for _ in 0..rows {
            text.extend((0..columns).map(|_| letters[random.usize(..letters.len())]));
            text.push(b'|');
        }
        Letters(text)
    }

    fn of(board: &Board) -> Self {
        let rows = board.cells().chunks(board.columns());
        Letters(rows.flat_map(|row| row.iter().map(|&cell| letter(cell)).chain([b'|'])).collect())
    }

    fn board(&self) -> Board {
        std::str::from_utf8(&self.0[..self.0.len() - 1]).unwrap().parse().unwrap()
    }

    fn down(&self) -> usize {
        self.0.iter().position(|&letter| letter == b'|').unwrap() + 1
    }

    /// Every way to replace the letters `before`, which lie `step` apart, by `after`.
    fn replaced(&self, step: usize, before: &str, after: &str) -> Vec<Letters> {
        let mut options = Vec::new();
        for first in 0..self.0.len() {
            let places = (first..self.0.len()).step_by(step).take(before.len());
            if places.clone().map(|at| self.0[at]).eq(before.bytes()) {
                let mut option = self.clone();
                places.zip(after.bytes()).for_each(|(at, letter)| option.0[at] = letter);
                options.push(option);
            }
        }
        options
    }

    fn cram_value(&self, memo: &mut HashMap<Letters, u128>) -> u128 {
        if let Some(&known) = memo.get(self) {
            return known;
        }
        let options = [1, self.down()].map(|step| self.replaced(step, "..", "##")).concat();
        let reached = Vec::from_iter(options.iter().map(|option| option.cram_value(memo)));
        let value = (0..).find(|value| !reached.contains(value)).unwrap();
        memo.insert(self.clone(), value);
        value
    }
}

fn letter(cell: sprague::boards::Cell) -> u8 {
    let is_read_as = |letter: &u8| Letters(vec![*letter, b'|']).board().cells() == [cell];
    b".#XO".iter().copied().find(is_read_as).unwrap()
}

/// Some shapes for each height of packed column, either way up, and some that are too long to pack.
const SHAPES: [(usize, usize); 14] = [
    (4, 4),
    (4, 5),
    (7, 3),
    (7, 7),
    (3, 8),
    (3, 9),
    (6, 9),
    (10, 4),
    (4, 12),
    (3, 15),
    (2, 20),
    (1, 21),
    (2, 23),
    (8, 8),
];

/// About `open` squares are empty.
fn random_floor(rows: usize, columns: usize, open: usize, random: &mut fastrand::Rng) -> Letters {
    let squares = rows * columns;
    let letters = [vec![b'.'; open], vec![b'#'; squares.saturating_sub(open).max(1)]].concat();
    Letters::random(rows, columns, &letters, random)
}

#[test]
fn cram_values_and_moves_match_the_rules() {
    let mut random = fastrand::Rng::with_seed(1);
    let context = &mut Context::default();
    for (rows, columns) in SHAPES.repeat(6) {
        let letters = random_floor(rows, columns, 14 + rows * columns / 7, &mut random);
        let (game, memo) = (Cram::new(letters.board()), &mut HashMap::new());
        let mut winners = Vec::from_iter(game.moves());
        winners
            .retain(|domino| Letters::of(game.play(domino).unwrap().board()).cram_value(memo) == 0);
        assert_eq!(game.winning_moves(context).unwrap(), winners, "{game:?}");
        assert_eq!(game.grundy(context).unwrap(), letters.cram_value(memo), "{game:?}");
    }
}

/// The values are those that `igsolve` gives.
#[test]
fn cram_gives_the_known_values_on_one_thread_and_on_two() {
    let known =
        [(2, 7, 1), (3, 6, 4), (3, 8, 3), (3, 9, 1), (3, 10, 2), (4, 7, 3), (5, 5, 0), (6, 5, 2)];
    for is_allowed in [(|| false) as fn() -> bool, || true] {
        for (rows, columns, value) in known {
            let context = &mut Context::default();
            context.allow_second_thread(is_allowed);
            let game = Cram::new(Board::empty(rows, columns).unwrap());
            assert_eq!(game.grundy(context).unwrap(), value, "{rows}x{columns}");
        }
    }
}

#[test]
fn cram_on_a_line_is_dawsons_kayles_and_on_an_even_board_is_zero() {
    let context = &mut Context::default();
    let mut table = Table::new(Rules::octal("0.07").unwrap());
    table.extend_to(300, &mut Budget::default()).unwrap();
    for (length, value) in table.values().enumerate().skip(1) {
        let game = Cram::new(Board::empty(length, 1).unwrap());
        assert_eq!(game.grundy(context).unwrap(), value.into(), "{length}");
    }
    assert_eq!(Cram::new(Board::empty(100, 300).unwrap()).grundy(context).unwrap(), 0);
}

#[test]
fn cram_meets_its_budget_and_then_goes_on() {
    let game = Cram::new(Board::empty(5, 6).unwrap());
    let context = &mut Context::default();
    context.allow_second_thread(|| true);
    for (budget, limit) in [
        (Budget::default().memory(100_000), Exhausted::Memory),
        (Budget::default().time(Duration::ZERO), Exhausted::Time),
    ] {
        context.renew(budget);
        assert!(matches!(game.grundy(context), Err(Error::Exhausted(met)) if met == limit));
    }
    context.renew(Budget::default());
    assert_eq!(game.grundy(context).unwrap(), 2);
}

#[cfg(feature = "values")]
mod partisan {
    use sprague::boards::{Clobber, Domineering, ToadsAndFrogs};
    use sprague::game::{Partisan, Sum};
    use sprague::value::{Arena, Value};
    use sprague::{Outcome, Side};

    use super::*;

    /// Left's options and Right's.
    type Options = fn(&Letters) -> [Vec<Letters>; 2];

    fn domineering(board: &Letters) -> [Vec<Letters>; 2] {
        [board.down(), 1].map(|step| board.replaced(step, "..", "##"))
    }

    fn clobber(board: &Letters) -> [Vec<Letters>; 2] {
        [[("XO", ".X"), ("OX", "X.")], [("OX", ".O"), ("XO", "O.")]].map(|ways| {
            let along = |step| ways.map(|(before, after)| board.replaced(step, before, after));
            [along(1), along(board.down())].concat().concat()
        })
    }

    fn toads_and_frogs(board: &Letters) -> [Vec<Letters>; 2] {
        [[("X.", ".X"), ("XO.", ".OX")], [(".O", "O."), (".XO", "OX.")]]
            .map(|ways| ways.map(|(before, after)| board.replaced(1, before, after)).concat())
    }

    fn value(
        board: &Letters,
        options: Options,
        memo: &mut HashMap<Letters, Value>,
        arena: &mut Arena,
    ) -> Value {
        if let Some(&known) = memo.get(board) {
            return known;
        }
        let [left, right] = options(board).map(|side| {
            Vec::from_iter(side.iter().map(|after| value(after, options, memo, arena)))
        });
        let value = arena.game(&left, &right).unwrap();
        memo.insert(board.clone(), value);
        value
    }

    const RESTS: [&str; 12] =
        ["0", "1", "-2", "1/2", "-3/4", "*", "*70", "^", "v*", "{2|-1}", "{0||0|-1}", "1000"];

    /// Checks two boards: each alone, and their sum beside a value.
    fn check<G: Partisan>(
        boards: &[Letters; 2],
        new: fn(Board) -> G,
        options: Options,
        random: &mut fastrand::Rng,
    ) {
        let (context, memo) = (&mut Context::default(), &mut HashMap::new());
        let games = boards.each_ref().map(|letters| new(letters.board()));
        let values = boards.each_ref().map(|board| value(board, options, memo, context.arena()));
        let first = context.arena().outcome(values[0]).unwrap();
        assert_eq!(games[0].outcome(context).unwrap(), first, "{boards:?}");

        for count in [1, 2] {
            let text = RESTS[random.usize(..RESTS.len())];
            let rest = context.arena().parse(text).unwrap();
            let arena = context.arena();
            let total = values[..count].iter().fold(rest, |sum, &own| arena.add(sum, own).unwrap());
            let outcome = arena.outcome(total).unwrap();
            // The game's own search, which small boards would not otherwise reach.
            let parts = Vec::from_iter(&games[..count]);
            for (side, own) in [(Side::Left, Outcome::Left), (Side::Right, Outcome::Right)] {
                let wins = outcome == own || outcome == Outcome::Previous;
                let told = G::wins_second(side, &parts, &[rest.into()], context).unwrap();
                assert!(told.is_none_or(|told| told == wins), "{boards:?} {count} {text} {side:?}");
            }
            let mut sum = Sum::default();
            parts.iter().for_each(|&game| sum.add_partisan(game, context).unwrap());
            sum.add_value(rest.into(), context).unwrap();
            assert_eq!(sum.outcome(context).unwrap(), outcome, "{boards:?} {count} {text}");
        }
        let found = games[0].value(context).unwrap().expand(context.arena());
        assert_eq!(found, Ok(values[0]), "{boards:?}");
    }

    #[test]
    fn domineering_matches_its_rules() {
        let mut random = fastrand::Rng::with_seed(2);
        for (rows, columns) in SHAPES.repeat(8) {
            let first = random_floor(rows, columns, 14 + rows * columns / 7, &mut random);
            let boards = [first, random_floor(3, 3, 8, &mut random)];
            check(&boards, Domineering::new, domineering, &mut random);
        }
    }

    #[test]
    fn clobber_matches_its_rules() {
        let mut random = fastrand::Rng::with_seed(3);
        for (rows, columns) in [(3, 3), (2, 5), (5, 2), (1, 12), (3, 4), (12, 1)].repeat(25) {
            let boards = [(rows, columns), (2, 3)]
                .map(|(rows, columns)| Letters::random(rows, columns, b"XXXOOO.", &mut random));
            check(&boards, Clobber::new, clobber, &mut random);
        }
    }

    #[test]
    fn toads_and_frogs_matches_its_rules() {
        let mut random = fastrand::Rng::with_seed(4);
        for (rows, columns) in [(1, 6), (1, 9), (1, 11), (2, 5)].repeat(40) {
            let boards = [(rows, columns), (1, 5)]
                .map(|(rows, columns)| Letters::random(rows, columns, b"XO.", &mut random));
            check(&boards, ToadsAndFrogs::new, toads_and_frogs, &mut random);
        }
    }

    /// The outcomes are from Breuker, Uiterwijk and van den Herik, "Solving 8x8 Domineering".
    #[test]
    fn domineering_gives_the_published_outcomes() {
        use Outcome::{Left, Next, Previous, Right};
        let context = &mut Context::default();
        for (rows, columns, outcome) in [
            (2, 13, Previous),
            (3, 8, Right),
            (4, 7, Left),
            (4, 9, Left),
            (5, 5, Previous),
            (5, 6, Right),
            (6, 6, Next),
            (6, 7, Left),
            (7, 7, Next),
        ] {
            let game = Domineering::new(Board::empty(rows, columns).unwrap());
            assert_eq!(game.outcome(context).unwrap(), outcome, "{rows}x{columns}");
        }
    }
}
