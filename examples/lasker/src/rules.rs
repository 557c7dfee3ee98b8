//! Lasker's Nim: take any number of counters from a heap, or split a heap in two.

use sprague::game::{Error, Game, Impartial};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Lasker(pub Vec<u32>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    heap: usize,
    leaves: [u32; 2],
}

impl Game for Lasker {
    type Move = Move;

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.0.iter().enumerate().flat_map(|(heap, &size)| {
            let takes = (0..size).map(|left| [0, left]);
            let splits = (1..=size / 2).map(move |part| [part, size - part]);
            takes.chain(splits).map(move |leaves| Move { heap, leaves })
        })
    }

    fn play(&self, played: &Move) -> Result<Self, Error> {
        let mut heaps = self.0.clone();
        heaps.remove(played.heap);
        heaps.extend(played.leaves.into_iter().filter(|&size| size > 0));
        Ok(Lasker(heaps))
    }

    fn parts(&self) -> Vec<Self> {
        self.0.iter().map(|&size| Lasker(vec![size])).collect()
    }
}

impl Impartial for Lasker {}
