//! Every back end against the portable one, and the sparse method against the dense one.
//! `tests/rules/octal.rs` holds the chosen back end to the recurrence.

use crate::budget::Budget;
use crate::octal::back_end::BackEnd;
use crate::octal::dense::Dense;
use crate::octal::scan::find_split;
use crate::octal::values::Value;
use crate::octal::{Rules, Table};

fn table(rules: &Rules, heaps: usize, back_end: BackEnd, is_shared: bool) -> Table {
    let mut table = Table::new(rules.clone());
    table.back_end = back_end;
    table.use_second_thread(is_shared);
    table.extend_to(heaps as u64 - 1, &mut Budget::default()).unwrap();
    table
}

/// The values by the dense method alone, without vector code.
fn portable_values(rules: &Rules, heaps: usize) -> Vec<u32> {
    let mut values = vec![0];
    Dense::new(BackEnd::all()[0], rules, 0).run(&mut values, heaps).unwrap();
    values
}

#[track_caller]
fn assert_agrees(table: &Table, expected: &[u32]) {
    let wrong = (0..).zip(expected).find(|&(heap, &value)| table.get(heap) != Some(value));
    assert_eq!(wrong, None, "{table:?}");
}

#[test]
fn every_back_end_gives_the_portable_values() {
    const HEAPS: usize = 9000;
    let codes = ["0.6", "0.16", "0.106", "0.376", "0.007"];
    let games = codes.map(|code| Rules::octal(code).unwrap());
    for rules in games.iter().chain([&Rules::grundys_game()]) {
        let expected = portable_values(rules, HEAPS);
        for back_end in BackEnd::all() {
            assert_agrees(&table(rules, HEAPS, back_end, false), &expected);
            assert_agrees(&table(rules, HEAPS, back_end, true), &expected);
        }
    }
}

/// Takes on each side of a block and of a chunk go by different paths.
#[test]
fn the_sparse_method_is_right_with_large_takes() {
    const HEAPS: usize = 3000;
    let mut random = fastrand::Rng::with_seed(5);
    for take in [31, 63, 64, 65, 66, 511, 513] {
        for last_digit in [2, 6] {
            // Only some codes have a sparse space.
            loop {
                let start = random.u16(..0o10000);
                let code = format!("0.{start:04o}{last_digit:0width$}", width = take - 4);
                let rules = Rules::octal(&code).unwrap();
                let table = table(&rules, HEAPS, BackEnd::detect(), false);
                if table.is_sparse() {
                    assert_agrees(&table, &portable_values(&rules, HEAPS));
                    break;
                }
            }
        }
    }
}

fn assert_finds_the_first_split<V: Value>(values: &[V]) {
    let size = values.len() - 1;
    for wanted in 0..=256 {
        for parts in [1..size / 2, 3..67, 5..68, 9..9] {
            let is_wanted = |&part: &usize| (values[part] ^ values[size - part]).index() == wanted;
            let expected = parts.clone().find(is_wanted);
            for back_end in BackEnd::all() {
                assert_eq!(find_split(back_end, values, size, parts.clone(), wanted), expected);
            }
        }
    }
}

#[test]
fn every_back_end_finds_the_first_split_at_every_width() {
    let mut random = fastrand::Rng::with_seed(6);
    let bytes = Vec::from_iter((0..900).map(|_| random.u8(..)));
    assert_finds_the_first_split(&bytes);
    assert_finds_the_first_split(&Vec::from_iter(bytes.iter().map(|&byte| u16::from(byte))));
    assert_finds_the_first_split(&Vec::from_iter(bytes.iter().map(|&byte| u32::from(byte))));
}
