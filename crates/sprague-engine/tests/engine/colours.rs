//! What files say of an edge's colour and direction, and the options that explain it.

use sprague_engine::{Access, Position};

use crate::support::{assert_read, assert_refused, position, warnings};

fn graphml(edges: &str) -> String {
    format!(
        r#"<graphml xmlns:y="y" xmlns:yjs="yjs"><key id="d" for="edge" yfiles.type="edgegraphics"/>
        <graph edgedefault="directed"><node id="0"/><node id="1"/>{edges}</graph></graphml>"#
    )
}

fn drawn_edge(drawing: &str) -> String {
    graphml(&format!(r#"<edge source="0" target="1"><data key="d">{drawing}</data></edge>"#))
}

#[test]
fn a_missing_colour_and_plain_ink_are_green() {
    let files = [
        "graph { 0 -- 1 [color=red]; 1 -- 2 [color=black] }",
        "graph { edge [color=\"#000000\"]; 0 -- 1 [color=red]; 1 -- 2 }",
        "source,target,color\n0,1,red\n1,2,NA\n",
        "source,target,color\n0,1,red\n1,2,None\n",
        "0 1 red\n1 2 nan\n",
        "[[0, 1, \"red\"], [1, 2, null]]",
        "[(0, 1, {'color': 'red'}), (1, 2, {'color': nan})]",
    ];
    assert_read("hackenbush", &files, "hackenbush 0-1:red 1-2");
}

#[test]
fn gephis_tables() {
    let table = "Source,Target,Type,Id,Label,timeset,Weight\n0,1,Undirected,0,,,1\n1,2,Undirected,1,,,1.0\n";
    assert_read("hackenbush", &[table], "hackenbush 0-1 1-2");
    assert_refused("graph start=0", &[(table, "undirected")]);
    assert_refused("hackenbush", &[(&table.replace("1.0", "2.0"), "line 3: the column `Weight`")]);
}

#[test]
fn an_option_names_the_colours_column() {
    let files = [
        "from,to,note,Side\n0,1,first,blue\n1,2,,red\n",
        r#"[{"u":0,"v":1,"side":"b","color":"red"},{"u":1,"v":2,"side":"r","cost":3}]"#,
        "graph { 0 -- 1 [side=blue color=red]; 1 -- 2 [side=red] }",
    ];
    assert_read("hackenbush colour=side", &files, "hackenbush 0-1:blue 1-2:red");
    assert_read("hackenbush colour=none", &files, "hackenbush 0-1 1-2");
    assert_refused(
        "hackenbush colour=sied",
        &[(files[0], "no edge has a column or attribute `sied`")],
    );
    assert_refused("hackenbush", &[(files[0], "colour=NAME"), ("0 1 5\n", "colour=none")]);
    assert_read("hackenbush colour=4", &["0 1 9 blue\n"], "hackenbush 0-1:blue");
}

#[test]
fn options_spell_the_colours() {
    let game = "hackenbush blue=0,L red=1 green=2";
    let files = ["0 1 0\n1 2 1\n2 3 2\n", "u,v,color\n0,1,l\n1,2,1\n2,3,\n", "0-1:0 1-2:1 2-3:2"];
    assert_read(game, &files, "hackenbush 0-1:blue 1-2:red 2-3");
    assert_refused(game, &[("0 1 3\n", "line 1: `3`")]);
    assert_refused("hackenbush blue=0 red=0", &[("0 1 0\n", "`0` is given twice")]);
}

#[test]
fn a_files_own_words_are_no_options() {
    let text = "hackenbush graph { 0 -- 1 [ colour=red ] }";
    assert_eq!(position(text).to_string(), "hackenbush 0-1:red");
    assert_eq!(position("hackenbush # colour=none\n0 1 red").to_string(), "hackenbush 0-1:red");
}

#[test]
fn networkxs_default_colour() {
    let file = r#"{"graph": {"edge_default": {"color": "red"}}, "nodes": [{"id": 0}, {"id": 1}],
        "edges": [{"source": 0, "target": 1}, {"source": 1, "target": 1, "color": "blue"}]}"#;
    assert_read("hackenbush", &[file], "hackenbush 0-1:red 1-1:blue");
}

#[test]
fn yeds_strokes() {
    let blue = [
        drawn_edge(r##"<y:PolyLineEdge><y:LineStyle color="#0000FF"/></y:PolyLineEdge>"##),
        drawn_edge(r##"<yjs:PolylineEdgeStyle stroke="#FF0000FF"/>"##),
        drawn_edge(
            r##"<yjs:PolylineEdgeStyle><yjs:PolylineEdgeStyle.stroke><yjs:Stroke fill="#FF0000FF"/>
            </yjs:PolylineEdgeStyle.stroke></yjs:PolylineEdgeStyle>"##,
        ),
    ];
    assert_read("hackenbush", &blue.each_ref().map(String::as_str), "hackenbush 0-1:blue");
    let black = drawn_edge(r##"<yjs:PolylineEdgeStyle stroke="#FF000000"/>"##);
    assert_read("hackenbush", &[&black], "hackenbush 0-1");
    let orange = drawn_edge(r##"<yjs:PolylineEdgeStyle stroke="#FFFF8800"/>"##);
    assert_refused("hackenbush", &[(&orange, "`#FF8800` is not a colour")]);
}

#[test]
fn yeds_arrows_and_labels() {
    let arrows = |source: &str, target: &str| {
        drawn_edge(&format!(
            r#"<y:PolyLineEdge><y:Arrows source="{source}" target="{target}"/></y:PolyLineEdge>"#
        ))
    };
    assert_read("graph start=0", &[&arrows("none", "standard")], "graph start=0 0-1");
    assert_read("graph start=0", &[&arrows("standard", "none")], "graph start=0 1-0");
    for kind in ["none", "standard"] {
        assert_refused("graph start=0", &[(&arrows(kind, kind), "undirected")]);
    }
    let labelled = drawn_edge("<y:PolyLineEdge><y:EdgeLabel>red</y:EdgeLabel></y:PolyLineEdge>");
    assert_refused("hackenbush", &[(&labelled, "colour=label")]);
    assert_read("hackenbush colour=label", &[&labelled], "hackenbush 0-1:red");
}

#[test]
fn cgsuites_pictures() {
    let cases = [
        ("lre", "0-1:blue 1-2:red 2-3"),
        ("l(l;rl)", "0-1:blue 1-2:blue 1-3:red 3-4:blue"),
        ("e:Aeee:A", "0-1 1-2 2-3 3-1"),
        ("e(l:{top};r:{top})", "0-1 1-2:blue 1-2:red"),
    ];
    for (picture, edges) in cases {
        let read = position(&format!("hackenbush cgsuite={picture}"));
        assert_eq!(read.to_string(), format!("hackenbush {edges}"));
    }
    for (picture, words) in
        [("l(r", "closing `)`"), ("lx", "character 2: `x`"), ("l 0-1", "no data")]
    {
        let error =
            Position::read(&format!("hackenbush cgsuite={picture}"), Access::Inline).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_spelling_must_find_something_to_spell() {
    let game = "hackenbush blue=0 red=1";
    assert_read(game, &["u,v,color\n0,1,0.0\n1,2,\n"], "hackenbush 0-1:blue 1-2");
    assert_refused(
        game,
        &[("u,v,weight\n0,1,1\n", "colour="), ("graph { 0 -- 1 [player=0] }", "colour=")],
    );
    assert!(warnings("hackenbush", "graph { 0 -- 1 [side=blue] }").contains("colour=side"));
}

#[test]
fn a_programs_own_default_is_no_colour() {
    let files = [
        &*drawn_edge(r##"<yjs:PolylineEdgeStyle stroke="#FF336699"/>"##),
        &drawn_edge(r#"<yjs:PolylineEdgeStyle stroke="{x:Null}"/>"#),
        "graph { 0 -- 1 [color=gray50] }",
    ];
    assert_read("hackenbush", &files, "hackenbush 0-1");
}
