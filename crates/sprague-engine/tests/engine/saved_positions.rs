//! Files that hold a position's text.

use sprague_engine::{Access, Position};

use crate::support::{assert_read, assert_refused, with_file};

#[test]
fn a_file_holds_a_position() {
    let files = [
        "nim 1 2 + hackenbush ground=a a-b\n",
        "\u{feff}nim 1 2 +\r\nhackenbush ground=a\r\nu,v\r\na,b\r\n",
        "# A sum, with ground=b.\nnim 1 2 #was + kayles 3\n# + nim 9\n+ hackenbush ground=a a-b",
    ];
    assert_read("", &files, "nim 1 2 + hackenbush ground=a a-b");
    let table = "graph start=s\nsource,target\ns,#.\n#.,##\n";
    assert_read("", &[table], r###"graph start=s s-"#." "#."-"##""###);
}

#[test]
fn other_files_are_refused() {
    assert_refused(
        "",
        &[
            ("0 1\n1 2\n", "FILE: this does not start with a game's name"),
            ("# nothing\n", "holds no position"),
            ("nim 1 2\nkayles 3\n", "a position a line"),
            ("nimm 1 2\n", "did you mean `nim`?"),
            ("nim 1\n2 x\n", "FILE: nim, line 2, item 2"),
        ],
    );
}

#[test]
fn text_from_strangers_names_no_file() {
    let error = with_file("nim 1", |path| Position::read(path, Access::Inline)).unwrap_err();
    assert!(error.contains("there is no game"), "{error}");
}
