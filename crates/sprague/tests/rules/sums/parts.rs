//! Parts of every kind, and the check of a sum of them against canonical forms.

use std::collections::HashMap;

use fastrand::Rng;
use sprague::game::{Context, Error, Game, Partisan, Sum, SumMove, Tally, Terms};
use sprague::hackenbush::coloured::{Colour, Picture};
use sprague::nim::{Nim, Take};
use sprague::value::{Arena, Mixed, Value};
use sprague::{Outcome, Side};

/// Domineering on the free cells of a board that is 8 wide, of which the last column is never free.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub u64);

impl Board {
    pub fn empty(rows: u32, columns: u32) -> Self {
        Board((0..rows).map(|row| ((1 << columns) - 1) << (8 * row)).sum())
    }
}

impl Game for Board {
    type Move = u64;

    fn moves(&self) -> impl Iterator<Item = u64> {
        let dominoes = (0..48).flat_map(|cell| [0x101 << cell, 0b11 << cell]);
        dominoes.filter(|domino| self.0 & domino == *domino)
    }

    fn play(&self, domino: &u64) -> Result<Self, Error> {
        Ok(Board(self.0 ^ domino))
    }
}

impl Partisan for Board {
    fn allows(&self, side: Side, domino: &u64) -> bool {
        (side == Side::Left) == (domino >> domino.trailing_zeros() == 0x101)
    }

    /// However small it is, the board is left to the search by rules.
    fn terms(&self, _: &mut Context) -> Result<Terms, Error> {
        let mut terms = Terms::default();
        terms.add_position(self.clone());
        Ok(terms)
    }
}

#[derive(Clone, Debug)]
pub enum Part {
    Value(String),
    Nim(Nim),
    Picture(Picture<u32>),
    Board(Board),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Move {
    To(Value),
    Take(Take),
    Cut(usize),
    Domino(u64),
}

pub fn value(text: impl Into<String>) -> Part {
    Part::Value(text.into())
}

/// Each flower is a green stem of some height, with some loops of one colour on top.
pub fn garden(flowers: &[(u32, usize, Colour)]) -> Picture<u32> {
    let mut edges = Vec::new();
    let mut last = 0;
    for &(height, petals, colour) in flowers {
        let mut top = 0;
        for _ in 0..height {
            last += 1;
            edges.push((top, last, Colour::Green));
            top = last;
        }
        edges.extend(vec![(top, top, colour); petals]);
    }
    Picture::new(edges, [0]).unwrap()
}

fn random_form(random: &mut Rng, depth: u32, leaves: &[&str]) -> String {
    if depth == 0 || random.u8(..4) == 0 {
        return leaves[random.usize(..leaves.len())].into();
    }
    let [left, right] = [(); 2].map(|()| {
        let count = random.usize(1..3);
        Vec::from_iter((0..count).map(|_| random_form(random, depth - 1, leaves))).join(",")
    });
    format!("{{{left}|{right}}}")
}

pub const KINDS: usize = 10;

pub fn random_part(random: &mut Rng, kind: usize) -> Part {
    const COLOURS: [Colour; 3] = [Colour::Blue, Colour::Red, Colour::Green];
    let mut scores = [(); 3].map(|()| random.i32(-4..=4));
    scores.sort_unstable();
    let [c, b, a] = scores;
    match kind {
        0 => value(format!("{{{a}|{c}}}")),
        1 if random.bool() => value(format!("{{{a}||{b}|{c}}}")),
        1 => value(format!("{{{a}/2|{b}/2||{c}/2}}")),
        2 => value(random_form(random, 2, &["0", "1", "-1", "1/2", "-2", "*", "^", "1*"])),
        3 => value(random_form(random, 3, &["0", "0", "*", "*2"])),
        4 => value(
            random.choice(["^", "v*", "vv", "^3*2", "1/4", "-1*", "Tiny(1)", "Miny(2)"]).unwrap(),
        ),
        5 => Part::Nim(Nim::new([random.u64(..7), random.u64(..3)])),
        6 => {
            let flowers = (0..random.usize(1..4))
                .map(|_| (random.u32(1..4), random.usize(..3), COLOURS[random.usize(..2)]));
            Part::Picture(garden(&Vec::from_iter(flowers)))
        }
        7 | 8 => {
            let colours = &COLOURS[..kind - 5];
            let vertices = random.u32(1..5);
            let mut ends = Vec::from_iter((1..=vertices).map(|top| (random.u32(..top), top)));
            ends.extend(
                (0..random.u32(..3)).map(|_| (random.u32(..=vertices), random.u32(..=vertices))),
            );
            let edges =
                ends.into_iter().map(|(u, v)| (u, v, colours[random.usize(..colours.len())]));
            Part::Picture(Picture::new(Vec::from_iter(edges), [0]).unwrap())
        }
        _ => Part::Board(Board(Board::empty(3, 3).0 & (random.u64(..) | random.u64(..)))),
    }
}

/// A value from the rules alone, with no theorem.
pub fn by_rules<G: Partisan>(game: &G, arena: &mut Arena, known: &mut HashMap<G, Value>) -> Value {
    if !known.contains_key(game) {
        let [left, right] = Side::BOTH.map(|side| {
            Vec::from_iter(options(game, side, arena, known).into_iter().map(|(_, after)| after))
        });
        known.insert(game.clone(), arena.game(&left, &right).unwrap());
    }
    known[game]
}

fn options<G: Partisan>(
    game: &G,
    side: Side,
    arena: &mut Arena,
    known: &mut HashMap<G, Value>,
) -> Vec<(G::Move, Value)> {
    let own = game.moves().filter(|played| game.allows(side, played));
    own.map(|played| (played.clone(), by_rules(&game.play(&played).unwrap(), arena, known)))
        .collect()
}

impl Part {
    /// Its value, and each move of `side` with the value that it leaves.
    fn solve(&self, side: Side, arena: &mut Arena) -> (Value, Vec<(Move, Value)>) {
        fn of_game<G: Partisan>(
            game: &G,
            side: Side,
            arena: &mut Arena,
            name: fn(G::Move) -> Move,
        ) -> (Value, Vec<(Move, Value)>) {
            let known = &mut HashMap::new();
            let moves = options(game, side, arena, known).into_iter();
            let moves = Vec::from_iter(moves.map(|(played, after)| (name(played), after)));
            (by_rules(game, arena, known), moves)
        }
        match self {
            Part::Value(text) => {
                let value = arena.parse(text).unwrap();
                let options = arena.options(value, side).unwrap();
                (value, options.into_iter().map(|after| (Move::To(after), after)).collect())
            }
            Part::Nim(nim) => {
                let mut worth = |nim: &Nim| arena.nimber(nim.grundy().into());
                let value = worth(nim);
                let moves = Game::moves(nim);
                (
                    value,
                    moves
                        .map(|take| (Move::Take(take), worth(&Game::play(nim, &take).unwrap())))
                        .collect(),
                )
            }
            Part::Picture(picture) => of_game(picture, side, arena, Move::Cut),
            Part::Board(board) => of_game(board, side, arena, Move::Domino),
        }
    }
}

fn name(played: &SumMove, arena: &mut Arena) -> (usize, Move) {
    let own = if let Some(after) = played.get::<Mixed>() {
        Move::To(after.expand(arena).unwrap())
    } else if let Some(&take) = played.get() {
        Move::Take(take)
    } else if let Some(&edge) = played.get() {
        Move::Cut(edge)
    } else {
        Move::Domino(*played.get().unwrap())
    };
    (played.part, own)
}

pub fn sum_of<'a>(parts: &'a [Part], context: &mut Context) -> Sum<'a> {
    let mut sum = Sum::default();
    for part in parts {
        let added = match part {
            Part::Value(text) => sum.add_expression(&text.parse().unwrap(), context),
            Part::Nim(nim) => sum.add_impartial(nim, context),
            Part::Picture(picture) => sum.add_partisan(picture, context),
            Part::Board(board) => sum.add_partisan(board, context),
        };
        added.unwrap();
    }
    sum
}

fn total(values: &[Value], arena: &mut Arena) -> Value {
    values.iter().fold(Value::ZERO, |sum, &value| arena.add(sum, value).unwrap())
}

/// Holds the outcome, every winning move, the best moves and the value to canonical forms.
pub fn check(parts: &[Part]) -> Outcome {
    let context = &mut Context::default();
    let mut sum = sum_of(parts, context);
    let outcome = sum.outcome(context).unwrap();
    // The best moves come later, since they make the search work out more.
    let wins = Side::BOTH.map(|side| {
        let mut wins = Tally::new(usize::MAX);
        sum.winning_moves(side, &mut wins, context).unwrap();
        wins
    });
    for (side, wins) in Side::BOTH.into_iter().zip(wins) {
        let best = sum.best_move(side, context).unwrap();
        let found_value = sum.value(context).unwrap();
        let arena = context.arena();
        let (values, moves): (Vec<_>, Vec<_>) =
            parts.iter().map(|part| part.solve(side, arena)).unzip();
        let whole = total(&values, arena);
        assert_eq!(found_value.expand(arena), Ok(whole), "{parts:?}");
        assert_eq!(arena.outcome(whole), Ok(outcome), "{parts:?}");

        let mut all = Vec::new();
        for (part, moves) in moves.into_iter().enumerate() {
            let rest = total(&[&values[..part], &values[part + 1..]].concat(), arena);
            for (played, after) in moves {
                all.push(((part, played), arena.add(rest, after).unwrap()));
            }
        }
        let winning =
            all.iter().filter(|(_, after)| arena.is_as_good(side, *after, Value::ZERO).unwrap());
        let expected = Vec::from_iter(winning.map(|&(played, _)| played));
        let found = Vec::from_iter(wins.listed().iter().map(|played| name(played, arena)));
        assert_eq!(wins.count(), expected.len() as u128, "{side:?} {parts:?}");
        assert!(expected.iter().all(|played| found.contains(played)), "{side:?} {parts:?}");

        assert_eq!(best.is_none(), all.is_empty(), "{parts:?}");
        let Some(best) = best.map(|played| name(&played, arena)) else { continue };
        assert!(expected.is_empty() || expected.contains(&best), "{side:?} {parts:?}");
        let left = all.iter().find(|(played, _)| *played == best).unwrap().1;
        for &(_, other) in &all {
            let beats = other != left && arena.is_as_good(side, other, left).unwrap();
            assert!(!beats, "{side:?} {best:?} {parts:?}");
        }
    }
    outcome
}
