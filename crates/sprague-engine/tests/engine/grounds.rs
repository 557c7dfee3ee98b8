//! What files say of the ground, and vertices that are named by their labels.

use crate::support::{assert_read, assert_refused, warnings};

fn node_link(nodes: &str) -> String {
    format!(r#"{{"nodes": [{nodes}], "edges": [[0, 1, "blue"], [1, 2, "red"]]}}"#)
}

#[test]
fn a_marked_vertex_is_the_ground() {
    let files = [
        r#"graph { 0 [name=top]; 2 [name=ground]; 0 -- 1 [color=blue]; 1 -- 2 [color=red] }"#
            .into(),
        node_link(r#"{"id": 0, "label": "top"}, {"id": 1}, {"id": 2, "label": "Ground"}"#),
        node_link(r#"{"id": 0, "isRoot": false}, {"id": 1}, {"id": 2, "isRoot": true}"#),
        r#"<graphml><key id="n" attr.name="name"/><graph>
        <node id="0"><data key="n">top</data></node><node id="2"><data key="n">ground</data></node>
        <edge source="0" target="1" color="blue"/><edge source="1" target="2" color="red"/>
        </graph></graphml>"#
            .into(),
    ];
    let files = files.each_ref().map(String::as_str);
    assert_read("hackenbush", &files, "hackenbush ground=2 0-1:blue 1-2:red");
    assert_read("hackenbush ground=1", &files, "hackenbush ground=1 0-1:blue 1-2:red");
}

#[test]
fn a_doubtful_ground_is_asked_for() {
    let files = [
        &*node_link(r#"{"id": 0}, {"id": 1}, {"id": 2, "isRoot": true}"#),
        &node_link(r#"{"id": 0, "isRoot": false}, {"id": 1}, {"id": 2}"#),
        &node_link(r#"{"id": 0, "name": "2"}, {"id": 1, "name": "0"}, {"id": 2, "name": "1"}"#),
        "graph { subgraph feet { label=ground; 2 } 0 -- 1 -- 2 }",
    ];
    assert_refused("hackenbush", &files.map(|file| (file, "ground=")));
}

#[test]
fn the_vertices_named_zero_and_ground_stay_there() {
    let file = "graph { ground [label=ground]; 0 -- 1 -- ground }";
    assert_read("hackenbush", &[file], "hackenbush 0-1 1-ground");
    let labelled = "graph { 0 [label=top]; 0 -- 1 }";
    assert_read("hackenbush", &[labelled], "hackenbush 0-1");
    assert!(warnings("hackenbush", labelled).contains("its label is `top`; give ground="));
    assert_eq!(warnings("hackenbush ground=0", labelled), "");
}

#[test]
fn an_option_may_name_a_vertex_by_its_label() {
    let file = "digraph { 0 [name=end]; 1 [name=begin]; 2 [name=end]; 3 [name=0]; 1 -> 0; 1 -> 2 }";
    assert_read("graph start=begin", &[file], "graph start=1 1-0 1-2");
    assert_refused("graph start=end", &[(file, "is the label of both `0` and `2`")]);
    assert!(warnings("graph start=0", file).contains("also the label of the vertex `3`"));
}

#[test]
fn other_talk_of_the_ground_moves_nothing() {
    let files = [
        "graph { 2 [parent=ground]; 0 -- 1 -- 2 }",
        "graph { label=Ground; 0 [isRoot=true]; 2 [isRoot=NA]; 0 -- 1 -- 2 }",
        r#"{"graph": {"ground": [0]}, "nodes": [{"id": 0}, {"id": 2, "root": "ground"}], "edges": [[0, 1], [1, 2]]}"#,
    ];
    assert_read("hackenbush", &files, "hackenbush 0-1 1-2");
    let doubtful = ["graph { 2 [root=maybe]; 0 -- 2 }", "graph { subgraph ground { 2 } 0 -- 2 }"];
    assert_refused("hackenbush", &doubtful.map(|file| (file, "ground=")));
}
