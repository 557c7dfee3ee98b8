//! Staircase Nim.

use std::fmt;
use std::sync::Arc;

use sprague::Budget;
use sprague::coins::staircase::{Descent, Staircase};
use sprague::misere::Sum;

use crate::error::{Error, Result, plural, refuse};
use crate::game::{Game, GameEntry, Impartial, Moves, Shown, Theory, Turn};
use crate::games::write_list;
use crate::moves::{Move, Tally};
use crate::read::list::Naturals;
use crate::read::number::natural;
use crate::request::{HEADER, Request};
use crate::scene::figures::{MOST_STACKS, Stack, stacks};
use crate::scene::{Marks, Scene, check_size};
use crate::work::Work;
use crate::working::Working;

pub(crate) static STAIRCASE: GameEntry = GameEntry {
    name: "staircase",
    rules: "Move any number of coins from one step to the step below. Coins on step 0 are dead.",
    data: "the number of coins on steps 0, 1, 2 and so on",
    notation: "`3x2` moves two coins down from step 3",
    options: &[HEADER],
    example: "staircase 0 1 2 2",
    read,
};

fn read(request: &Request) -> Result<Arc<dyn Game>> {
    let steps = request.list::<Naturals>()?.items.into_wide();
    Ok(Arc::new(Stairs(Staircase::new(steps).map_err(Error::cause)?)))
}

struct Stairs(Staircase<u128>);

fn describe(Descent { step, coins }: Descent<u128>) -> Move {
    Move::new(
        format!("{step}x{coins}"),
        format!("move {} down from step {step}", plural(coins, "coin")),
    )
}

impl fmt::Display for Stairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, self.0.steps())
    }
}

impl Game for Stairs {
    fn items(&self) -> usize {
        self.0.steps().len()
    }

    fn moves(&self, _: &Budget) -> Result<Moves<'_>> {
        let steps = self.0.steps().iter().enumerate().skip(1);
        Ok(Box::new(steps.flat_map(|(step, &held)| {
            (1..=held).map(move |coins| describe(Descent { step, coins }))
        })))
    }

    fn play(&self, notation: &str, _: &Turn) -> Result<Arc<dyn Game>> {
        let Some((step, coins)) = notation.split_once(['x', 'X', '×']) else {
            refuse!("write a move as the step and the number of coins, as in `3x2`");
        };
        let descent = Descent { step: natural(step)?, coins: natural(coins)? };
        Ok(Arc::new(Stairs(self.0.play(descent).map_err(Error::cause)?)))
    }

    fn shown(&self) -> &dyn Shown {
        self
    }

    fn theory(&self) -> Theory<'_> {
        Theory::Impartial(self)
    }
}

impl Impartial for Stairs {
    fn grundy(&self, _: &mut Work) -> Result<u128> {
        Ok(self.0.grundy())
    }

    fn moves_to(&self, target: u128, _: &mut Work, tally: &mut Tally) -> Result<()> {
        tally.add(self.0.moves_to(target), describe)
    }

    fn move_count(&self) -> Option<u128> {
        self.0.steps().iter().skip(1).try_fold(0u128, |count, &held| count.checked_add(held))
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Work) -> Result<()> {
        self.0.add_to(sum);
        Ok(())
    }

    fn misere_moves(&self, sum: &mut Sum, work: &mut Work, tally: &mut Tally) -> Result<()> {
        tally.add(self.0.misere_moves_in(sum, &mut work.budget)?, describe)
    }
}

impl Shown for Stairs {
    fn scene(&self, marks: &Marks, _: &mut Work) -> Result<Scene> {
        let steps = self.0.steps();
        check_size(steps.len() as u128, MOST_STACKS, "steps")?;
        let stack = |(step, &size): (usize, &u128)| Stack {
            size,
            label: format!("step {step}"),
            value: (marks.values && step % 2 == 1).then_some(size),
            step,
        };
        let tag = |step: usize, left: u128| {
            (step > 0).then(|| describe(Descent { step, coins: steps[step] - left }).notation)
        };
        Ok(stacks(&Vec::from_iter(steps.iter().enumerate().map(stack)), tag))
    }

    fn working(&self, _: &mut Work) -> Result<Working> {
        let rule = "Coins that come down from an even step can be passed on at once to the next even step, so only the odd \
                    steps count, each as a Nim heap:";
        Ok(Working::new(rule)
            .with(self.0.steps().iter().copied().enumerate().skip(1).step_by(2), |step| {
                format!("step {step}")
            }))
    }
}
