//! What a file says of its vertices: where to draw them, their labels, and which are the ground.

use crate::read::graph::attribute::fold;
use crate::read::number::is_missing_value;

pub(crate) type Coordinates = hashbrown::HashMap<u32, (f64, f64)>;

#[derive(Clone, Default)]
pub(crate) struct Notes {
    pub(crate) coordinates: Coordinates,
    /// The labels and names that vertices have beside their ids.
    pub(crate) labels: Vec<(u32, String)>,
    /// The vertices that are said to be on the ground, or not to be.
    pub(crate) marks: Vec<(u32, bool)>,
    /// Whether the ground is spoken of outside any one vertex.
    pub(crate) mentions_ground: bool,
}

const FLAGS: [&str; 7] = ["root", "roots", "isroot", "ground", "isground", "onground", "grounded"];

/// Whether an attribute calls its owner "ground".
fn is_called_ground(key: &str, value: &str) -> bool {
    value.trim().eq_ignore_ascii_case("ground")
        && matches!(&*fold(key), "label" | "xlabel" | "name" | "type" | "kind" | "role")
}

/// Whether a flag's value leaves the ground where it would be without it.
fn is_idle(value: &str) -> bool {
    let words = ["false", "f", "no", "n", "off", "0", "00", "ground"];
    is_missing_value(value.trim()) || words.contains(&&*fold(value))
}

impl Notes {
    /// The vertices that have `label` beside their ids, once [`Notes::sort`] has been called.
    pub(crate) fn labelled(&self, label: &str) -> Vec<u32> {
        let start = self.labels.partition_point(|(_, text)| &**text < label);
        let same = self.labels[start..].iter().take_while(|(_, text)| text == label);
        same.map(|&(vertex, _)| vertex).collect()
    }

    pub(crate) fn sort(&mut self) {
        self.labels
            .sort_unstable_by(|(u, u_label), (v, v_label)| u_label.cmp(v_label).then(u.cmp(v)));
        self.labels.dedup();
    }

    pub(crate) fn of_vertex(&mut self, vertex: u32, key: &str, value: &str) {
        if is_called_ground(key, value) {
            self.marks.push((vertex, true));
        } else if FLAGS.contains(&&*fold(key)) {
            match &*fold(value) {
                "true" | "t" | "yes" | "y" | "on" | "1" => self.marks.push((vertex, true)),
                _ if value.trim() == "1.0" => self.marks.push((vertex, true)),
                // It names the root of the vertex's tree.
                "ground" => {}
                _ if is_idle(value) => self.marks.push((vertex, false)),
                _ => self.mentions_ground = true,
            }
        }
        // Coordinates only guide a drawing, so nonsense in them is passed over.
        let words = value.split(|c: char| c.is_whitespace() || ",![]()\"".contains(c));
        let mut numbers =
            words.filter_map(|word| word.parse().ok()).filter(|n: &f64| n.is_finite());
        match (&*fold(key), numbers.next(), numbers.next()) {
            ("pos", Some(x), Some(y)) => *self.coordinates.entry(vertex).or_default() = (x, y),
            ("x", Some(given), None) => {
                let (x, _) = self.coordinates.entry(vertex).or_default();
                *x = given;
            }
            ("y", Some(given), None) => {
                let (_, y) = self.coordinates.entry(vertex).or_default();
                *y = given;
            }
            // DOT writes `\N` for the id.
            ("label" | "xlabel" | "name", ..) if !matches!(value.trim(), "" | "\\N") => {
                self.labels.push((vertex, value.trim().into()));
            }
            _ => {}
        }
    }

    /// Takes an attribute of the whole graph, or a default for its vertices.
    pub(crate) fn of_graph(&mut self, key: &str, value: &str) {
        self.mentions_ground |= FLAGS.contains(&&*fold(key)) && !is_idle(value);
    }

    pub(super) fn of_subgraph(&mut self, key: &str, value: &str) {
        self.of_graph(key, value);
        self.mentions_ground |= is_called_ground(key, value);
    }
}
