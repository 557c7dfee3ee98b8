//! Readings that stand with a warning, and the options that settle them.

use crate::support::{assert_read, warnings};

#[test]
fn a_first_number_that_may_be_a_count() {
    let file = "2\n5\n7\n";
    assert_read("nim", &[file], "nim 2 5 7");
    assert!(warnings("nim", file).contains("give header=yes if it is a count"));
    for (game, file) in [("nim header=yes", file), ("nim header=no", file), ("nim", "3\n5\n7\n")] {
        assert_eq!(warnings(game, file), "");
    }
}

#[test]
fn two_columns_that_are_read_as_one_list() {
    let file = "0\t4\n1\t5\n2\t6\n";
    assert_read("nim", &[file], "nim 0 4 1 5 2 6");
    assert!(warnings("nim", file).contains("these 2 columns are read as one list of 6 items"));
    assert_eq!(warnings("nim header=no", file), "");
    assert_eq!(warnings("nim", "1 2 3\n4 5\n"), "");
}

#[test]
fn an_empty_file() {
    for game in ["nim", "hackenbush", "graph", "value"] {
        assert!(warnings(game, "\n").contains("holds no data"), "{game}");
    }
    assert_eq!(warnings("nim", "[]"), "");
    assert_eq!(warnings("nim header=no", ""), "");
}
