//! Tables of edges: plain lines, contest input and CSV.

use crate::support::{assert_read, assert_refused};

#[test]
fn plain_lines_and_spreadsheets() {
    let files = [
        "0 1\n1 2\n1 3\n",
        "0\t1\r\n1\t2\r\n1\t3",
        "0,1\n1,2\n1,3",
        "0;1;\n1;2;\n1;3;\n;;\n",
        "0 1 green\n1 2 G\n1 3 GREEN # top\n",
        "0-1\n1-2 1-3",
        "My report,,\n,,\nu,v,color\n0,1,g\n1,2,g\n1,3,g",
        "0 - 1\n1 -- 2\n1 -> 3",
        "3\n0 1\n1 2\n1 3",
        "4\n0 1\n1 2\n1 3",
        "source,target\n0,1\n1,2\n1,3",
        "Target,Source\n1,0\n2,1\n3,1",
        "a,b\n0,1\n1,2\n1,3",
        "colour;from;to\ng;0;1\n;1;2\nGreen;1;3",
        "\"\",\"u\",\"v\"\n\"1\",0,1\n\"2\",1,2\n\"3\",1,3",
        "x y color\n0 1 g\n1 2 g\n1 3 g",
        "A small tree\n0 1\n1 2\n1 3",
        "My picture\n\n3\n0 1\n1 2\n1 3",
        "Edges\nu v\n0 1\n1 2\n1 3",
        "(0, 1)\n(1, 2)\n(1, 3)",
        "0 1 {}\n1 2 {'color': 'g'}\n1 3 {}",
        "sep=,\nu,v\n0,1\n1,2\n1,3",
    ];
    assert_read("hackenbush", &files, "hackenbush 0-1 1-2 1-3");
    assert_read("hackenbush", &["", "0\n", "u,v\n", "# none"], "hackenbush");
}

#[test]
fn names_are_any_text() {
    let files = [
        "ground,left foot\nleft foot,\"a,\"\"b\"\"\"",
        "ground\tleft foot\nleft foot\t\"a,\"\"b\"\"\"",
    ];
    assert_read("hackenbush", &files, r#"hackenbush ground-"left foot" "left foot"-"a,\"b\"""#);
    assert_read(
        "hackenbush",
        &["0 4000000000\n4000000000 01\n01 1"],
        "hackenbush 0-4000000000 4000000000-01 01-1",
    );
    assert_read("hackenbush", &["0 -1\n-1 x-y"], r#"hackenbush 0-"-1" "-1"-"x-y""#);
    assert_read("hackenbush", &["a b\n0 1\n0 a"], "hackenbush a-b 0-1 0-a");
}

#[test]
fn a_first_line_that_reads_two_ways_needs_the_header_option() {
    let triangle = "3 3\n1 2\n2 3\n3 1\n";
    assert_refused("hackenbush ground=1", &[(triangle, "line 1: this line could be the counts")]);
    assert_read("hackenbush ground=1 header=yes", &[triangle], "hackenbush ground=1 1-2 2-3 3-1");
    assert_read(
        "hackenbush ground=1 header=no",
        &[triangle],
        "hackenbush ground=1 3-3 1-2 2-3 3-1",
    );
    assert_refused(
        "hackenbush ground=1 header=yes",
        &[("3 4\n1 2\n2 3", "is 4, but the list has 2")],
    );
    assert_refused(
        "hackenbush",
        &[("u v\nground u", "header=yes"), ("one two\nground x", "header=yes")],
    );
    assert_read(
        "hackenbush header=yes",
        &["one two\nground x", "u v\nground x"],
        "hackenbush ground-x",
    );
    assert_read("hackenbush header=no", &["u v\nground u"], "hackenbush u-v ground-u");
}

#[test]
fn faults_name_their_cause_and_cure() {
    assert_refused(
        "hackenbush",
        &[
            ("1 2\n2 3", "there is no ground: no vertex is named `0` or `ground`"),
            ("0 1\n\n2 3", "line 3: the edge `2-3` has no path to the ground; check"),
            ("ground a purple\na b", "line 1: `purple` is not a colour"),
            ("a b purple\nground a", "line 1: `purple` is not a colour"),
            ("0 1 2.5", "weight"),
            ("0,1\n#N/A,1", "line 2: the spreadsheet error"),
            ("0,1\nNaN,1", "line 2: `NaN`"),
            ("u,v,weight\n0,1,2", "the column `weight`"),
            ("0 1 green 7", "`7` is in a column"),
            ("0 1\n2\n", "line 2: this edge lacks an end"),
            ("7\n0 1\n1 2", "the count is 7, but the list has 2 edges"),
            ("0,1\n1.0,2", "decimal"),
            ("0,\"a\n", "not closed"),
        ],
    );
    assert_refused("hackenbush ground=rot", &[("root a", "did you mean `root`?")]);
}

#[test]
fn one_name_in_two_unicode_forms_is_not_two_vertices() {
    assert_refused("hackenbush", &[("0 caf\u{e9}\ncafe\u{301} 0", "two Unicode forms")]);
    assert_read("hackenbush", &["0 caf\u{e9}\ncafe 0"], "hackenbush 0-caf\u{e9} cafe-0");
}
