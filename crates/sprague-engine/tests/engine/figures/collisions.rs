//! No label meets another, or a stroke, or the edge of the sheet.

use fastrand::Rng;
use sprague_engine::{Access, Annotations, Position, Solver, catalog};

use crate::figures::{ink, marked};
use crate::support::{position, with_file};

#[track_caller]
fn assert_legible(position: &Position, annotations: Annotations) {
    let ink = ink::read(&Solver::default().draw(position, annotations).unwrap());
    for (index, label) in ink.labels.iter().enumerate() {
        let text = &label.text;
        let (width, height) = ink.size;
        let is_on_sheet =
            label.left > 0.0 && label.top > 0.0 && label.right < width && label.bottom < height;
        assert!(is_on_sheet, "{position}: {text} is cut off");
        for other in &ink.labels[..index] {
            assert!(!label.meets(other), "{position}: {text} meets {}", other.text);
        }
        // A vertex's disc hides the edges behind its name.
        let (x, y) = label.centre();
        if ink.disc_centres.iter().all(|disc| (disc.0 - x).hypot(disc.1 - y) > 2.0) {
            let is_crossed = ink.strokes.iter().any(|&point| label.holds(point));
            assert!(!is_crossed, "{position}: a stroke crosses {text}");
        }
    }
}

/// With all its marks, and fused too if it can be.
#[track_caller]
fn assert_picture_legible(picture: &Position) {
    let mut annotations = marked();
    annotations.fused = !picture.is_partisan();
    assert_legible(picture, annotations);
}

#[test]
fn every_games_example_is_legible_alone_and_in_a_sum() {
    for game in catalog() {
        let example = position(game.example);
        assert_legible(&example, marked());
        let sum = example + position("value {2|-1/2}");
        if Solver::default().solve(&sum).is_ok() {
            assert_legible(&sum, marked());
        }
    }
}

#[test]
fn every_example_picture_is_legible() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/pictures");
    let files = Vec::from_iter(std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()));
    assert!(files.len() >= 9);
    for file in files {
        let ground = match file.file_name().unwrap().to_str().unwrap() {
            "bridge.csv" => "ground=west,east",
            "tree.txt" => "ground=1",
            _ => "",
        };
        let read =
            |path: &str| Position::read(&format!("hackenbush {ground} {path}"), Access::Files);
        assert_picture_legible(&with_file(std::fs::read(&file).unwrap(), read).unwrap());
    }
}

/// A tree on the vertices from 0, and a few edges more, which may be loops or parallel.
fn edges(rng: &mut Rng, vertices: usize) -> Vec<(usize, usize)> {
    let mut edges = Vec::from_iter((1..vertices).map(|vertex| (rng.usize(..vertex), vertex)));
    for _ in 0..rng.usize(..4) {
        edges.push((rng.usize(..vertices), rng.usize(..vertices)));
    }
    edges
}

fn name(vertex: usize, is_long: bool) -> String {
    if is_long && vertex > 0 { format!("vertex{vertex}") } else { vertex.to_string() }
}

#[test]
fn seeded_pictures_and_graphs_are_legible() {
    let mut rng = Rng::with_seed(17);
    for round in 0..90 {
        let is_coloured = round % 3 == 0;
        let vertices = rng.usize(2..if is_coloured { 8 } else { 24 });
        let mut words = String::new();
        for (u, v) in edges(&mut rng, vertices) {
            let colour = if is_coloured { [":b", ":r", ""][rng.usize(..3)] } else { "" };
            words += &format!(" {}-{}{colour}", name(u, round % 2 == 0), name(v, round % 2 == 0));
        }
        assert_picture_legible(&position(&format!("hackenbush{words}")));
        if !is_coloured {
            assert_legible(&position(&format!("graph start=0{words}")), marked());
        }
    }
}

#[test]
fn pictures_with_crowded_coordinates_are_legible() {
    let mut rng = Rng::with_seed(18);
    for _ in 0..20 {
        let vertices = rng.usize(2..30);
        let mut dot = String::from("graph { 0 [pos=\"0,0\"]\n");
        for vertex in 1..vertices {
            dot += &format!("{vertex} [pos=\"{},{}\"]\n", rng.u32(..6), rng.u32(1..6));
        }
        for (u, v) in edges(&mut rng, vertices) {
            dot += &format!("{u} -- {v}\n");
        }
        let read = |path: &str| Position::read(&format!("hackenbush {path}"), Access::Files);
        assert_picture_legible(&with_file(dot + "}", read).unwrap());
    }
}

#[test]
fn heaps_strips_thermographs_and_trees_are_legible() {
    for text in [
        "nim 18446744073709551615 24 25 0 1000",
        "kayles 40 41 0 1 1000000000000 + dawsons-chess 17 + grundys-game 11 100",
        "kayles 9 100 + nim 5 30 + value 1/2",
        "subtraction left=1,3 right=2,3 7 8 9 30",
        "staircase 3 30 2 5 1000000000000",
        "silver-dollar first=99990 99990 99991 99992 99999 100003",
        "welter 1 4 6 9 15 + value +-1",
        "value {100|99||0|-1/64} + value {1/1024|0} + value 7",
        "snort a-b b-c c-a c-elsewhere",
    ] {
        assert_legible(&position(text), marked());
    }
    let mut annotations = marked();
    annotations.tree = true;
    for text in ["domineering 2x3", "nim 2 3", "hackenbush BRG R", "value {3|1||0|-2} + nim 1"] {
        assert_legible(&position(text), annotations);
    }
}
