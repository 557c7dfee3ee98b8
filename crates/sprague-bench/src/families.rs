//! Partisan positions of any size, in the command's notation.

use fastrand::Rng;

pub struct Family {
    pub name: &'static str,
    pub size: usize,
    /// Whether its value is in reach at that size.
    pub has_value: bool,
    write: fn(usize, &mut Rng) -> String,
}

impl Family {
    pub fn text(&self) -> String {
        (self.write)(self.size, &mut Rng::with_seed(1))
    }
}

const fn family(
    name: &'static str,
    size: usize,
    has_value: bool,
    write: fn(usize, &mut Rng) -> String,
) -> Family {
    Family { name, size, has_value, write }
}

pub const FAMILIES: [Family; 14] = [
    family("garden", 30, true, random_garden),
    family("garden, three flowers ahead", 10_000, false, garden_three_ahead),
    family("two tall flowers", 200, false, two_flowers),
    family("blue on a green stalk", 10_000, true, blue_on_green),
    family("green stalk on blue", 1_000_000, true, green_on_blue),
    family("green ring with one blue edge", 60, true, green_ring_with_blue),
    family("blue ring", 1_000_000, true, blue_ring),
    family("parallel edges", 1_000_000, true, parallel_edges),
    family("red-blue wheel", 42, true, wheel),
    family("three-colour tree", 100, true, three_colour_tree),
    family("three-colour tree", 100_000, false, three_colour_tree),
    family("switches", 10_000, false, switches),
    family("switches in one value", 21, true, switches_in_one_value),
    family("hot games", 100, false, hot_games),
];

fn picture(edges: impl IntoIterator<Item = (usize, usize, char)>) -> String {
    let mut text = String::from("hackenbush");
    for (u, v, colour) in edges {
        text += &format!(" {u}-{v}:{colour}");
    }
    text
}

fn blue_or_red(rng: &mut Rng) -> char {
    if rng.bool() { 'B' } else { 'R' }
}

/// Each flower has a stem of 1 to 5 green edges, and 1 to 3 petals.
fn garden(colours: &[char], rng: &mut Rng) -> String {
    let mut edges = Vec::new();
    let mut vertices = 1;
    for &colour in colours {
        let stem = vertices..vertices + rng.usize(1..=5);
        vertices = stem.end;
        edges.push((0, stem.start, 'G'));
        edges.extend(stem.skip(1).map(|vertex| (vertex - 1, vertex, 'G')));
        edges.extend(vec![(vertices - 1, vertices - 1, colour); rng.usize(1..=3)]);
    }
    picture(edges)
}

fn random_garden(flowers: usize, rng: &mut Rng) -> String {
    let colours = Vec::from_iter((0..flowers).map(|_| blue_or_red(rng)));
    garden(&colours, rng)
}

fn garden_three_ahead(flowers: usize, rng: &mut Rng) -> String {
    let red = (flowers - 3) / 2;
    garden(&[vec!['B'; red + 3], vec!['R'; red]].concat(), rng)
}

fn two_flowers(height: usize, _: &mut Rng) -> String {
    let stem = "G".repeat(height - 1);
    format!("hackenbush G{stem}B {stem}R")
}

fn blue_on_green(height: usize, _: &mut Rng) -> String {
    format!("hackenbush {}B", "G".repeat(height))
}

fn green_on_blue(height: usize, _: &mut Rng) -> String {
    format!("hackenbush B{}", "G".repeat(height))
}

fn ring(edges: usize, colour: impl Fn(usize) -> char) -> String {
    picture((0..edges).map(|edge| (edge, (edge + 1) % edges, colour(edge))))
}

fn green_ring_with_blue(edges: usize, _: &mut Rng) -> String {
    ring(edges, |edge| if edge == edges / 2 { 'B' } else { 'G' })
}

fn blue_ring(edges: usize, _: &mut Rng) -> String {
    ring(edges, |_| 'B')
}

fn parallel_edges(edges: usize, _: &mut Rng) -> String {
    picture(['B', 'R'].into_iter().cycle().take(edges).map(|colour| (0, 1, colour)))
}

/// Its hub is the ground.
fn wheel(edges: usize, rng: &mut Rng) -> String {
    let spokes = edges / 2;
    let ends = (1..=spokes).flat_map(|vertex| [(0, vertex), (vertex, vertex % spokes + 1)]);
    picture(ends.map(|(u, v)| (u, v, blue_or_red(rng))))
}

fn three_colour_tree(edges: usize, rng: &mut Rng) -> String {
    picture((1..=edges).map(|top| (rng.usize(..top), top, ['B', 'R', 'G'][rng.usize(..3)])))
}

fn sum_of(values: impl Iterator<Item = String>) -> String {
    Vec::from_iter(values.map(|value| format!("value {value}"))).join(" + ")
}

fn switches(count: usize, rng: &mut Rng) -> String {
    sum_of((0..count).map(|_| format!("{{{}|-{}}}", rng.u32(1..=1000), rng.u32(1..=1000))))
}

fn switches_in_one_value(count: usize, _: &mut Rng) -> String {
    format!("value 0{}", String::from_iter((1..=count).map(|size| format!("+-{size}"))))
}

/// A game `{a||b|c}` with scores from -30 to 29, and its mean.
fn hot_game(rng: &mut Rng) -> (String, f64) {
    let mut scores = rng.choose_multiple(-30..30, 3);
    scores.sort_unstable();
    let [c, b, a] = [0, 1, 2].map(|at| f64::from(scores[at]));
    // If Right's move is a threat that Left must answer, the mean is the answer's score.
    let mean = (2.0 * a + b + c) / 4.0;
    let is_threat = a - mean < (b - c) / 2.0;
    (format!("{{{a}||{b}|{c}}}"), if is_threat { b } else { mean })
}

fn hot_games(count: usize, rng: &mut Rng) -> String {
    sum_of((0..count).map(|_| hot_game(rng).0))
}

/// Hot games, and the integer that brings their mean nearest to 0.
pub fn balanced_hot_games(count: usize, rng: &mut Rng) -> String {
    let (games, means): (Vec<String>, Vec<f64>) = (0..count).map(|_| hot_game(rng)).unzip();
    let balance = -(means.iter().sum::<f64>().round() as i64);
    sum_of(games.into_iter().chain([balance.to_string()]))
}
