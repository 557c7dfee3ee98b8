//! Each operation beside a plain recursion on the game's tree, which has no memo and no shortcut.

use std::cmp::Ordering;

use sprague::value::{Arena, Dyadic, Mixed, Value};
use sprague::Side;

use super::{day_two, games, text};

fn minus(a: Value, b: Value, arena: &mut Arena) -> Value {
    let negative = arena.negate(b).unwrap();
    arena.add(a, negative).unwrap()
}

fn stops(game: Value, arena: &Arena) -> [Dyadic; 2] {
    Side::BOTH.map(|side| arena.try_stop(game, side).unwrap().clone())
}

fn as_integer(game: Value, arena: &Arena) -> Option<i64> {
    let number = arena.as_number(game)?;
    (number.exponent() == 0).then(|| number.to_f64() as i64)
}

fn copies(count: i64, unit: Value, arena: &mut Arena) -> Value {
    let each = if count < 0 { arena.negate(unit).unwrap() } else { unit };
    (0..count.abs()).fold(Value::ZERO, |sum, _| arena.add(sum, each).unwrap())
}

/// `{image(Left's options) + bonuses | image(Right's options) - bonuses}`.
fn with_bonuses(
    game: Value,
    bonuses: &[Value],
    arena: &mut Arena,
    image: impl Fn(Value, &mut Arena) -> Value,
) -> Value {
    let [left, right] = Side::BOTH.map(|side| {
        let mut options = Vec::new();
        for option in arena.options(game, side).unwrap() {
            let option = image(option, arena);
            for &bonus in bonuses {
                options.push(match side {
                    Side::Left => arena.add(option, bonus).unwrap(),
                    Side::Right => minus(option, bonus, arena),
                });
            }
        }
        options
    });
    arena.game(&left, &right).unwrap()
}

/// Temperatures are counted in steps of 2^-7, which is finer than any at which these games freeze.
const PLACES: u32 = 7;
const COLDEST: i128 = -(1 << PLACES);
const HOTTEST: i128 = 4 << PLACES;

/// The game cooled by each step from -1 to 4. It is `{G^L_t - t | G^R_t + t}` until that is
/// infinitesimally close to a number, and after that it is the number.
fn cooled(game: Value, arena: &mut Arena) -> Vec<Value> {
    let steps = COLDEST..=HOTTEST;
    if as_integer(game, arena).is_some() {
        return steps.map(|_| game).collect();
    }
    let [left, right] = Side::BOTH.map(|side| {
        let options = arena.options(game, side).unwrap();
        Vec::from_iter(options.into_iter().map(|option| cooled(option, arena)))
    });
    let mut results = Vec::new();
    let mut frozen = None;
    for (at, step) in steps.enumerate() {
        if let Some(number) = frozen {
            results.push(number);
            continue;
        }
        let tax = arena.number(Dyadic::new(step, PLACES));
        let left = Vec::from_iter(left.iter().map(|option| minus(option[at], tax, arena)));
        let right = Vec::from_iter(right.iter().map(|option| arena.add(option[at], tax).unwrap()));
        let result = arena.game(&left, &right).unwrap();
        let [left_stop, right_stop] = stops(result, arena);
        if left_stop == right_stop {
            assert_eq!(arena.as_number(result), None, "the steps are too coarse");
            frozen = Some(arena.number(left_stop));
        }
        results.push(result);
    }
    results
}

/// The stop of a wall at a temperature, between its corners or on the mast.
fn on_wall(wall: &[(Dyadic, Dyadic)], temperature: f64) -> f64 {
    let corners = Vec::from_iter(wall.iter().map(|(at, stop)| (at.to_f64(), stop.to_f64())));
    for pair in corners.windows(2) {
        let [(low, from), (high, to)] = [pair[0], pair[1]];
        if temperature <= high {
            return from + (to - from) / (high - low) * (temperature - low);
        }
    }
    corners[corners.len() - 1].1
}

#[test]
fn cooling_and_the_thermographs_corners() {
    let arena = &mut Arena::default();
    for game in games(1, 100, arena) {
        let walls = arena.thermograph(game).unwrap().walls;
        for (step, expected) in (COLDEST..).zip(cooled(game, arena)).step_by(4) {
            let tax = Dyadic::new(step, PLACES);
            let by = arena.number(tax.clone());
            assert_eq!(arena.cool(game, by), Ok(expected), "{} by {tax}", text(game, arena));
            if step >= 0 {
                let drawn = [0, 1].map(|side| on_wall(&walls[side], tax.to_f64()));
                assert_eq!(drawn, stops(expected, arena).map(|stop| stop.to_f64()));
            }
        }
    }
}

fn heated(game: Value, by: Value, arena: &mut Arena) -> Value {
    if arena.as_number(game).is_some() {
        return game;
    }
    with_bonuses(game, &[by], arena, |option, arena| heated(option, by, arena))
}

#[test]
fn heating() {
    let arena = &mut Arena::default();
    let amounts = day_two(arena);
    for game in games(2, 80, arena) {
        for &by in &amounts {
            let expected = heated(game, by, arena);
            assert_eq!(arena.heat(game, by), Ok(expected), "{}", text(game, arena));
        }
    }
}

fn overheated(game: Value, from: Value, bonuses: &[Value], arena: &mut Arena) -> Value {
    if let Some(count) = as_integer(game, arena) {
        return copies(count, from, arena);
    }
    with_bonuses(game, bonuses, arena, |option, arena| overheated(option, from, bonuses, arena))
}

#[test]
fn overheating() {
    let arena = &mut Arena::default();
    let mut random = fastrand::Rng::with_seed(3);
    let amounts = day_two(arena);
    for game in games(3, 80, arena) {
        for &from in &amounts {
            let to = amounts[random.usize(..amounts.len())];
            let expected = overheated(game, from, &[to], arena);
            assert_eq!(arena.overheat(game, from, to), Ok(expected), "{}", text(game, arena));
        }
    }
}

fn incentives(game: Value, side: Side, arena: &mut Arena) -> Vec<Value> {
    let options = Mixed::from(game).ordered_options(side, arena).unwrap();
    let gain = |option: Mixed| match side {
        Side::Left => minus(option.game, game, arena),
        Side::Right => minus(game, option.game, arena),
    };
    options.into_iter().map(gain).collect()
}

const UNITS: [&str; 10] = ["1", "2", "1/2", "3/4", "1*", "1*2", "^", "^^*", "{2|1}", "Tiny(1)"];

#[test]
fn the_norton_product() {
    let arena = &mut Arena::default();
    for game in games(4, 40, arena) {
        for name in UNITS {
            let unit = arena.parse(name).unwrap();
            let gains = Side::BOTH.map(|side| incentives(unit, side, arena)).concat();
            let bonuses = Vec::from_iter(gains.iter().map(|&gain| arena.add(unit, gain).unwrap()));
            let expected = overheated(game, unit, &bonuses, arena);
            let product = arena.norton_product(game, unit);
            assert_eq!(product, Ok(expected), "{} by {name}", text(game, arena));
        }
    }
}

#[test]
fn the_norton_product_keeps_sums_and_order() {
    let arena = &mut Arena::default();
    let games = day_two(arena);
    for name in UNITS {
        let unit = arena.parse(name).unwrap();
        for (at, &a) in games.iter().enumerate() {
            for &b in &games[..at] {
                let sum = arena.add(a, b).unwrap();
                let [of_a, of_b, of_sum] =
                    [a, b, sum].map(|game| arena.norton_product(game, unit).unwrap());
                assert_eq!(arena.add(of_a, of_b), Ok(of_sum), "{name}");
                assert_eq!(arena.compare(of_a, of_b), arena.compare(a, b), "{name}");
            }
        }
    }
}

/// Whether `side` likes `a` at least as well as `b`, up to an infinitesimal.
fn is_nearly_as_good(side: Side, a: Value, b: Value, arena: &mut Arena) -> bool {
    let difference = minus(a, b, arena);
    let worst = arena.try_stop(difference, !side).unwrap().cmp(&Dyadic::ZERO);
    worst != if side == Side::Left { Ordering::Less } else { Ordering::Greater }
}

/// Whether each follower is a number, or is hot with no option that is dominated or reversible up
/// to an infinitesimal. Just one such game is infinitesimally close to any game.
fn is_reduced(game: Value, arena: &mut Arena) -> bool {
    let [left_stop, right_stop] = stops(game, arena);
    if left_stop == right_stop {
        return arena.as_number(game).is_some();
    }
    for side in Side::BOTH {
        let options = arena.options(game, side).unwrap();
        for &option in &options {
            let mut others = options.iter().filter(|&&other| other != option);
            let replies = arena.options(option, !side).unwrap();
            if others.any(|&other| is_nearly_as_good(side, other, option, arena))
                || replies.iter().any(|&reply| is_nearly_as_good(!side, reply, game, arena))
                || !is_reduced(option, arena)
            {
                return false;
            }
        }
    }
    true
}

#[test]
fn the_reduced_canonical_form() {
    let arena = &mut Arena::default();
    let mut games = games(5, 1500, arena);
    for at in 1..400 {
        games.push(arena.add(games[at - 1], games[at]).unwrap());
    }
    let small = arena.parse("^*").unwrap();
    for game in games {
        let reduced = arena.reduced(game).unwrap();
        let difference = minus(game, reduced, arena);
        assert_eq!(stops(difference, arena), [Dyadic::ZERO; 2], "{}", text(game, arena));
        assert!(is_reduced(reduced, arena), "{}", text(game, arena));
        let near = arena.add(game, small).unwrap();
        assert_eq!(arena.reduced(near), Ok(reduced), "{}", text(game, arena));
    }
}

fn height(game: Value, arena: &mut Arena) -> i64 {
    let options = Side::BOTH.map(|side| arena.options(game, side).unwrap()).concat();
    options.into_iter().map(|option| 1 + height(option, arena)).max().unwrap_or(0)
}

#[test]
fn birthdays_and_incentives() {
    let arena = &mut Arena::default();
    let mut games = games(6, 200, arena);
    for number in ["", "-2", "1/4", "-11/8"] {
        for ups in ["", "^", "^^", "^3", "v", "v4"] {
            for star in 0..6 {
                games.push(arena.parse(&format!("{number}{ups}*{star}")).unwrap());
            }
        }
    }
    for game in games {
        let expected = height(game, arena).into();
        assert_eq!(arena.birthday(game), Ok(expected), "{}", text(game, arena));
        for side in Side::BOTH {
            let expected = incentives(game, side, arena);
            assert_eq!(expected.len(), arena.options(game, side).unwrap().len());
            assert_eq!(arena.incentives(game, side), Ok(expected), "{}", text(game, arena));
        }
    }
}

/// `G:H`, where G is a form with these options.
fn on_options(base: &[Vec<Value>; 2], top: Value, arena: &mut Arena) -> Value {
    let [left, right] = Side::BOTH.map(|side| {
        let mut options = base[side as usize].clone();
        for option in arena.options(top, side).unwrap() {
            options.push(on_options(base, option, arena));
        }
        options
    });
    arena.game(&left, &right).unwrap()
}

#[test]
fn the_ordinal_sum_on_a_canonical_form() {
    let arena = &mut Arena::default();
    let games = games(7, 40, arena);
    for &base in &games {
        let options = Side::BOTH.map(|side| arena.options(base, side).unwrap());
        for &top in &games {
            let expected = on_options(&options, top, arena);
            let written = format!("{}:{}", text(base, arena), text(top, arena));
            assert_eq!(arena.ordinal_sum(base, top), Ok(expected), "{written}");
            assert_eq!(arena.parse(&written), Ok(expected), "{written}");
        }
    }
}
