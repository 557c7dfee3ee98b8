//! What a file says of its vertices: where to draw them, their labels, and which are the ground.

use crate::read::graph::attribute::fold;

pub(crate) type Coordinates = hashbrown::HashMap<u32, (f64, f64)>;

#[derive(Default)]
pub(crate) struct Notes {
    pub(crate) coordinates: Coordinates,
    /// The labels and names that vertices have beside their ids.
    pub(crate) labels: Vec<(u32, String)>,
    /// The vertices that are said to be on the ground, or not to be.
    pub(crate) marks: Vec<(u32, bool)>,
    /// Whether the ground is spoken of outside any one vertex.
    pub(crate) mentions_ground: bool,
}

/// Whether an attribute puts its owner on the ground, if it speaks of that.
fn mark(key: &str, value: &str) -> Option<bool> {
    if value.trim().eq_ignore_ascii_case("ground") {
        return Some(true);
    }
    let flags = ["root", "roots", "isroot", "ground", "isground", "onground", "grounded"];
    let is_false =
        || matches!(&*fold(value), "" | "false" | "0" | "00" | "no" | "null" | "none" | "nan");
    flags.contains(&&*fold(key)).then(|| !is_false())
}

impl Notes {
    pub(super) fn of_vertex(&mut self, vertex: u32, key: &str, value: &str) {
        if let Some(is_ground) = mark(key, value) {
            self.marks.push((vertex, is_ground));
        }
        // Coordinates only guide a drawing, so nonsense in them is passed over.
        let words = value.split(|c: char| c.is_whitespace() || ",![]()\"".contains(c));
        let mut numbers =
            words.filter_map(|word| word.parse().ok()).filter(|n: &f64| n.is_finite());
        match (&*fold(key), numbers.next(), numbers.next()) {
            ("pos", Some(x), Some(y)) => *self.coordinates.entry(vertex).or_default() = (x, y),
            ("x", Some(x), None) => self.coordinates.entry(vertex).or_default().0 = x,
            ("y", Some(y), None) => self.coordinates.entry(vertex).or_default().1 = y,
            // DOT writes `\N` for the id.
            ("label" | "xlabel" | "name", ..) if !matches!(value.trim(), "" | "\\N") => {
                self.labels.push((vertex, value.trim().into()));
            }
            _ => {}
        }
    }

    /// Takes an attribute of the graph or a subgraph, or a default for vertices.
    pub(super) fn of_graph(&mut self, key: &str, value: &str) {
        self.mentions_ground |= mark(key, value) == Some(true) || fold(key) == "ground";
    }
}
