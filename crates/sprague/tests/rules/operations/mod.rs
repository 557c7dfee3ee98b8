//! The operations on values, against their definitions.

mod book;
mod definitions;
mod limits;
mod notation;

use sprague::value::{Arena, Value};

/// The 22 games that are born by day 2.
fn day_two(arena: &mut Arena) -> Vec<Value> {
    let day_one = ["0", "1", "-1", "*"].map(|text| arena.parse(text).unwrap());
    let subset =
        |bits: usize| Vec::from_iter((0..4).filter(|at| bits >> at & 1 == 1).map(|at| day_one[at]));
    let mut games = Vec::new();
    for bits in 0..256 {
        let game = arena.game(&subset(bits / 16), &subset(bits % 16)).unwrap();
        if !games.contains(&game) {
            games.push(game);
        }
    }
    assert_eq!(games.len(), 22);
    games
}

/// Those, and `count` seeded games that stand up to three days above them or above a few numbers.
fn games(seed: u64, count: usize, arena: &mut Arena) -> Vec<Value> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut games = day_two(arena);
    let mut leaves = games.clone();
    leaves.extend(
        ["3", "-3", "3/4", "-5/4", "2*", "^^", "*3"].map(|text| arena.parse(text).unwrap()),
    );
    while games.len() < 22 + count {
        let game = random_game(random.u32(1..=3), &leaves, &mut random, arena);
        if !games.contains(&game) {
            games.push(game);
        }
    }
    games
}

fn random_game(
    days: u32,
    leaves: &[Value],
    random: &mut fastrand::Rng,
    arena: &mut Arena,
) -> Value {
    if days == 0 {
        return leaves[random.usize(..leaves.len())];
    }
    let [mut left, mut right] = [(); 2].map(|()| {
        let count = random.usize(1..=2);
        Vec::from_iter((0..count).map(|_| random_game(random.u32(..days), leaves, random, arena)))
    });
    // Otherwise most games would be numbers.
    if arena.compare(left[0], right[0]) == Ok(Some(std::cmp::Ordering::Less)) {
        std::mem::swap(&mut left, &mut right);
    }
    arena.game(&left, &right).unwrap()
}

fn text(value: Value, arena: &Arena) -> String {
    arena.text(value, 1 << 20).unwrap()
}
