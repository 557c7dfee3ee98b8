#![no_main]

use sprague_engine::{Access, Player, Position, catalog};
use sprague_fuzz::{accepted, reads_back};

const MORE: [&str; 4] = [
    r#"hackenbush 0-"a-b":B "a-b"-c:R c-0 0-c:B "c:red"-c"#,
    "graph start=a,b a-b:blue a-b:red b-c + nim 18446744073709551615",
    "welter first=5 7 340282366920938463463374607431768211455 + octal code=4.37 18446744073709551615",
    "value Tiny(1)+*100 + staircase 18446744073709551615 18446744073709551615 1",
];

libfuzzer_sys::fuzz_target!(|notation: &str| {
    let mut solver = sprague_fuzz::solver();
    for text in catalog().map(|game| game.example).chain(MORE) {
        let position = Position::read(text, Access::Inline).unwrap();
        if let Some(after) = accepted(solver.play(&position, Player::Either, notation)) {
            reads_back(&after);
            solver.time_limit *= 100;
            let mut players = [Player::Left, Player::Right].into_iter();
            assert!(
                players.any(|player| solver.play(&position, player, notation).is_ok()),
                "{text}"
            );
        }
    }
});
