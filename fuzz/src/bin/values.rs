#![no_main]

use std::time::Duration;

use sprague::value::{Arena, Dyadic, ValueError};
use sprague::{Budget, Side};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(number) = text.parse::<Dyadic>() {
        assert_eq!(number.to_string().parse(), Ok(number));
    }
    let mut arena = Arena::new(Budget::default().time(Duration::from_millis(20)).memory(16 << 20));
    let Ok(value) = arena.parse(text) else { return };
    let short = arena.book_text(value, 1 << 16).ok().flatten();
    for printed in [arena.text(value, 1 << 16), short].into_iter().flatten() {
        let again = arena.parse(&printed);
        assert!(again == Ok(value) || matches!(again, Err(ValueError::Exhausted(_))), "{printed}");
    }
    let _ = (arena.thermograph(value), arena.atomic_weight(value));
    let _ = (arena.birthday(value), arena.incentives(value, Side::Left));
});
