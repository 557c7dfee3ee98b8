use sprague::octal::{Move, OctalError, Period, Rules, Table};
use sprague::{Budget, Exhausted};

use crate::search::{options, Search};

/// What a heap can become under a code's digits, from the definition. `9` is Grundy's game.
fn followers(digits: &[u8], heap: usize) -> impl Iterator<Item = [usize; 2]> + '_ {
    digits.iter().zip(0..=heap).flat_map(move |(&digit, take)| {
        let rest = heap - take;
        let allows = move |part: &usize| match (digit, part) {
            (9, _) => *part > 0 && 2 * part != rest,
            (_, 0) => digit >> usize::from(rest > 0) & 1 == 1,
            _ => true,
        };
        (0..=if digit >= 4 { rest / 2 } else { 0 })
            .filter(allows)
            .map(move |part| [part, rest - part])
    })
}

fn digits(code: &str) -> Vec<u8> {
    code.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect()
}

fn rules(code: &str) -> Rules {
    if code == "9" {
        Rules::grundys_game()
    } else {
        Rules::octal(code).unwrap()
    }
}

fn recurrence(code: &str, heaps: usize) -> Vec<u32> {
    let (digits, mut values, mut seen_by) =
        (digits(code), Vec::<u32>::new(), vec![usize::MAX; 1 << 14]);
    for heap in 0..heaps {
        let value = |part: usize| if part == 0 { 0 } else { values[part] as usize };
        followers(&digits, heap).for_each(|[a, b]| seen_by[value(a) ^ value(b)] = heap);
        values.push(seen_by.iter().position(|&by| by != heap).unwrap() as u32);
    }
    values
}

fn table(code: &str, heaps: usize, is_shared: bool) -> Table {
    let mut table = Table::new(rules(code));
    table.use_second_thread(is_shared);
    table.extend_to(heaps as u64 - 1, &mut Budget::default()).unwrap();
    table
}

#[track_caller]
fn assert_agrees(table: &Table, expected: &[u32]) {
    let wrong = (0..).zip(expected).find(|&(heap, &value)| table.get(heap) != Some(value));
    assert_eq!(wrong, None, "{table:?}");
}

#[test]
fn every_three_digit_code_follows_the_recurrence_and_its_period_is_true_and_least() {
    let mut periods = 0;
    for code in (0..1024).map(|code| format!("{}.{:03o}", code / 512 * 4, code % 512)) {
        let (expected, table) = (recurrence(&code, 1500), table(&code, 1500, false));
        assert_agrees(&table, &expected);
        if let Some(Period { length, preperiod }) = table.period() {
            let (length, start) = (length as usize, preperiod as usize);
            assert!(start == 0 || expected[start - 1] != expected[start - 1 + length], "{code}");
            assert!((1..length)
                .all(|less| (start..start + length).any(|at| expected[at] != expected[at + less])));
            periods += 1;
        }
        // A proof from the fewest heaps is the one most likely to be false.
        for heaps in 1..60 {
            let early = Table::resume(rules(&code), expected[..heaps].iter().copied()).period();
            assert!(early.is_none() || early == table.period(), "{code} from {heaps} heaps");
        }
    }
    assert!(periods > 600, "{periods}");
}

#[test]
fn long_runs_follow_the_recurrence_with_one_thread_or_two_and_after_a_resume() {
    let codes = [
        "0.6", "0.16", "0.106", "0.127", "0.161", "0.014", "0.376", "0.007", "0.004", "4.045",
        "0.0604", "9",
    ];
    for code in codes {
        let expected = recurrence(code, 24_000);
        assert_agrees(&table(code, 24_000, false), &expected);
        assert_agrees(&table(code, 24_000, true), &expected);
        let mut resumed = Table::resume(rules(code), expected[..17_001].iter().copied());
        (17_000..24_000)
            .step_by(97)
            .chain([23_999])
            .for_each(|last| resumed.extend_to(last, &mut Budget::default()).unwrap());
        assert_agrees(&resumed, &expected);
    }
}

/// The figures are from Achim Flammenkamp's table of octal games.
#[test]
fn long_periods_are_the_published_ones_and_hold_far_beyond_their_proofs() {
    for (code, length, preperiod) in [
        ("0.356", 142, 7315),
        ("0.165", 1550, 5181),
        ("0.127", 4, 46578),
        ("0.16", 149_459, 105_351),
        ("0.56", 144, 326_640),
    ] {
        let mut table = Table::new(rules(code));
        table.use_second_thread(true);
        table.extend_to(u64::MAX, &mut Budget::default()).unwrap();
        assert_eq!(table.period(), Some(Period { length, preperiod }), "{code}");
        for heap in (1..8).map(|times| table.heap_count() * times + times * times) {
            let mut seen = [false; 256];
            let value = |part: usize| table.get(part as u64).unwrap() as usize;
            followers(&digits(code), heap as usize)
                .for_each(|[a, b]| seen[value(a) ^ value(b)] = true);
            assert_eq!(seen.iter().position(|seen| !seen), Some(value(heap as usize)), "{code}");
        }
    }
}

#[test]
fn moves_match_the_rules_in_normal_and_misere_play() {
    let (mut random, budget) = (fastrand::Rng::with_seed(10), &mut Budget::default());
    let seeded = Vec::from_iter(
        (0..60).map(|_| format!("{}.{:03o}", 4 * random.u8(..2), random.u16(..512))),
    );
    for code in seeded.iter().map(String::as_str).chain(["9", "0.77", "0.3033", "0.033", "0.0"]) {
        let moves = |heaps: &Vec<u64>| {
            let mut moves = Vec::new();
            for (at, &from) in
                heaps.iter().enumerate().filter(|&(at, from)| !heaps[..at].contains(from))
            {
                for left in
                    followers(&digits(code), from as usize).map(|left| left.map(|part| part as u64))
                {
                    let mut after = [&heaps[..at], &left, &heaps[at + 1..]].concat();
                    after.retain(|&heap| heap > 0);
                    after.sort_unstable();
                    moves.push((Move { from, left }, after));
                }
            }
            moves
        };
        let (mut search, mut table) =
            (Search::new(|heaps: &Vec<u64>| options(moves(heaps))), table(code, 500, false));
        for _ in 0..12 {
            let heaps = Vec::from_iter((0..random.usize(..3)).map(|_| random.u64(..11)));
            let (position, moves) = (table.position(&*heaps, budget).unwrap(), moves(&heaps));
            assert_eq!(position.grundy(), search.grundy(&heaps));
            assert!(
                (0..6).all(|target| position.moves_to(target).eq(search.moves_to(&moves, target))),
                "{code}"
            );
            assert_eq!(
                position.misere_first_player_wins(budget),
                Ok(search.misere_wins(&heaps)),
                "{code} {heaps:?}"
            );
            assert_eq!(
                position.misere_winning_moves(budget),
                Ok(search.misere_moves(&moves)),
                "{code} {heaps:?}"
            );
            assert!(moves.iter().all(|(played, _)| rules(code).play(&heaps, *played).is_ok()));
        }
        let values = recurrence(code, 1300);
        for (heap, target) in (1290..1300).zip([0, 1, 2, 3].into_iter().cycle()) {
            let digits = digits(code);
            let hits = followers(&digits, heap)
                .filter(|&[a, b]| u64::from(values[a] ^ values[b]) == target);
            let hits = Vec::from_iter(
                hits.map(|left| Move { from: heap as u64, left: left.map(|part| part as u64) }),
            );
            let found = table
                .position([heap as u64], budget)
                .unwrap()
                .moves_by_heap(target)
                .next()
                .unwrap();
            assert_eq!(
                (found.total(), Vec::from_iter(found)),
                (hits.len() as u128, hits),
                "{code}"
            );
        }
    }
}

#[test]
fn values_widen_and_a_spent_budget_keeps_the_table() {
    let mut wide = Table::resume(Rules::subtraction(1..=70_000).unwrap(), 0..65_530);
    wide.extend_to(65_540, &mut Budget::default()).unwrap();
    assert!(wide.values().eq(0..=65_540));
    let mut officers = Table::new(rules("0.6"));
    assert_eq!(
        officers.extend_to(u64::MAX, &mut Budget::default().memory(150_000)),
        Err(Exhausted::Memory)
    );
    assert!(officers.heap_count() > 100 && officers.period().is_none());
}

#[test]
fn bad_rules_and_moves_are_errors() {
    assert_eq!(Rules::octal("0.78"), Err(OctalError::NotOctal('8')));
    assert!(["", ".", "77", "1.7", "-0.7"]
        .iter()
        .all(|code| Rules::octal(code) == Err(OctalError::BadStart)));
    assert_eq!(Rules::subtraction([2, 0]), Err(OctalError::ZeroTake));
    for left in [[0, 9], [0, 5], [4, 3], [u64::MAX, 9]] {
        assert!(rules("0.77")
            .play(&[9], Move { from: 9, left: [left[0].min(4), left[1]] })
            .is_err());
    }
}
