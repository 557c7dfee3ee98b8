//! Welter's game.

use std::fmt;
use std::sync::Arc;

use sprague::Budget;
use sprague::coins::welter::Welter;
use sprague::misere::Sum;

use crate::error::Result;
use crate::game::{Game, GameEntry, Impartial, Moves, Shown, Theory, Turn};
use crate::games::cells::{FIRST, First, slides};
use crate::moves::Tally;
use crate::request::{HEADER, Request};
use crate::scene::figures::Strip;
use crate::scene::{Marks, Scene};
use crate::work::Work;
use crate::working::Working;

pub(crate) static WELTER: GameEntry = GameEntry {
    name: "welter",
    rules: "Coins lie on a strip of cells. Move one to any empty cell on its left; it may jump.",
    data: "the coins' cells, in any order",
    notation: "`9-3` moves the coin on 9 to 3",
    options: &[FIRST, HEADER],
    example: "welter 1 4 6",
    read,
};

fn read(request: &Request) -> Result<Arc<dyn Game>> {
    let (first, cells) = First::read_wide(request)?;
    Ok(Arc::new(Jumpers { first, welter: Welter::new(cells).map_err(|error| first.error(error))? }))
}

struct Jumpers {
    first: First,
    welter: Welter<u128>,
}

impl fmt::Display for Jumpers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first.write(f, self.welter.coins())
    }
}

impl Game for Jumpers {
    fn items(&self) -> usize {
        self.welter.coins().len()
    }

    fn moves(&self, _: &Budget) -> Result<Moves<'_>> {
        let coins = self.welter.coins();
        let jumps = coins.iter().flat_map(|&from| slides(from, 0));
        let jumps = jumps.filter(|jump| coins.binary_search(&jump.to).is_err());
        Ok(Box::new(jumps.map(|jump| self.first.describe("move", jump))))
    }

    fn play(&self, notation: &str, _: &Turn) -> Result<Arc<dyn Game>> {
        let welter = self.welter.play(self.first.slide(notation)?);
        Ok(Arc::new(Jumpers { welter: welter.map_err(|error| self.first.error(error))?, ..*self }))
    }

    fn shown(&self) -> &dyn Shown {
        self
    }

    fn theory(&self) -> Theory<'_> {
        Theory::Impartial(self)
    }
}

impl Impartial for Jumpers {
    fn grundy(&self, _: &mut Work) -> Result<u128> {
        Ok(self.welter.grundy())
    }

    fn moves_to(&self, target: u128, _: &mut Work, tally: &mut Tally) -> Result<()> {
        tally.add(self.welter.moves_to(target), |jump| self.first.describe("move", jump))
    }

    fn move_count(&self) -> Option<u128> {
        (0..)
            .zip(self.welter.coins())
            .try_fold(0u128, |count, (below, cell): (u128, _)| count.checked_add(cell - below))
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Work) -> Result<()> {
        self.welter.add_to(sum);
        Ok(())
    }

    fn misere_moves(&self, sum: &mut Sum, work: &mut Work, tally: &mut Tally) -> Result<()> {
        let jumps = self.welter.misere_moves_in(sum, &mut work.budget)?;
        tally.add(jumps, |jump| self.first.describe("move", jump))
    }
}

impl Shown for Jumpers {
    fn scene(&self, marks: &Marks, work: &mut Work) -> Result<Scene> {
        Strip { is_paired: false, ..self.first.strip(self.welter.coins()) }
            .scene(self.moves(&work.budget)?, marks)
    }

    fn working(&self, _: &mut Work) -> Result<Working> {
        // In this order, coins that agree in more low bits are nearer, so mates are neighbours.
        let mut coins = self.welter.coins().to_vec();
        coins.sort_by_key(|cell| cell.reverse_bits());
        let (mut single, mut mates, likeness) =
            (Vec::new(), Vec::new(), |a: u128, b: u128| (a ^ b).trailing_zeros());
        for next in coins.into_iter().map(Some).chain([None]) {
            while let [.., a, b] = single[..]
                && next.is_none_or(|next| likeness(a, b) > likeness(b, next))
            {
                mates.push(((a.min(b), Some(a.max(b))), (a ^ b) - 1));
                single.truncate(single.len() - 2);
            }
            single.extend(next);
        }
        mates.extend(single.into_iter().map(|cell| ((cell, None), cell)));
        let rule = "Count the cells from 0. Pair off the two coins whose cells agree in the most low bits, and go on so. A pair \
                    a, b is worth (a xor b) - 1, and a coin that is left over is worth its cell:";
        Ok(Working::new(rule).with(mates.into_iter(), |(a, b)| match b {
            Some(b) => format!("coins on {} and {}", self.first.outer(a), self.first.outer(b)),
            None => format!("coin on {}", self.first.outer(a)),
        }))
    }
}
