//! The Silver Dollar Game.

use std::fmt;
use std::sync::Arc;

use sprague::Budget;
use sprague::coins::silver_dollar::Strip;
use sprague::misere::Sum;

use crate::error::Result;
use crate::game::{Game, GameEntry, Impartial, Moves, Shown, Theory, Turn};
use crate::games::cells::{Cell, FIRST, First, PAIRING, short_slides};
use crate::moves::Tally;
use crate::read::list::{List, Naturals, Origin};
use crate::request::{HEADER, Request};
use crate::scene::{Marks, Scene};
use crate::work::Work;
use crate::working::Working;

pub(crate) static SILVER_DOLLAR: GameEntry = GameEntry {
    name: "silver-dollar",
    rules: "Coins lie on a strip of cells. Slide one to the left, never onto or past another.",
    data: "the coins' cells, in any order",
    notation: "`7-5` slides the coin on 7 to 5",
    options: &[FIRST, HEADER],
    example: "silver-dollar 1 3 7",
    read,
};

fn read(request: &Request) -> Result<Arc<dyn Game>> {
    let (first, List { items, origin }) = (First::read(request)?, request.list()?);
    match items {
        Naturals::Narrow(cells) => coins(first, cells, &origin),
        Naturals::Wide(cells) => coins(first, cells, &origin),
    }
}

fn coins<T: Cell>(first: First, cells: Vec<T>, origin: &Origin) -> Result<Arc<dyn Game>> {
    let strip = Strip::new(first.arrange(cells, origin)?).map_err(|error| first.error(error))?;
    Ok(Arc::new(Coins { first, strip }))
}

struct Coins<T> {
    first: First,
    strip: Strip<T>,
}

impl<T: Cell> fmt::Display for Coins<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first.write(f, self.strip.coins())
    }
}

impl<T: Cell> Game for Coins<T> {
    fn items(&self) -> usize {
        self.strip.coins().len()
    }

    fn moves(&self, _: &Budget) -> Result<Moves<'_>> {
        Ok(Box::new(
            short_slides(self.strip.coins()).map(|slide| self.first.describe("slide", slide)),
        ))
    }

    fn play(&self, notation: &str, _: &Turn) -> Result<Arc<dyn Game>> {
        let strip = self
            .strip
            .play(self.first.slide(notation)?)
            .map_err(|error| self.first.error(error))?;
        Ok(Arc::new(Coins { strip, ..*self }))
    }

    fn shown(&self) -> &dyn Shown {
        self
    }

    fn theory(&self) -> Theory<'_> {
        Theory::Impartial(self)
    }
}

impl<T: Cell> Impartial for Coins<T> {
    fn grundy(&self, _: &mut Work) -> Result<u128> {
        Ok(self.strip.grundy().into())
    }

    fn moves_to(&self, target: u128, _: &mut Work, tally: &mut Tally) -> Result<()> {
        let Ok(target) = target.try_into() else { return Ok(()) };
        tally.add(self.strip.moves_to(target), |slide| self.first.describe("slide", slide))
    }

    fn move_count(&self) -> Option<u128> {
        let coins = self.strip.coins();
        Some(coins.last().map_or(0, |&last| last.into() - (coins.len() as u128 - 1)))
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Work) -> Result<()> {
        self.strip.add_to(sum);
        Ok(())
    }

    fn misere_moves(&self, sum: &mut Sum, work: &mut Work, tally: &mut Tally) -> Result<()> {
        tally.add(self.strip.misere_moves_in(sum, &mut work.budget)?, |slide| {
            self.first.describe("slide", slide)
        })
    }
}

impl<T: Cell> Shown for Coins<T> {
    fn scene(&self, marks: &Marks, work: &mut Work) -> Result<Scene> {
        self.first.strip(self.strip.coins()).scene(self.moves(&work.budget)?, marks)
    }

    fn working(&self, _: &mut Work) -> Result<Working> {
        Ok(self.first.gaps(self.strip.coins(), 0, Working::new(PAIRING)))
    }
}
