//! Draws a game tree from its root down. Left's moves slope to the left, and Right's to the right.
//!
//! Each subtree has a *contour*: how far it reaches to each side of its root, at each depth. The
//! children of a node are pushed together until their contours almost touch.

use sprague::hackenbush::coloured::Colour;

use crate::figures::key::Key;
use crate::model::{Ink, Player, Point, Scene, Text, Winner};

/// The least gap between two neighbours' labels.
const GAP: f64 = 16.0;
/// How far to the side a player's move goes, at least.
const LEAST_SLOPE: f64 = 18.0;
/// A row is as high as a share of its widest move, within these bounds, so that no fan lies flat.
const ROW_HEIGHTS: (f64, f64) = (78.0, 190.0);
const HEIGHT_PER_WIDTH: f64 = 0.4;
/// From the middle of a node to the ends of its edges.
const NODE_REACH: f64 = 14.0;
const NAME_HEIGHT: f64 = 16.0;

/// The move that leads to a node.
pub(crate) struct Branch {
    pub(crate) parent: usize,
    pub(crate) player: Player,
    pub(crate) name: Option<Text>,
    pub(crate) winner: Option<Winner>,
}

pub(crate) struct Node {
    pub(crate) value: Text,
    /// Only the root has none.
    pub(crate) branch: Option<Branch>,
}

/// Parents come before their children, and Left's children before Right's.
pub(crate) fn tree(mut nodes: Vec<Node>, key: &mut Key) -> Scene {
    for node in &mut nodes {
        node.value = key.shorten(std::mem::take(&mut node.value));
    }
    let places = places(&nodes);
    let mut scene = Scene::default();
    for (node, &(x, y)) in nodes.into_iter().zip(&places) {
        scene.text((x, y), node.value, Ink::Value);
        let Some(branch) = node.branch else { continue };
        let (parent_x, parent_y) = places[branch.parent];
        let ink = match branch.player {
            Player::Left => Ink::Wall(Colour::Blue),
            Player::Right => Ink::Wall(Colour::Red),
            Player::Either => Ink::Wall(Colour::Green),
        };
        // A move's name goes at the end of its edge, where it cannot be taken for a neighbour's.
        let mut end = y - NODE_REACH;
        if let Some(name) = branch.name {
            scene.text((x, y - NAME_HEIGHT), name, Ink::Name);
            end -= NAME_HEIGHT;
        }
        let edge = scene.lines(&[(parent_x, parent_y + NODE_REACH), (x, end)], ink);
        scene.shapes[edge].winner = branch.winner;
    }
    scene
}

fn places(nodes: &[Node]) -> Vec<Point> {
    let offsets = offsets(nodes);
    let mut depths = vec![0; nodes.len()];
    let mut heights = vec![ROW_HEIGHTS.0; nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        let Some(branch) = &node.branch else { continue };
        let depth = depths[branch.parent] + 1;
        depths[index] = depth;
        let wanted = (HEIGHT_PER_WIDTH * offsets[index].abs()).min(ROW_HEIGHTS.1);
        heights[depth] = heights[depth].max(wanted);
    }
    let mut places = vec![(0.0, 0.0); nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        let Some(branch) = &node.branch else { continue };
        let (x, y) = places[branch.parent];
        places[index] = (x + offsets[index], y + heights[depths[index]]);
    }
    places
}

/// The least and the greatest x at each depth.
type Contour = Vec<(f64, f64)>;

/// How far each node is to the right of its parent.
fn offsets(nodes: &[Node]) -> Vec<f64> {
    let mut children = vec![Vec::new(); nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        if let Some(branch) = &node.branch {
            children[branch.parent].push((index, branch.player));
        }
    }
    let mut offsets = vec![0.0; nodes.len()];
    let mut contours = vec![Contour::new(); nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        let mut below = Contour::new();
        let mut row = Vec::new();
        for &(child, player) in &children[index] {
            offsets[child] = append(&mut below, &contours[child]);
            row.push((offsets[child], player));
        }
        let x = parent_x(&row);
        for &(child, _) in &children[index] {
            offsets[child] -= x;
        }
        let name = node.branch.as_ref().and_then(|branch| branch.name.as_ref());
        let half = node.value.width().max(name.map_or(0.0, Text::width)) / 2.0;
        let half = half.max(LEAST_SLOPE / 2.0);
        contours[index].push((-half, half));
        contours[index].extend(below.iter().map(|(least, most)| (least - x, most - x)));
    }
    offsets
}

/// Sets a subtree at the right of a contour, and returns the x of its root.
fn append(contour: &mut Contour, subtree: &Contour) -> f64 {
    let needed = contour.iter().zip(subtree).map(|((_, most), (least, _))| most + GAP - least);
    let x = needed.fold(0.0, f64::max);
    for (depth, (least, most)) in subtree.iter().enumerate() {
        match contour.get_mut(depth) {
            Some(row) => row.1 = most + x,
            None => contour.push((least + x, most + x)),
        }
    }
    x
}

/// A parent stands between Left's children and Right's, or else over the middle of them all.
fn parent_x(children: &[(f64, Player)]) -> f64 {
    let last_left = children.iter().rfind(|(_, player)| *player == Player::Left);
    let first_right = children.iter().find(|(_, player)| *player == Player::Right);
    match (last_left, first_right, children) {
        (Some((left, _)), Some((right, _)), _) => left.midpoint(*right),
        (Some((left, _)), None, _) => left + LEAST_SLOPE,
        (None, Some((right, _)), _) => right - LEAST_SLOPE,
        (None, None, [.., (last, _)]) => last / 2.0,
        (None, None, []) => 0.0,
    }
}
