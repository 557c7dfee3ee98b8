//! Formats that are not read, each of which is refused by its name.

use crate::support::{assert_read, assert_refused, read_file};

#[test]
fn graphs_in_other_formats() {
    assert_refused(
        "hackenbush",
        &[
            ("0 foot\n1 top\n#\n0 1\n", "TGF"),
            ("0\n1\n2\n#\n0 1\n1 2 red\n", "TGF"),
            ("0 1 2\n1 3\n2\n3\n", "an adjacency list"),
            ("#run.py\n# GMT Fri Jan  1 00:00:00 2021\n# \n0 1\n1 2\n2 0\n", "an adjacency list"),
            ("0 1\n1 {}\n1 0\n", "an adjacency list"),
            ("0: 1 2\n1: 2\n", "an adjacency list"),
            (r#"{"0": [1, 2], "1": [2]}"#, "an adjacency list"),
            ("graph [\n  node [\n    id 0\n  ]\n]\n", "GML"),
            ("Creator \"a program\"\ngraph\n[\n]\n", "GML"),
            (">>graph6<<Ch\n", "graph6"),
            ("Ch\n", "graph6"),
            ("*Vertices 2\n*Edges\n1 2\n", "Pajek"),
            ("c a path\np edge 2 1\ne 1 2\n", "DIMACS"),
            ("0 1 0\n1 0 1\n0 1 0\n", "an adjacency matrix"),
            (",0,1,2\n0,0.0,1.0,0.0\n1,1.0,0.0,1.0\n2,0.0,1.0,0.0\n", "an adjacency matrix"),
            ("[[0, 1, 0], [1, 0, 1], [0, 1, 0]]", "an adjacency matrix"),
            ("<gexf></gexf>", "GEXF"),
        ],
    );
}

#[test]
fn edge_lists_that_resemble_them() {
    assert_read("hackenbush", &["0 1\n#\n1 2\n"], "hackenbush 0-1 1-2");
    assert_read("hackenbush", &["# a ring\n0 1\n1 0\n#\n0 1\n"], "hackenbush 0-1 1-0 0-1");
    assert_read("hackenbush", &["u,v,weight\n0,1,1\n0,1,1\n1,1,1\n"], "hackenbush 0-1 0-1 1-1");
    assert_refused("hackenbush colour=none", &[("0 1 2\n1 3\n2 3\n", "an adjacency list")]);
    let judged = "0 1 0\n1 0 1\n0 1 0\n";
    assert_read("hackenbush blue=0 red=1", &[judged], "hackenbush 0-1:blue 1-0:red 0-1:blue");
}

#[test]
fn archives_and_workbooks() {
    let zip = |first_file: &[u8]| [b"PK\x03\x04", &[0; 26][..], first_file, &[0; 30]].concat();
    let files = [
        (b"\x1f\x8b\x08\0\0\0\0\0".to_vec(), "gzip archive; unpack"),
        (zip(b"heaps.txt"), "zip archive; unpack"),
        (zip(b"xl/workbook.xml"), "workbook or an office document; save its table as CSV"),
    ];
    for (bytes, words) in files {
        for game in ["nim", "hackenbush", "value", ""] {
            assert!(read_file(game, &bytes).unwrap_err().contains(words), "{game}: {words}");
        }
    }
}
