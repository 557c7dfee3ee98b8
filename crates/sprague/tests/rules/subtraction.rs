use sprague::game::{Context, Error, Game, Partisan};
use sprague::subtraction::{Subtraction, Take};
use sprague::{Budget, Exhausted, Outcome, Side};

use crate::partisan_search::{check_play, Model};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Heaps {
    left: Vec<u64>,
    right: Vec<u64>,
    heaps: Vec<u64>,
}

impl Model for Heaps {
    type Move = Take;

    fn options(&self, side: Side) -> Vec<(Take, Self)> {
        let takes = if side == Side::Left { &self.left } else { &self.right };
        let mut options = Vec::new();
        for (at, &from) in self.heaps.iter().enumerate() {
            if self.heaps[..at].contains(&from) {
                continue;
            }
            for to in takes.iter().filter_map(|&take| from.checked_sub(take)) {
                let mut after = self.clone();
                after.heaps[at] = to;
                options.push((Take { from, to }, after));
            }
        }
        options
    }
}

/// They come in any order, may repeat, and may be none.
fn random_takes(random: &mut fastrand::Rng) -> Vec<u64> {
    Vec::from_iter((0..random.usize(..=3)).map(|_| random.u64(1..8)))
}

#[test]
fn small_heaps_match_the_rules() {
    let random = &mut fastrand::Rng::with_seed(32);
    for _ in 0..200 {
        let [left, right] = [(); 2].map(|()| random_takes(random));
        let count = random.u64(1..=3);
        let heaps = Vec::from_iter((0..count).map(|_| random.u64(..=24 / count)));
        let game = Subtraction::new(&left, &right, &heaps).unwrap();
        check_play(game, Heaps { left, right, heaps }, random);
    }
}

#[test]
fn the_period_of_the_outcomes_holds_for_far_heaps() {
    const FAR: usize = 3000;
    let random = &mut fastrand::Rng::with_seed(33);
    for _ in 0..100 {
        let takes = [(); 2].map(|()| random_takes(random));
        let mut wins: Vec<[bool; 2]> = Vec::new();
        for heap in 0..FAR {
            wins.push([0, 1].map(|mover| {
                let mut left =
                    takes[mover].iter().filter_map(|&take| heap.checked_sub(take as usize));
                left.any(|after| !wins[after][1 - mover])
            }));
        }
        for heap in (0..10).map(|_| random.usize(..FAR)) {
            let game = Subtraction::new(&takes[0], &takes[1], &[heap as u64]).unwrap();
            let outcome = game.outcome(&mut Context::default()).unwrap();
            assert_eq!(outcome, Outcome::new(wins[heap][0], wins[heap][1]), "{game:?}");
        }
    }
}

#[test]
fn values_that_repeat_reach_the_largest_heap() {
    let context = &mut Context::default();
    let game = Subtraction::new(&[1, 2, 3], &[3, 2, 1], &[u64::MAX]).unwrap();
    assert_eq!(game.value(context).unwrap().text(context.arena(), 9).unwrap().unwrap(), "*3");
}

#[test]
fn values_that_never_repeat_meet_the_budget() {
    let context = &mut Context::new(Budget::default().memory(1 << 20));
    let error = Subtraction::new(&[1], &[], &[u64::MAX]).unwrap().value(context).unwrap_err();
    assert!(matches!(error, Error::Exhausted(Exhausted::Memory)), "{error}");
}

#[test]
fn a_take_of_nothing_and_an_illegal_move_are_refused() {
    assert!(Subtraction::new(&[1], &[0], &[5]).is_err());
    let game = Subtraction::new(&[1], &[3], &[5]).unwrap();
    for (from, to) in [(5, 3), (5, 5), (5, 6), (4, 3)] {
        assert!(game.play(&Take { from, to }).is_err(), "{from}-{to}");
    }
}
