//! What the operations refuse, and how deep they go.

use sprague::value::{Arena, Value, ValueError};
use sprague::{Budget, Exhausted, Side};

/// Far too little for a recursion as deep as these games.
const SMALL_STACK: usize = 256 << 10;

fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(SMALL_STACK).spawn(test).unwrap().join().unwrap();
}

#[test]
fn what_is_undefined_or_far_too_large_is_refused() {
    let arena = &mut Arena::new(Budget::default().memory(64 << 20));
    for (text, cause) in [
        ("cool(+-1,-2)", Exhausted::BadTemperature),
        ("cool(+-1,1*)", Exhausted::BadTemperature),
        ("cool(+-1,+-1+*100)", Exhausted::BadTemperature),
        ("norton(1,0)", Exhausted::UnitNotPositive),
        ("norton(1,^*)", Exhausted::UnitNotPositive),
        ("norton(1,-1)", Exhausted::UnitNotPositive),
        ("cool(*257,-1)", Exhausted::TooManyFollowers),
        ("heat(*257,1)", Exhausted::TooManyFollowers),
        ("heat(^10001,1)", Exhausted::TooManyFollowers),
        ("heat({+-1|-5},*257)", Exhausted::TooManyFollowers),
        ("overheat(1:-10001,1,1)", Exhausted::TooManyFollowers),
        ("norton(10001,Tiny(1))", Exhausted::TooManyFollowers),
        ("norton(1/2,1*1000000)", Exhausted::TooManyFollowers),
        ("birthday(+-1+*257)", Exhausted::TooManyFollowers),
        ("{-1|1}:10001", Exhausted::TooManyFollowers),
        ("norton(10000000000000000000,^)", Exhausted::TooManyUps),
        ("*:10000000000", Exhausted::TooManyForms),
        ("1:-100000000000000000000", Exhausted::TooManyDigits),
    ] {
        assert_eq!(arena.parse(text), Err(ValueError::Exhausted(cause)), "{text}");
    }
}

#[test]
fn huge_operands_are_cheap_where_their_followers_are_not_needed() {
    let arena = &mut Arena::new(Budget::default().memory(1 << 20));
    let huge = format!("1{}", "0".repeat(30));
    for (expression, value) in [
        ("cool(N*N,1)", "N"),
        ("cool(+-N,N)", "*"),
        ("heat(*,N)", "+-N"),
        ("norton(N,{2|0}+2)-norton(N,3)", "0"),
        ("overheat(N+1,1*,1)", "N+1*"),
        ("reduced({N^1000000000|*9})", "{N|0}"),
        ("birthday({N|-N})", "N+1"),
        ("1:N", "N+1"),
    ] {
        let [found, expected] =
            [expression, value].map(|text| arena.parse(&text.replace('N', &huge)));
        assert_eq!(found, Ok(expected.unwrap()), "{expression}");
    }
}

type Operation = fn(&mut Arena, Value, Value) -> Result<(), Exhausted>;

/// Each takes a game and the number 1.
const OPERATIONS: [Operation; 8] = [
    |arena, game, one| arena.cool(game, one).map(drop),
    |arena, game, one| arena.heat(game, one).map(drop),
    |arena, game, one| arena.overheat(game, one, one).map(drop),
    |arena, game, one| {
        arena.add(one, one).and_then(|two| arena.norton_product(game, two)).map(drop)
    },
    |arena, game, _| arena.reduced(game).map(drop),
    |arena, game, _| arena.birthday(game).map(drop),
    |arena, game, _| arena.incentives(game, Side::Left).map(drop),
    |arena, game, _| arena.book_text(game, usize::MAX).map(drop),
];

#[test]
fn every_operation_keeps_to_the_budget_and_to_its_own_arena() {
    for operation in OPERATIONS {
        let arena = &mut Arena::default();
        let [game, one] = ["{5||2|-3}", "1"].map(|text| arena.parse(text).unwrap());
        let other = &mut Arena::default();
        let other_one = other.number(1.into());
        assert_eq!(operation(other, game, other_one), Err(Exhausted::ForeignValue));
        *arena.budget() = Budget::default().memory(1);
        assert_eq!(operation(arena, game, one), Err(Exhausted::Memory));
        *arena.budget() = Budget::default();
        assert_eq!(operation(arena, game, one), Ok(()));
    }
}

#[test]
fn a_deep_game_needs_no_deep_stack() {
    const DEPTH: i64 = 5000;
    on_small_stack(|| {
        // Right's every move is a larger threat than the last, so none is reversed or frozen.
        let arena = &mut Arena::default();
        let mut game = arena.number((-10 * DEPTH * DEPTH).into());
        for level in (1..=DEPTH).rev() {
            let left = arena.number((-5 * level * level).into());
            game = arena.game(&[left], &[game]).unwrap();
        }
        let [zero, one] = [0, 1].map(|number| arena.number(number.into()));
        assert_eq!(arena.birthday(game), Ok((10 * DEPTH * DEPTH + DEPTH).into()));
        assert_eq!(arena.reduced(game), Ok(game));
        assert_eq!(arena.overheat(game, one, zero), Ok(game));
        assert_eq!(arena.book_text(game, usize::MAX), Ok(None));
        // These shift each follower by a different number, so they may run out of room.
        for operation in OPERATIONS {
            *arena.budget() = Budget::default().memory(32 << 20);
            assert!(matches!(operation(arena, game, one), Ok(()) | Err(Exhausted::Memory)));
        }
    });
}

#[test]
fn a_deep_or_long_expression_needs_no_deep_stack() {
    on_small_stack(|| {
        let arena = &mut Arena::default();
        let nested = |open: &str, close: &str, depth| {
            format!("{}*{}", open.repeat(depth), close.repeat(depth))
        };
        assert_eq!(arena.parse(&nested("cool(heat(", ",1),1)", 500)), arena.parse("*"));
        assert_eq!(arena.parse(&nested("-(", ":0)", 1000)), arena.parse("*"));
        assert_eq!(arena.parse(&(nested("-(", ":0)", 1000) + ":1")), arena.parse("^*"));
        assert_eq!(arena.parse(&nested("", ":*", 99_999)), arena.parse("*100000"));
        let too_deep = arena.parse(&nested("reduced(", ")", 100_000));
        assert!(matches!(too_deep, Err(ValueError::Limit { .. })));
    });
}
