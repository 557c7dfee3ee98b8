//! Tables with a delimiter, whose fields may hold anything.

use crate::support::{assert_read, read_file, warnings};

#[test]
fn a_name_keeps_what_looks_like_a_comment_or_a_delimiter() {
    let cases = [
        ("source,target\n0,arm #1\n0,arm #2\n", r#"0-"arm #1" 0-"arm #2""#),
        ("source,target\n0,#.#\n#.#,###\n", r####"0-"#.#" "#.#"-"###""####),
        ("source,target\n0,x\nx,y;z\n", r#"0-x x-"y;z""#),
        ("source,target\n0,[1\n[1,2]\n", r#"0-"[1" "[1"-"2]""#),
        ("source,target\n0,-\n-,1\n", r#"0-"-" "-"-1"#),
        ("source;target\n0;a,b\n", r#"0-"a,b""#),
        ("source\ttarget\n0\ta b, c\n", r#"0-"a b, c""#),
        ("source,target\n0,\"a,\nb\"\n", r#"0-"a,\nb""#),
    ];
    for (table, edges) in cases {
        assert_read("hackenbush", &[table], &format!("hackenbush {edges}"));
    }
}

#[test]
fn a_comment_stays_one_where_it_cannot_be_data() {
    let tables = [
        "# a stalk\nsource,target\n0,1\n# the top\n1,2\n",
        "source,target\n0,1 # the foot\n1,2 #top\n",
        "source,target\n0,1\n# 5,6\n1,2\n",
        "source,target,colour\n0,1,green # the foot, which is green\n1,2,\n",
        "0,1\n#5,6\n1,2\n",
    ];
    assert_read("hackenbush", &tables, "hackenbush 0-1 1-2");
    let doubtful = "source,target\n0,1\n#1,2\n";
    assert_read("hackenbush", &[doubtful], "hackenbush 0-1");
    assert!(warnings("hackenbush", doubtful).contains("`#1` starts a comment"));
    assert_read("hackenbush", &["u, v, color\n0, 1, #ff0000 # top\n"], "hackenbush 0-1:red");
    assert!(warnings("hackenbush", "u,v\n0,arm\n0,arm #2\n").contains("read as one name"));
}

/// Names are written as pandas writes them: in quotes only where CSV needs it.
#[test]
fn seeded_tables_are_never_misread_in_silence() {
    const PIECES: [&str; 16] =
        ["a", "b", "7", "#", " #1", ";", ",", "|", "\t", "[", ")", "-", "\"", " x", ".", ":"];
    let mut random = fastrand::Rng::with_seed(13);
    let mut doubted = 0;
    for _ in 0..1000 {
        let delimiter = [",", ";", "\t"][random.usize(..3)];
        let mut table = format!("source{delimiter}target\n");
        let mut edges = Vec::new();
        let mut names = vec!["0".to_owned()];
        for _ in 0..4 {
            let name = String::from_iter((0..3).map(|_| PIECES[random.usize(..PIECES.len())]));
            let name = name.trim().to_owned();
            if name.is_empty()
                || name.contains("# ")
                || name.ends_with(" #")
                || name.contains("\t#")
            {
                continue;
            }
            let ends = [names[random.usize(..names.len())].clone(), name.clone()];
            let field = |end: &String| match end.contains(delimiter) || end.contains('"') {
                true => format!("\"{}\"", end.replace('"', "\"\"")),
                false => end.clone(),
            };
            table += &format!("{}{delimiter}{}\n", field(&ends[0]), field(&ends[1]));
            edges.push(ends);
            names.push(name);
        }
        let expected = read_file("hackenbush", serde_json::to_string(&edges).unwrap());
        match read_file("hackenbush", &table) {
            Ok(position) if warnings("hackenbush", &table).is_empty() => {
                assert_eq!(Ok(position), expected, "{table:?}");
            }
            _ => doubted += 1,
        }
    }
    assert!(doubted < 100, "{doubted} tables were refused or warned of");
}

#[test]
fn the_first_line_may_be_dropped() {
    assert_read(
        "hackenbush header=skip",
        &["4 9\n0 1\n", "any words at all\n0,1\n"],
        "hackenbush 0-1",
    );
    assert_read("nim header=skip", &["0\n3\n4\n", "5 6\n3 4\n"], "nim 3 4");
}

#[test]
fn typed_rows_are_read_loosely() {
    let files =
        ["0,1;\n1;2 #top\n", "(0, 1)\n1\t2\n", "0,1 # red, blue\n1,2\n", "u,v;\n0,1;\n1,2;\n"];
    assert_read("hackenbush", &files, "hackenbush 0-1 1-2");
    assert_read("hackenbush", &["u v\n0 a\na b;c\n"], r#"hackenbush 0-a a-"b;c""#);
    assert_read("hackenbush", &["u,v\n0,(0, 1)\n"], r#"hackenbush 0-"(0, 1)""#);
    assert!(warnings("hackenbush", "0,leg #1\n").contains("`#1` is read as a comment"));
    assert!(warnings("hackenbush", "u,v\n0,1\n0,1;\n").contains("`1;` is read as one name"));
}

#[test]
fn what_was_commented_out_stays_out() {
    for table in ["u,v\n0,a\na,b\n#c,a\n", "u,v\n0,a #trunk\n#legs, arms\na,b\n"] {
        assert_read("hackenbush", &[table], "hackenbush 0-a a-b");
        assert!(warnings("hackenbush", table).contains("comment"), "{table}");
    }
    assert_read("hackenbush", &["u,v\n0,#1\n#2,#1\n"], r##"hackenbush 0-"#1" "#2"-"#1""##);
}

#[test]
fn an_index_is_no_end_and_unknown_names_are_doubted() {
    assert_read("hackenbush colour=none", &[",p,q,w\n0,0,1,5\n1,0,2,5\n"], "hackenbush 0-1 0-2");
    assert_read("hackenbush", &[",a,b\n0,0,1\n1,0,2\n"], "hackenbush 0-1 0-2");
    assert!(warnings("hackenbush colour=4", "0,0,1,blue\n1,0,2,red\n").contains("like an index"));
    assert_read("graph start=x", &[",to_state,from_state\n0,y,x\n"], "graph start=x x-y");
    assert!(warnings("graph start=x", "p,q,color\nx,y,\n").contains("`p` is read as each arc's"));
}

#[test]
fn spaces_beside_a_delimiter() {
    assert_read("hackenbush", &["source, target\n0, \"a,b\"\n"], r#"hackenbush 0-"a,b""#);
    assert!(warnings("hackenbush", "u,v\n0,X \nX , X\n").contains("spaces around a name"));
}
