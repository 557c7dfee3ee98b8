//! Subtraction games, octal games and Grundy's game.

use std::fmt;
use std::sync::Arc;

use hashbrown::HashSet;
use sprague::misere::Sum;
use sprague::octal::{self, Position, Rules, Table};
use sprague::{Budget, Exhausted};

use crate::error::{Error, Result, refuse, shortened};
use crate::game::{Game, GameEntry, Impartial, Moves, Shown, Theory, Turn};
use crate::games::heap_moves::{describe, read_move, scene};
use crate::games::write_list;
use crate::moves::{Move, Tally};
use crate::read::number::natural;
use crate::request::{GameOption, HEADER, Request};
use crate::scene::{Marks, Scene};
use crate::work::Work;
use crate::working::Working;

const fn entry(name: &'static str, rules: &'static str, example: &'static str) -> GameEntry {
    let notation =
        "`7-5` turns a heap of 7 into 5, `7-2,3` into heaps of 2 and 3, `2-0` takes a whole heap";
    GameEntry { name, rules, data: "the heaps' sizes", notation, options: &[HEADER], example, read }
}

pub(crate) static SUBTRACTION: GameEntry = GameEntry {
    notation: "`7-4` turns a heap of 7 into 4",
    options: &[
        GameOption { key: "take", value: "N,...", help: "the numbers that a move may take" },
        HEADER,
    ],
    ..entry(
        "subtraction",
        "Take one of the given numbers from a heap.",
        "subtraction take=1,3,4 8 5",
    )
};

pub(crate) static OCTAL: GameEntry = GameEntry {
    options: &[
        GameOption {
            key: "code",
            value: "0.DIGITS",
            help: "the game's code, such as 0.137 or 4.7",
        },
        HEADER,
    ],
    ..entry(
        "octal",
        "Take k from a heap as the code's k-th digit allows. The digit adds up 1 if no heap may be \
         left, 2 if one may, and 4 if two may. A 4 before the point lets a heap just be split.",
        "octal code=4.12 7",
    )
};

pub(crate) static KAYLES: GameEntry =
    entry("kayles", "Knock down one pin of a row, or two neighbours (octal 0.77).", "kayles 7");
pub(crate) static DAWSONS_KAYLES: GameEntry = entry(
    "dawsons-kayles",
    "Knock down two neighbouring pins of a row (octal 0.07).",
    "dawsons-kayles 10",
);
pub(crate) static DAWSONS_CHESS: GameEntry = entry(
    "dawsons-chess",
    "Take a pin of a row along with its neighbours (octal 0.137).",
    "dawsons-chess 10",
);
pub(crate) static OFFICERS: GameEntry = entry(
    "officers",
    "Take one from a heap, and leave the rest as one heap or two (octal 0.6).",
    "officers 7",
);
pub(crate) static GRUNDYS_GAME: GameEntry =
    entry("grundys-game", "Split a heap into two of different sizes.", "grundys-game 8");

/// A heap game's rules, and its option as a position writes it.
pub(crate) fn rules(request: &Request) -> Result<(Rules, String)> {
    let name = request.game;
    let octal = |code: &str| Rules::octal(code).map_err(Error::cause);
    let subtraction = |takes: &str| {
        let takes = takes.trim_matches(['{', '}', '[', ']']).split(',').map(|take| match take {
            "" => refuse!("a number is missing; put no space after a comma"),
            take => natural(take),
        });
        Rules::subtraction(takes.collect::<Result<Vec<_>>>()?).map_err(Error::cause)
    };
    let given = |key: &str, rules: Option<Rules>, example: &str| match (rules, request.option(key))
    {
        (Some(rules), Some(value)) => Ok((rules, format!(" {key}={value}"))),
        _ => refuse!("{name} needs its rules, as in {key}={example}"),
    };
    let rules = match name {
        "subtraction" => return given("take", request.parsed("take", subtraction)?, "1,3,4"),
        "octal" => return given("code", request.parsed("code", octal)?, "0.77"),
        "kayles" => octal("0.77")?,
        "dawsons-kayles" => octal("0.07")?,
        "dawsons-chess" => octal("0.137")?,
        "officers" => octal("0.6")?,
        "grundys-game" => Rules::grundys_game(),
        _ => refuse!(
            "{name} has no sequence of heaps; try `octal code=0.77` or `subtraction take=1,3,4`"
        ),
    };
    Ok((rules, String::new()))
}

/// Says how far a run came.
pub(crate) fn fell_short(table: &Table, exhausted: Exhausted) -> Error {
    let rules = shortened(&table.rules().to_string());
    let last = table.heap_count() - 1;
    Error::from(exhausted)
        .at(format_args!("{rules} is worked out to heap {last}, with no period proved"))
}

fn read(request: &Request) -> Result<Arc<dyn Game>> {
    let (rules, option) = rules(request)?;
    Ok(Arc::new(Heaps { rules, option, heaps: request.list::<Vec<u64>>()?.items }))
}

struct Heaps {
    rules: Rules,
    option: String,
    heaps: Vec<u64>,
}

fn described(played: octal::Move) -> Move {
    describe(played.from, played.left)
}

impl Heaps {
    fn with<T>(
        &self,
        work: &mut Work,
        task: impl FnOnce(Position, &mut Budget) -> Result<T>,
    ) -> Result<T> {
        work.with_table(
            &self.rules,
            self.heaps.iter().copied().max().unwrap_or(0),
            |table, budget| {
                let budget = budget.map_err(|exhausted| fell_short(table, exhausted))?;
                task(table.position(&*self.heaps, budget)?, budget)
            },
        )
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.option)?;
        write_list(f, &self.heaps)
    }
}

impl Game for Heaps {
    fn items(&self) -> usize {
        self.heaps.len()
    }

    fn moves(&self, _: &Budget) -> Result<Moves<'_>> {
        let mut seen = HashSet::new();
        let heaps = self.heaps.iter().filter(move |&&heap| seen.insert(heap));
        Ok(Box::new(heaps.flat_map(|&heap| self.rules.moves(heap)).map(described)))
    }

    fn play(&self, notation: &str, _: &Turn) -> Result<Arc<dyn Game>> {
        let (from, left) = read_move(notation)?;
        let heaps =
            self.rules.play(&self.heaps, octal::Move { from, left }).map_err(Error::cause)?;
        Ok(Arc::new(Heaps { rules: self.rules.clone(), option: self.option.clone(), heaps }))
    }

    fn shown(&self) -> &dyn Shown {
        self
    }

    fn theory(&self) -> Theory<'_> {
        Theory::Impartial(self)
    }
}

impl Impartial for Heaps {
    fn grundy(&self, work: &mut Work) -> Result<u128> {
        self.with(work, |position, _| Ok(position.grundy().into()))
    }

    fn moves_to(&self, target: u128, work: &mut Work, tally: &mut Tally) -> Result<()> {
        let Ok(target) = target.try_into() else { return Ok(()) };
        self.with(work, |position, budget| {
            position.moves_by_heap(target).try_for_each(|moves| {
                // One heap's moves can take a pass over the whole table.
                budget.spend(usize::MAX)?;
                tally.add_counted(moves.total(), moves.map(described))
            })
        })
    }

    fn move_count(&self) -> Option<u128> {
        Some(
            HashSet::<_>::from_iter(&self.heaps)
                .into_iter()
                .map(|&heap| self.rules.move_count(heap))
                .sum(),
        )
    }

    fn add_to(&self, sum: &mut Sum, work: &mut Work) -> Result<()> {
        self.with(work, |position, _| {
            position.add_to(sum);
            Ok(())
        })
    }

    fn misere_moves(&self, sum: &mut Sum, work: &mut Work, tally: &mut Tally) -> Result<()> {
        self.with(work, |position, budget| {
            tally.add(position.misere_moves_in(sum, budget)?, described)
        })
    }
}

impl Shown for Heaps {
    fn scene(&self, marks: &Marks, work: &mut Work) -> Result<Scene> {
        let value = |heap| {
            Ok(work
                .with_table(&self.rules, 0, |table, _| table.get(heap))
                .filter(|_| marks.values)
                .map(u128::from))
        };
        scene(&self.heaps, value, |from, to| {
            self.rules.moves(from).find(|played| played.left == [0, to]).map(described)
        })
    }

    fn working(&self, work: &mut Work) -> Result<Working> {
        self.grundy(work)?;
        let (period, values) = work.with_table(&self.rules, 0, |table, _| {
            (
                table.period(),
                Vec::from_iter(self.heaps.iter().map(|&heap| table.get(heap).unwrap_or(0))),
            )
        });
        let first =
            Vec::from_iter(self.rules.values().take(16).map(|value| value.to_string())).join(" ");
        let period = period.map_or(String::new(), |period| {
            format!(
                " From heap {} on, they are proved to repeat every {}.",
                period.preperiod, period.length
            )
        });
        let working = Working::new(format!(
            "A heap is worth the least number that no move leaves, where two heaps are worth their xor. From heap 0 the values \
             go {first} and so on.{period}"
        ));
        Ok(working.with(self.heaps.iter().zip(values.into_iter().map(u128::from)), |heap| {
            format!("heap of {heap}")
        }))
    }
}
