//! Nim.

use std::fmt;
use std::sync::Arc;

use hashbrown::HashSet;
use sprague::Budget;
use sprague::misere::Sum;
use sprague::nim::{Nim, Take};

use crate::error::{Error, Result, refuse};
use crate::game::{Game, GameEntry, Impartial, Moves, Shown, Theory, Turn};
use crate::games::heap_moves::{describe, find, read_move, scene};
use crate::games::write_list;
use crate::moves::Tally;
use crate::request::{HEADER, Request};
use crate::scene::{Marks, Scene};
use crate::work::Work;
use crate::working::Working;

pub(crate) static NIM: GameEntry = GameEntry {
    name: "nim",
    rules: "Take any number of counters from one heap.",
    data: "the heaps' sizes",
    notation: "`7-5` turns a heap of 7 into 5",
    options: &[HEADER],
    example: "nim 3 4 5",
    read,
};

fn read(request: &Request) -> Result<Arc<dyn Game>> {
    Ok(Arc::new(Heaps(Nim::new(request.list::<Vec<u64>>()?.items))))
}

struct Heaps(Nim);

impl Heaps {
    fn tally(&self, takes: impl IntoIterator<Item = Take>, tally: &mut Tally) -> Result<()> {
        let mut seen = HashSet::new();
        let takes = takes.into_iter().map(|take| (self.0.heaps()[take.heap], take.to));
        tally.add(takes.filter(|take| seen.insert(take.0)), |(from, to)| describe(from, [0, to]))
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, self.0.heaps())
    }
}

impl Game for Heaps {
    fn items(&self) -> usize {
        self.0.heaps().len()
    }

    fn moves(&self, _: &Budget) -> Result<Moves<'_>> {
        let mut seen = HashSet::new();
        let heaps = self.0.heaps().iter().filter(move |&&heap| seen.insert(heap));
        Ok(Box::new(heaps.flat_map(|&from| (0..from).rev().map(move |to| describe(from, [0, to])))))
    }

    fn play(&self, notation: &str, _: &Turn) -> Result<Arc<dyn Game>> {
        let (from, [0, to]) = read_move(notation)? else {
            refuse!("a heap cannot be split in Nim")
        };
        let after = self.0.play(Take { heap: find(self.0.heaps(), from)?, to });
        Ok(Arc::new(Heaps(after.map_err(Error::cause)?)))
    }

    fn shown(&self) -> &dyn Shown {
        self
    }

    fn theory(&self) -> Theory<'_> {
        Theory::Impartial(self)
    }
}

impl Impartial for Heaps {
    fn grundy(&self, _: &mut Work) -> Result<u128> {
        Ok(self.0.grundy().into())
    }

    fn moves_to(&self, target: u128, _: &mut Work, tally: &mut Tally) -> Result<()> {
        let Ok(target) = target.try_into() else { return Ok(()) };
        self.tally(self.0.moves_to(target), tally)
    }

    fn move_count(&self) -> Option<u128> {
        Some(
            HashSet::<_>::from_iter(self.0.heaps()).into_iter().map(|&heap| u128::from(heap)).sum(),
        )
    }

    fn add_to(&self, sum: &mut Sum, _: &mut Work) -> Result<()> {
        self.0.add_to(sum);
        Ok(())
    }

    fn misere_moves(&self, sum: &mut Sum, work: &mut Work, tally: &mut Tally) -> Result<()> {
        self.tally(self.0.misere_moves_in(sum, &mut work.budget)?, tally)
    }
}

impl Shown for Heaps {
    fn scene(&self, marks: &Marks, _: &mut Work) -> Result<Scene> {
        scene(
            self.0.heaps(),
            |heap| Ok(marks.values.then_some(heap.into())),
            |from, to| Some(describe(from, [0, to])),
        )
    }

    fn working(&self, _: &mut Work) -> Result<Working> {
        let heaps = self.0.heaps().iter().map(|&heap| (heap, heap.into()));
        Ok(Working::new("Write the heaps in binary, and add each column without carrying:")
            .with(heaps, |heap| format!("heap of {heap}")))
    }
}
