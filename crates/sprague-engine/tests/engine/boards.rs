//! The reader of boards, and what the board games say and draw.

use sprague_engine::{Access, Annotations, Outcome, Position, Solver};

use crate::support::{assert_read, assert_refused, position, solve, warnings, with_file};

fn error(text: &str) -> String {
    Position::read(text, Access::Files).unwrap_err().to_string()
}

fn saved(content: &str) -> Result<String, String> {
    with_file(content, |path| Position::read(path, Access::Files)).map(|read| read.to_string())
}

#[test]
fn a_size_is_rows_by_columns() {
    for text in ["2x3", "2X3", "2 × 3", "...|...", "... | ...", "\"...|...\"", "...\n..."] {
        assert_eq!(position(&format!("domineering {text}")).to_string(), "domineering 2x3");
    }
    let outcome = |text| solve(&position(text), false).unwrap().outcome;
    assert_eq!(outcome("domineering 2x1"), Outcome::L);
    assert_eq!(outcome("domineering 1x2"), Outcome::R);
    assert_eq!(position("cram").to_string(), "cram 0x0");
    assert_eq!(position("cram 4096x4096").to_string(), "cram 4096x4096");
}

#[test]
fn dots_are_a_board_and_no_folder() {
    for (text, read) in [("cram .", "cram 1x1"), ("cram ..", "cram 1x2")] {
        assert_eq!(Position::read(text, Access::Files).unwrap().to_string(), read);
    }
}

#[test]
fn files_as_people_save_them() {
    let pieces = [
        "XO.\nOXO",
        "\u{feff}XO.\r\nOXO\r\n\u{1a}",
        "\n  xo.  \r  oxo\r\r",
        "XO.|OXO\n",
        "X O .\nO X O\n",
        "X,O,.\nO,X,O\n,,\n",
        "\"X\";\"O\";\".\"\n\"O\";\"X\";\"O\"\n",
        "\tXO.\t\n\tOXO\t\n",
        "X\tO\t.\nO\tX\tO\n",
        "2 3\nXO.\nOXO\n",
        "#\n# X is Left.\nXO. # the top\n#the middle\nOXO\n",
    ];
    assert_read("clobber", &pieces, "clobber XO.|OXO");
    for content in pieces {
        assert_eq!(warnings("clobber", content), "", "{content:?}");
    }
    let filled = [
        "#..\n..#\n",
        "# . .\n. . #\n",
        "#,.,.\n.,.,#\n",
        "2x3\n#..\n..#\n",
        "## A board\n#.. # the top\n# 2 rows\n. . # # the foot\n",
    ];
    assert_read("cram", &filled, "cram #..|..#");
}

#[test]
fn a_fault_in_a_file_is_refused_with_its_place() {
    assert_refused(
        "clobber",
        &[
            ("# Two rows.\nXO.\nOX\n", "FILE, line 3: row 2 has 2 cells, and row 1 has 3"),
            ("XO\nO0\n", "FILE, line 2: row 2, column 2 has the unknown letter `0`"),
            ("XO\n\u{1b}X\n", "unknown letter `\\u{1b}`"),
            ("XOX\n#OX\nOXO\n", "line 2: row 2, column 1 has the unknown letter `#`"),
            ("X # O\n", "row 1, column 2 has the unknown letter `#`"),
            ("X,O,X\nO,,X\n", "line 2: row 2, column 2 is blank"),
            ("X,O\nO,XO\n", "line 2: row 2, column 2 holds `XO`"),
            ("XO\n\nOX\n", "line 2: a blank line follows row 1"),
            ("X|O\nO|X\n", "line 1: a `|` ends a row"),
            ("3 2\nXO.\nOXO\n", "promises a board of 3x2, and the rows make one of 2x3"),
        ],
    );
    assert_refused("cram", &[("..\n#\n", "row 2 has 1 cell"), ("...\n# x .\n", "letter `x`")]);
}

#[test]
fn a_fault_in_a_position_is_refused_with_its_cure() {
    for (text, words) in [
        ("cram ...|..", "cram: row 2 has 2 cells, and row 1 has 3"),
        ("cram ..|", "row 2 has 0 cells"),
        ("toads-and-frogs T_F", "column 2 has the unknown letter `_`; the letters are `T`, `F`"),
        ("domineering XO", "unknown letter `X`"),
        ("cram 5 6", "write an empty board as `5x6`"),
        ("cram 2*3", "a size is written `5x6`"),
        ("cram ... ...", "join the rows with `|`"),
        ("clobber XO/OX", "join rows with `|`"),
        ("cram 2x2 + 2x3", "as in `+ cram 2x3`"),
        ("cram 4097x4096", "the limit of 16777216 cells"),
        ("cram 18446744073709551615x18446744073709551615", "the limit of 16777216 cells"),
    ] {
        assert!(error(text).contains(words), "{text}: {}", error(text));
    }
}

#[test]
fn a_gap_that_may_be_a_square_is_warned_of() {
    for (game, content, words) in [
        ("toads-and-frogs", "T T  F F\n", "a gap in a row"),
        ("toads-and-frogs", "T,F,\n", "a blank cell"),
        ("toads-and-frogs", "T\tT\t\t\n", "a blank cell"),
        ("toads-and-frogs", "T,.,F,T,,\n", "a blank cell"),
        ("toads-and-frogs", "\tF\tF\n", "a blank cell"),
        ("domineering", "#\t\t\n#\t\t\n", "a blank cell"),
        ("domineering", ",\n#,#\n", "a blank cell"),
        ("cram", "# #\n# #\n", "a gap in a row"),
        ("clobber", " X\nO \n", "indented differently"),
        ("clobber", "X\t.\t\n\tX\tO\n", "indented differently"),
        ("clobber", "", "holds no data"),
    ] {
        assert!(warnings(game, content).contains(words), "{content:?}");
    }
    assert!(position("clobber 3x3").warnings()[0].contains("no pieces"));
    assert!(position("clobber #T.F").warnings()[0].contains("holds no data"));
    for text in ["clobber", "clobber XO | OX", "clobber\n  XO\n  OX", "clobber ...", "clobber 0x0"]
    {
        assert!(position(text).warnings().is_empty(), "{text}");
    }
}

#[test]
fn a_saved_position_tells_filled_squares_from_comments() {
    for (content, read) in [
        ("cram #..|..# + nim 3 # a heap\n", "cram #..|..# + nim 3"),
        ("cram # my board\n#..\n# the second row\n..#\n+ nim 3 #1\n", "cram #..|..# + nim 3"),
        ("cram # + domineering #|.\n", "cram # + domineering #|."),
        ("cram\n#,.\n.,.\n", "cram #.|.."),
        ("clobber\nXO # top, left\n# + nim 3\nOX\n", "clobber XO|OX"),
        ("hackenbush\n0 cram #ff0000\ncram 1 #x\n", "hackenbush 0-cram:red cram-1"),
    ] {
        assert_eq!(saved(content).as_deref(), Ok(read), "{content:?}");
    }
    assert!(saved("clobber\nXO\n#O\n").unwrap_err().contains("unknown letter `#`"));
}

#[test]
fn moves_are_named_as_the_drawing_labels_the_squares() {
    let after = |text, notation| position(text).play(notation).map(|after| after.to_string());
    assert_eq!(after("domineering 2x3", "c1-c2").unwrap(), "domineering ..#|..#");
    assert_eq!(after("cram 2x3", "B2 - A2").unwrap(), "cram ...|##.");
    assert_eq!(after("clobber XO|.O", "b1-a1").unwrap(), "clobber O.|.O");
    assert_eq!(after("toads-and-frogs TF.", "a1-c1").unwrap(), "toads-and-frogs .FT");
    for notation in ["a1-b2", "a1-a1", "a0-a1", "c1-d1", "a1-a18446744073709551615", "a1"] {
        for text in ["cram 2x3", "domineering 2x3", "clobber XOX|XOO", "toads-and-frogs TFF|..."] {
            assert!(after(text, notation).is_err(), "{text}: {notation}");
        }
    }
    let svg = Solver::default().draw(&position("cram 2x28"), Annotations::default()).unwrap();
    assert!(svg.contains(r#"data-move="ab1-ab2""#) && svg.contains(">ab<") && svg.contains(">2<"));
}

fn explanation(text: &str) -> String {
    let mut solver = Solver::default();
    solver.explain = true;
    solver.solve(&position(text)).unwrap().explanation.unwrap().join("\n")
}

#[test]
fn a_board_is_explained_by_its_regions() {
    let cram = explanation("cram ....#..");
    assert!(cram.contains("region 1x4  2 = 10\n  region 1x2  1 = 01"), "{cram}");
    assert!(
        cram.contains("a1-b1 leaves 0, b1-c1 leaves *, f1-g1 leaves *2, and no move leaves *3")
    );
    let domineering = explanation("domineering .#..|.###");
    assert!(domineering.contains("region 2x1  1\n  region 1x2  -1"), "{domineering}");
    // A symmetry gives this value, and those after its moves are out of reach.
    assert!(explanation("cram 30x30").contains("region 30x30  0 = 0"));
}
