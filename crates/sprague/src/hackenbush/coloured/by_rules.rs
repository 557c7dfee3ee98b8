//! For tests: the numbers of red-blue pictures of up to 128 edges, by a search from the rules.

use std::collections::HashMap;

use fastrand::Rng;

use crate::hackenbush::coloured::colour::Colour;
use crate::outcome::Side;
use crate::value::Dyadic;

pub(super) type Edges = Vec<(u32, u32, Colour)>;

/// The red and blue edges among `present` that such edges join to the ground, as a set of bits.
pub(super) fn standing(edges: &Edges, present: u128) -> u128 {
    let mut grounded = 1u128;
    let mut standing = 0;
    loop {
        let before = standing;
        for (index, &(u, v, colour)) in edges.iter().enumerate() {
            let ends = 1 << u | 1 << v;
            if present >> index & 1 == 1 && colour != Colour::Green && grounded & ends != 0 {
                grounded |= ends;
                standing |= 1 << index;
            }
        }
        if standing == before {
            return standing;
        }
    }
}

/// Each cut of `side`'s and the number that it leaves, by the simplicity rule alone.
pub(super) fn options(
    edges: &Edges,
    present: u128,
    side: Side,
    known: &mut HashMap<u128, Dyadic>,
) -> Vec<(usize, Dyadic)> {
    let mut options = Vec::new();
    for (cut, &(_, _, colour)) in edges.iter().enumerate() {
        if present >> cut & 1 == 1 && colour.allows(side) {
            options.push((cut, by_rules(edges, standing(edges, present ^ 1 << cut), known)));
        }
    }
    options
}

pub(super) fn by_rules(edges: &Edges, present: u128, known: &mut HashMap<u128, Dyadic>) -> Dyadic {
    if let Some(value) = known.get(&present) {
        return value.clone();
    }
    let low = options(edges, present, Side::Left, known).into_iter().map(|option| option.1).max();
    let high = options(edges, present, Side::Right, known).into_iter().map(|option| option.1).min();
    let value = Dyadic::simplest(low.as_ref(), high.as_ref());
    known.insert(present, value.clone());
    value
}

pub(super) fn random_picture(
    random: &mut Rng,
    vertices: u32,
    chords: u32,
    colours: &[Colour],
) -> Edges {
    let reach = random.u32(1..=vertices + 1);
    let mut ends = Vec::new();
    for vertex in 1..=vertices {
        ends.push((random.u32(vertex.saturating_sub(reach)..vertex), vertex));
    }
    for _ in 0..chords {
        ends.push((random.u32(..=vertices), random.u32(..=vertices)));
    }
    random.shuffle(&mut ends);
    ends.into_iter().map(|(u, v)| (u, v, colours[random.usize(..colours.len())])).collect()
}
