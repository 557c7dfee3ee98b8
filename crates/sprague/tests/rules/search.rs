//! The plainest possible solver. It shares nothing with the library.

use std::collections::HashMap;
use std::hash::Hash;

pub struct Search<P, F> {
    options: F,
    memo: HashMap<P, (u64, bool)>,
}

impl<P: Clone + Eq + Hash, F: Fn(&P) -> Vec<P>> Search<P, F> {
    pub fn new(options: F) -> Self {
        Search { options, memo: HashMap::new() }
    }

    fn solve(&mut self, position: &P) -> (u64, bool) {
        if let Some(&known) = self.memo.get(position) {
            return known;
        }
        let options = (self.options)(position);
        let solved: Vec<_> = options.iter().map(|option| self.solve(option)).collect();
        let mex = (0..).find(|&value| solved.iter().all(|option| option.0 != value)).unwrap();
        let misere_wins = solved.is_empty() || solved.iter().any(|option| !option.1);
        self.memo.insert(position.clone(), (mex, misere_wins));
        (mex, misere_wins)
    }

    pub fn grundy(&mut self, position: &P) -> u64 {
        self.solve(position).0
    }

    pub fn misere_wins(&mut self, position: &P) -> bool {
        self.solve(position).1
    }

    /// The moves, each given with its option, that leave `target`.
    pub fn moves_to<M: Clone>(&mut self, moves: &[(M, P)], target: u64) -> Vec<M> {
        let hits = moves.iter().filter(|(_, option)| self.grundy(option) == target);
        hits.map(|(hit, _)| hit.clone()).collect()
    }

    pub fn misere_moves<M: Clone>(&mut self, moves: &[(M, P)]) -> Vec<M> {
        let wins = moves.iter().filter(|(_, option)| !self.misere_wins(option));
        wins.map(|(win, _)| win.clone()).collect()
    }
}

pub fn options<M, P>(moves: Vec<(M, P)>) -> Vec<P> {
    moves.into_iter().map(|(_, option)| option).collect()
}

/// The cells of a strip's coins, for every strip of `cells` cells.
pub fn strips(cells: u32) -> impl Iterator<Item = Vec<u32>> {
    (0..1u32 << cells).map(move |set| (0..cells).filter(|cell| set >> cell & 1 == 1).collect())
}
