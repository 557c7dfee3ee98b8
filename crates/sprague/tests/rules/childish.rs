use sprague::game::{Context, Game, Partisan};
use sprague::hackenbush::childish::Childish;
use sprague::hackenbush::coloured::{Colour, Picture};
use sprague::{Outcome, Side};

use crate::partisan_search::{check_play, Model};

const GROUND: [u32; 2] = [0, 1];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Edges(Vec<(u32, u32, Colour)>);

impl Edges {
    fn all_stand(&self) -> bool {
        let mut grounded = GROUND.to_vec();
        while let Some(&(u, v, _)) =
            self.0.iter().find(|edge| grounded.contains(&edge.0) != grounded.contains(&edge.1))
        {
            grounded.extend([u, v]);
        }
        self.0.iter().all(|edge| grounded.contains(&edge.0))
    }
}

impl Model for Edges {
    type Move = usize;

    fn options(&self, side: Side) -> Vec<(usize, Self)> {
        let mut options = Vec::new();
        for (cut, &(u, v, colour)) in self.0.iter().enumerate() {
            let earlier = &self.0[..cut];
            let has_twin = earlier.contains(&(u, v, colour)) || earlier.contains(&(v, u, colour));
            let after = Edges([earlier, &self.0[cut + 1..]].concat());
            if colour.allows(side) && !has_twin && after.all_stand() {
                options.push((cut, after));
            }
        }
        options
    }
}

/// It may have loops, parallel edges, and edges between the two feet.
fn random_picture(random: &mut fastrand::Rng) -> Edges {
    let mut vertices = GROUND.len() as u32;
    let mut edges = Vec::new();
    for _ in 0..random.usize(..=8) {
        let from = random.u32(..vertices);
        let to = if random.bool() { vertices } else { random.u32(..vertices) };
        vertices = vertices.max(to + 1);
        let colour = random.choice([Colour::Blue, Colour::Red, Colour::Green]).unwrap();
        edges.push(if random.bool() { (from, to, colour) } else { (to, from, colour) });
    }
    random.shuffle(&mut edges);
    Edges(edges)
}

#[test]
fn small_pictures_match_the_rules() {
    let random = &mut fastrand::Rng::with_seed(31);
    for _ in 0..300 {
        let edges = random_picture(random);
        let game = Childish::new(Picture::new(&*edges.0, GROUND).unwrap());
        check_play(game, edges, random);
    }
}

#[test]
fn a_cut_that_would_fell_another_edge_is_refused() {
    let stalk = [(0, 1, Colour::Blue), (1, 2, Colour::Red)];
    let stalk = Childish::new(Picture::new(stalk, [0]).unwrap());
    assert!(stalk.play(&0).unwrap_err().to_string().contains("would fall"));
    assert!(stalk.play(&2).is_err());
}

#[test]
fn a_tall_stalk_needs_no_deep_stack() {
    let stalk = Vec::from_iter((0..1001).map(|foot| (foot, foot + 1, Colour::Green)));
    let stalk = Childish::new(Picture::new(stalk, [0]).unwrap());
    assert_eq!(stalk.outcome(&mut Context::default()).unwrap(), Outcome::Next);
}
