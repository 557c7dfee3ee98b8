//! Formats that are not read. Each is refused by name, since some would pass for an edge list.

use std::collections::HashSet;

use infer::MatcherType;

use crate::model::{Error, Result, refuse};

/// Refuses a file whose first bytes are not text.
pub(super) fn refuse_binary(start: &[u8]) -> Result<()> {
    if !start.contains(&0) {
        return Ok(());
    }
    let Some(kind) = infer::get(start) else { return Ok(()) };
    let unpack = "unpack it, and give the file inside";
    match kind.extension() {
        _ if kind.matcher_type() == MatcherType::Doc => {
            refuse!("this is a workbook or an office document; save its table as CSV")
        }
        "zip" => refuse!(
            "this is a zip archive; {unpack}, or if it is a workbook, save its table as CSV"
        ),
        "gz" => refuse!("this is a gzip archive; {unpack}"),
        other @ ("bz2" | "xz" | "zst" | "7z" | "rar" | "tar") => {
            refuse!("this is a .{other} archive; {unpack}")
        }
        other => refuse!("this is not text but a .{other} file; save its data as CSV"),
    }
}

/// The refusal of `format`, which the NetworkX function `reader` can load.
pub(super) fn unread(format: &str, reader: &str) -> Error {
    Error::input(format!(
        "this is {format}, which Sprague does not read; convert it to GraphML or to an edge a \
         line, for instance with NetworkX's {reader} and write_graphml"
    ))
}

pub(super) fn adjacency_list() -> Error {
    unread("an adjacency list", "read_adjlist or read_multiline_adjlist,")
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c: char| c.is_whitespace() || ",;[\"".contains(c)).filter(|word| !word.is_empty())
}

fn has_data(line: &&str) -> bool {
    words(line).next().is_some_and(|first| !first.starts_with('#'))
}

/// Refuses a graph in a format that shows itself in its first lines, or by its shape.
pub(super) fn refuse_graph(text: &str) -> Result<()> {
    let start = Vec::from_iter(text.lines().take(200).map(str::trim));
    let begins = |mark: &str| {
        start
            .iter()
            .any(|line| line.get(..mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark)))
    };
    let is_problem_line = |line: &&str| {
        let words = Vec::from_iter(line.split_whitespace().take(5));
        matches!(words[..], ["p", kind, vertices, edges]
            if kind.chars().all(char::is_alphabetic) && is_number(vertices) && is_number(edges))
    };
    if begins("graph [") || begins("graph[") || start.windows(2).any(|two| two == ["graph", "["]) {
        Err(unread("GML", "read_gml"))
    } else if begins("*vertices ") {
        Err(unread("Pajek's format", "read_pajek"))
    } else if begins("LEDA.GRAPH") {
        Err(unread("LEDA's format", "read_leda"))
    } else if begins(">>sparse6<<") {
        Err(unread("sparse6, a form of graph6", "read_sparse6"))
    } else if begins(">>graph6<<") || start.iter().all(|line| is_graph6(line)) {
        Err(unread("graph6", "read_graph6"))
    } else if begins("%%MatrixMarket") {
        Err(unread("a matrix in Matrix Market's format", "from_scipy_sparse_array"))
    } else if start.get(1).is_some_and(|line| line.starts_with("# GMT ")) {
        // NetworkX dates its adjacency lists, and not its edge lists.
        Err(adjacency_list())
    } else if start.iter().any(is_problem_line) {
        refuse!(
            "this is DIMACS, which Sprague does not read; convert it to an edge a line, by copying \
             the two ends from each line that starts with `e` or `a`"
        )
    } else if is_tgf(text) {
        refuse!(
            "this is TGF, with vertices above a lone `#` and edges below, which Sprague does not \
             read; export it as GraphML. If it is an edge list, take out the `#`"
        )
    } else {
        Ok(())
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok()
}

/// The first byte gives the number of vertices, and each other byte six pairs of them.
fn is_graph6(line: &str) -> bool {
    let Some((&first @ 63..=126, pairs)) = line.as_bytes().split_first() else { return false };
    let vertices = usize::from(first - 63);
    let is_packed = pairs.iter().all(|byte| (63..=126).contains(byte));
    is_packed && vertices > 1 && pairs.len() == (vertices * (vertices - 1) / 2).div_ceil(6)
}

fn is_tgf(text: &str) -> bool {
    // TGF has no comments.
    if !text.contains('#') || text.lines().any(|line| line.starts_with('#') && line.trim() != "#") {
        return false;
    }
    let mut lines = text.lines();
    let mut vertices = HashSet::new();
    for line in lines.by_ref().take_while(|line| line.trim() != "#").filter(has_data) {
        if !vertices.insert(line.split_whitespace().next()) {
            return false;
        }
    }
    let mut edges = lines.filter(has_data).map(str::split_whitespace).peekable();
    edges.peek().is_some()
        && edges.all(|mut ends| vertices.contains(&ends.next()) && vertices.contains(&ends.next()))
}

/// The side of the adjacency matrix that `text` may be: a square of 0 and 1, or one with 0 on its
/// diagonal that is too wide to be edges with weights. It may have a count or labels.
pub(super) fn matrix_side(text: &str) -> Option<usize> {
    let width = words(text.rsplit(['\n', ']']).find(has_data)?).count();
    let rows = Vec::from_iter(text.split(['\n', ']']).filter(has_data).take(width + 2));
    let is_matrix = |side: usize| {
        let mut is_binary = true;
        let mut is_hollow = side > 3;
        for (row, line) in rows[rows.len() - side..].iter().enumerate() {
            if words(line).count() != width {
                return false;
            }
            for (column, word) in words(line).skip(width - side).enumerate() {
                let Ok(entry) = word.parse::<f64>() else { return false };
                is_binary &= entry == 0.0 || entry == 1.0;
                is_hollow &= row != column || entry == 0.0;
            }
        }
        is_binary || is_hollow
    };
    if rows.len() == width && width > 3 && is_matrix(width - 1) {
        return Some(width - 1);
    }
    let is_square = rows.len() == width || rows.len() == width + 1 && width > 2;
    if is_square && width > 1 && is_matrix(width) { Some(width) } else { None }
}

/// Whether a file that is no edge list has a line for each vertex, with its neighbours after it.
pub(super) fn is_adjacency_list(text: &str) -> bool {
    let rows = || text.lines().filter(has_data).map(words);
    let mut vertices = HashSet::new();
    let is_each_once = rows().all(|mut row| vertices.insert(row.next()));
    let is_vertex = |word| vertices.contains(&Some(word));
    let is_ragged = rows().any(|row| row.count() == 2) && rows().any(|row| row.count() > 2);
    // A vertex with no neighbours may have no line.
    let has_only_vertices = rows().flatten().all(is_vertex)
        || is_ragged && rows().flatten().all(|word| is_vertex(word) || word.parse::<u64>().is_ok());
    is_each_once
        && has_only_vertices
        && rows().any(|row| row.count() != 2)
        && rows().any(|row| row.count() > 1)
}
