//! De Bruijn's game with the real dollar.

use std::fmt;
use std::sync::Arc;

use sprague::Budget;
use sprague::coins::money_bag::{self, Bagger, MoneyBag};

use crate::error::{Result, refuse};
use crate::game::{Game, GameEntry, Lone, Moves, Shown, Theory, Turn};
use crate::games::cells::{FIRST, First, PAIRING, short_slides};
use crate::moves::{Move, Tally};
use crate::read::number::{MINUS, natural};
use crate::report::{Outcome, Report};
use crate::request::{GameOption, HEADER, Request};
use crate::scene::figures::Strip;
use crate::scene::{Marks, Scene};
use crate::work::Work;
use crate::working::Working;

pub(crate) static MONEY_BAG: GameEntry = GameEntry {
    name: "money-bag",
    rules: "As silver-dollar, but the leftmost coin may go into a bag instead. One coin is the \
            dollar, and the game ends when it is bagged.",
    data: "the coins' cells, the dollar's too, in any order",
    notation: "`7-5` slides the coin on 7 to 5; `1-bag` bags the coin on 1",
    options: &[
        GameOption {
            key: "dollar",
            value: "CELL",
            help: "the dollar's cell, or `bag` once the game is over",
        },
        GameOption {
            key: "bagger",
            value: "wins|loses",
            help: "the fate of who bags the dollar (default wins)",
        },
        FIRST,
        HEADER,
    ],
    example: "money-bag dollar=5 1 3 5",
    read,
};

fn read(request: &Request) -> Result<Arc<dyn Game>> {
    let (first, cells) = First::read_wide(request)?;
    let wins = request.choice("bagger", ["wins", "loses"])?.unwrap_or(true);
    let dollar = request.parsed("dollar", |cell| match cell {
        "bag" => Ok(None),
        _ => match first.inner(natural(cell)?)? {
            inner if cells.binary_search(&inner).is_ok() => Ok(Some(inner)),
            _ => refuse!("there is no coin on cell {cell}; list the dollar among the coins"),
        },
    })?;
    if dollar.is_none() && !cells.is_empty() {
        refuse!(
            "money-bag: say which coin is the dollar, as in dollar={}",
            first.outer(cells[cells.len() - 1])
        );
    }
    let position =
        MoneyBag::new(cells, dollar.flatten(), if wins { Bagger::Wins } else { Bagger::Loses });
    Ok(Arc::new(Bag { first, position: position.map_err(|error| first.error(error))? }))
}

struct Bag {
    first: First,
    position: MoneyBag<u128>,
}

impl Bag {
    fn describe(&self, played: money_bag::Move<u128>) -> Move {
        match played {
            money_bag::Move::Slide(slide) => self.first.describe("slide", slide),
            money_bag::Move::Bag(cell) => {
                let coin = if self.position.dollar() == Some(cell) { "dollar" } else { "coin" };
                let cell = self.first.outer(cell);
                Move::new(format!("{cell}-bag"), format!("put the {coin} on {cell} into the bag"))
            }
        }
    }
}

impl fmt::Display for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.position.dollar() {
            Some(cell) => write!(f, " dollar={}", self.first.outer(cell))?,
            None => f.write_str(" dollar=bag")?,
        }
        if self.position.bagger() == Bagger::Loses {
            f.write_str(" bagger=loses")?;
        }
        self.first.write(f, self.position.coins())
    }
}

impl Game for Bag {
    fn items(&self) -> usize {
        self.position.coins().len()
    }

    fn moves(&self, _: &Budget) -> Result<Moves<'_>> {
        let coins = self.position.dollar().map_or(&[][..], |_| self.position.coins());
        let bag = coins.first().map(|&cell| money_bag::Move::Bag(cell));
        let moves = bag.into_iter().chain(short_slides(coins).map(money_bag::Move::Slide));
        Ok(Box::new(moves.map(|played| self.describe(played))))
    }

    fn play(&self, notation: &str, _: &Turn) -> Result<Arc<dyn Game>> {
        let played = match notation.split_once(MINUS) {
            Some((cell, to)) if to.eq_ignore_ascii_case("bag") => {
                money_bag::Move::Bag(self.first.inner(natural(cell)?)?)
            }
            _ => money_bag::Move::Slide(self.first.slide(notation)?),
        };
        let position = self.position.play(played).map_err(|error| self.first.error(error))?;
        Ok(Arc::new(Bag { position, ..*self }))
    }

    fn shown(&self) -> &dyn Shown {
        self
    }

    fn theory(&self) -> Theory<'_> {
        Theory::Lone(self)
    }
}

impl Lone for Bag {
    fn why_alone(&self) -> String {
        "bagging the dollar ends the whole game".into()
    }

    fn solve(&self, report: &mut Report, tally: &mut Tally) -> Result<()> {
        if report.misere {
            refuse!(
                "money-bag has no misère form: the dollar decides it, not the last move; use bagger=loses"
            );
        }
        report.outcome = Outcome::from_mover_wins(self.position.first_player_wins());
        tally.add(self.position.winning_moves(), |played| self.describe(played))
    }
}

impl Shown for Bag {
    fn scene(&self, marks: &Marks, work: &mut Work) -> Result<Scene> {
        let bag = Some(self.position.dollar().map(|cell| self.first.outer(cell)));
        Strip { bag, ..self.first.strip(self.position.coins()) }.scene(
            self.moves(&work.budget)?,
            &Marks { values: false, winning: marks.winning.clone() },
        )
    }

    fn working(&self, _: &mut Work) -> Result<Working> {
        let (coins, wins) = (self.position.coins(), self.position.bagger() == Bagger::Wins);
        let rank =
            self.position.dollar().map(|dollar| coins.partition_point(|&cell| cell < dollar));
        let rule = "The bag counts as one more empty cell, unless bagging the leftmost coin loses at once. The player to move \
                    wins unless the xor is 0.";
        Ok(match rank {
            None => Working::new("The dollar is in the bag, so the game is over."),
            Some(0) if wins => Working::new(
                "The dollar is the leftmost coin, so the player to move bags it and wins.",
            ),
            Some(rank) => self.first.gaps(
                coins,
                u128::from(rank != usize::from(wins)),
                Working::new(format!("{rule} {PAIRING}")),
            ),
        })
    }
}
