//! JSON, DOT and GraphML, and the files in `written/`, which other programs wrote.

use std::path::Path;

use crate::support::{assert_read, assert_refused, position, read_file, solve};

const TREE: &str = "hackenbush 0-1 1-2 1-3";

/// The value and the edges, in an order and direction of their own.
fn shape(text: &str) -> (Option<u128>, Vec<Vec<char>>) {
    let sorted = |text: String| {
        let mut chars = Vec::from_iter(text.chars());
        chars.sort_unstable();
        chars
    };
    let mut edges =
        Vec::from_iter(position(text).moves().unwrap().map(|each| sorted(each.notation)));
    edges.sort();
    (solve(&position(text), false).unwrap().grundy, edges)
}

#[test]
fn files_from_networkx_pandas_and_graphviz() {
    let picture = r#"hackenbush ground-knee knee-hip hip-ground hip-"a&b" "a&b"-café "a&b"-café café-café knee-"x-1""#;
    let files = Vec::from_iter(
        Path::new("tests/written").read_dir().unwrap().map(|file| file.unwrap().path()),
    );
    assert!(files.len() > 25);
    let grid = r#"hackenbush ground="(0, 0)""#;
    let expected_grid = read_file(grid, include_str!("../written/grid.edgelist")).unwrap();
    assert_eq!(shape(&expected_grid).1.len(), 7);
    for path in files.iter().filter(|path| !path.ends_with("write.py")) {
        let (name, content) =
            (path.file_name().unwrap().to_str().unwrap(), std::fs::read(path).unwrap());
        if name.starts_with("weighted") {
            assert!(read_file("hackenbush", content).unwrap_err().contains("`weight`"), "{name}");
        } else if name.starts_with("grid") {
            assert_eq!(shape(&read_file(grid, content).unwrap()), shape(&expected_grid), "{name}");
        } else {
            assert_eq!(shape(&read_file("hackenbush", content).unwrap()), shape(picture), "{name}");
        }
    }
}

#[test]
fn json_and_python_literals() {
    let files = [
        "[[0,1],[1,2],[1,3]]",
        r#"[["0","1","green"],[1,2,null],[1,3,{"color":"G"}]]"#,
        "# edges\n[(0, 1), ('1', '2'), (1, 3, {}),]",
        "{{0,1},{1,2},{1,3}}",
        r#"[{"from":0,"to":1},{"v":2,"u":1},{"source":1,"target":3,"id":9}]"#,
        r#"{"edges":[[0,1],[1,2],[1,3]]}"#,
        r#"{"graph":[],"nodes":[{"id":1},{"id":0},{"id":3},{"id":2}],"links":[[1,0],[0,3],[0,2]]}"#,
    ];
    assert_read("hackenbush", &files, TREE);
    assert_refused(
        "hackenbush",
        &[
            ("[[0,1],\n[1,2.5]]", "line 2, edge 2: the decimal `2.5`"),
            ("[[0,1],[1]]", "not an edge"),
            ("[[0,1],[1,2]", "not valid JSON"),
            ("[[0,1,4]]", "weight"),
            (r#"[{"u":0,"v":1,"v":2}]"#, "twice"),
            (r#"{"edges":[[0,1]],"ground":[1]}"#, "the key `ground`"),
            (r#"{"nodes":[{"id":0},{"id":"0"}],"links":[]}"#, "two nodes"),
            (r#"{"multigraph":false,"directed":false,"links":[[0,1],[1,0]]}"#, "twice"),
            (&"[".repeat(100_000), "not valid JSON"),
        ],
    );
}

#[test]
fn the_dot_language() {
    let files = [
        "graph { 0 -- 1 -- 2; 1 -- 3 }",
        "/* a */ DiGraph \"G\" {\n// b\n0->1\n# c\n1->{2 3}}",
        "strict graph { 0--1; 1--2; 1--0 [color=green]; 1--3; 1--3 }",
        "graph { 0:n -- 1:p:s; 1 -- 2, 3 }",
        "graph { rankdir=BT; node [color=red]; 0 [label=<<b>x</b>>]; {edge [color=red]} \"\"+\"0\"--1--2 1--<3> }",
        "graph { 0--1; subgraph s { 2 } 1 -- subgraph s { 3 } }",
        "graph { 0--1 [key=a] 0--1 [key=a] 1--2 1--3 }",
        "graph { edge [color=red]; 0--1--2 [color=\"\"]; edge [color=\"#00FF00\"] 1--3 [penwidth=2][len=1] }",
    ];
    assert_read("hackenbush", &files, TREE);
    assert_refused(
        "hackenbush",
        &[
            ("graph {\n0 -- 1\n1 -> 2 }", "line 3: write `--` in a `graph`"),
            ("graph { 0 -- 1", "closing `}`"),
            ("graph { 0 -- }", "out of place"),
            ("graph { 0 -- 1 } graph { 0 -- 2 }", "holds one graph"),
            ("graph { 0 -- 1 [color=purple] }", "`purple`"),
            ("graph { 0 -- 1:blue }", "port"),
            (
                &format!(
                    "graph {{ {{{0}}} -- {{{0}}} }}",
                    String::from_iter((0..2000).map(|at| format!("{at} ")))
                ),
                "limit",
            ),
            ("graph { 0 -- 1a }", "`1a`"),
            ("graph { 0 -- 1 [style=invis] }", "invisible"),
            (&format!("graph {}", "{".repeat(100_000)), "1000 deep"),
        ],
    );
}

#[test]
fn graphml() {
    let file = |keys: &str, body: &str| format!("<graphml>{keys}\n<graph>{body}</graph></graphml>");
    let key = r#"<key id="c" for="edge" attr.name="color"><default>purple</default></key>"#;
    let edges = r#"<edge source="0" target="&#49;"/><edge source="1" target="2"></edge>
        <node id="n"><graph><edge source="1" target="3"><data key="color"><![CDATA[G]]></data></edge></graph></node>"#;
    assert_read(
        "hackenbush",
        &[&file("", edges), &file(&key.replace("edge", "node"), edges)],
        TREE,
    );
    assert_refused(
        "hackenbush",
        &[
            (&file(key, edges), "line 1: `purple`"),
            (&file("", "<hyperedge/>"), "line 2: a hyperedge"),
            (&file("", "</graph><graph>"), "second graph"),
            (&file("", "<edge source='0'/>"), "`target`"),
            ("<graphml><graph><edge source='0' target='1'/>", "ends before"),
            ("<?xml version='1.0'?><gexf/>", "not GraphML"),
        ],
    );
}

#[test]
fn a_quoted_csv_field_may_span_lines() {
    assert_read(
        "hackenbush",
        &[
            "source,target\r\n0,\"a \"\"1\"\"\r\nb\"\r\n\"a \"\"1\"\"\r\nb\",c\r\n",
            "sep=;\nsource;target\n0;\"a \"\"1\"\"\nb\"\n\"a \"\"1\"\"\nb\";c",
        ],
        r#"hackenbush 0-"a \"1\"\nb" "a \"1\"\nb"-c"#,
    );
    assert_refused(
        "hackenbush",
        &[
            ("0,\"a\nb\"\n0,1,pink", "line 3"),
            ("0,\"a\n0,1", "not closed"),
            ("0,\"a\n0,\"b", "not closed"),
        ],
    );
}

#[test]
fn graphml_gives_each_edge_its_own_direction() {
    let file = |default: &str, inside: &str| {
        format!(r#"<graphml><graph edgedefault="{default}">{inside}</graph></graphml>"#)
    };
    let edge = |more: &str| format!(r#"<edge source="a" target="b" {more}/>"#);
    let nested = r#"<node id="a"><graph edgedefault="undirected"/></node>"#.to_owned() + &edge("");
    let arcs = [file("undirected", &edge(r#"directed="true""#)), file("directed", &nested)];
    assert_read("graph start=a", &[&arcs[0], &arcs[1]], "graph start=a a-b");
    assert_refused(
        "graph start=a",
        &[
            (&file("directed", &edge(r#"directed="0""#)), "undirected"),
            (&file("undirected", &edge("")), "undirected"),
            (&file("directed", r#"<locator href="other.graphml"/>"#), "locator"),
        ],
    );
}

#[test]
fn a_dot_label_is_no_colour() {
    assert_refused("hackenbush", &[("graph { 0 -- 1 [label=Red] }", "colour=label")]);
    assert_read("hackenbush", &["graph { 0 -- 1 [label=b] }"], "hackenbush 0-1");
}
