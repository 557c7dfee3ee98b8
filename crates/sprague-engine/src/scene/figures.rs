//! Draws strips of coins, stacks of counters, and thermographs.

use sprague::value::{Dyadic, Thermograph};

use crate::error::Result;
use crate::moves::Move;
use crate::read::graph::Colour;
use crate::report::nimber;
use crate::scene::{Ink, Marks, Scene, check_size};

pub(crate) const MOST_STACKS: u128 = 40;
const CELL: f64 = 38.0;

pub(crate) struct Strip {
    /// The leftmost cell's number, and the coins' numbers.
    pub(crate) first: u128,
    pub(crate) coins: Vec<u128>,
    pub(crate) is_paired: bool,
    /// The dollar's cell, if the strip has a bag.
    pub(crate) bag: Option<Option<u128>>,
}

impl Strip {
    pub(crate) fn scene(&self, moves: impl Iterator<Item = Move>, marks: &Marks) -> Result<Scene> {
        let cells = self.coins.last().map_or(1, |last| (last - self.first).saturating_add(1));
        check_size(cells, 80, "cells")?;
        let (mut scene, moves) =
            (Scene::default(), Vec::from_iter(moves.map(|each| each.notation)));
        let x = |cell: u128| CELL * ((cell - self.first) as f64 + 0.5);
        // A cell stands for the move to it, where only one coin can make one.
        let only_move = |to: &str| match Vec::from_iter(
            moves.iter().filter(|each| each.split('-').nth(1) == Some(to)),
        )[..]
        {
            [only] => Some(only.clone()),
            _ => None,
        };
        if self.bag.is_some() {
            scene.frame((-CELL - 8.0, -CELL), (CELL, CELL), Ink::Blank, only_move("bag"));
            scene.text((-CELL / 2.0 - 8.0, -CELL / 2.0), "bag", Ink::Label);
        }
        for cell in (0..cells).map(|offset| self.first + offset) {
            scene.frame(
                (x(cell) - CELL / 2.0, -CELL),
                (CELL, CELL),
                Ink::Blank,
                only_move(&cell.to_string()),
            );
            scene.text(
                (x(cell), 12.0),
                if cell < 100_000 { cell.to_string() } else { format!("…{:03}", cell % 1000) },
                Ink::Label,
            );
        }
        for &cell in &self.coins {
            scene.disc((x(cell), -CELL / 2.0), 13.0, Ink::Gold, None);
            if self.bag == Some(Some(cell)) {
                scene.text((x(cell), -CELL / 2.0), "$", Ink::Solid);
            }
        }
        for pair in self.coins.rchunks(2).filter(|_| self.is_paired) {
            let (left, gap) = match *pair {
                [left, right] => (x(left), right - left - 1),
                _ => (0.0, pair[0] - self.first),
            };
            let right = x(pair[pair.len() - 1]);
            scene.path(
                'L',
                &[(left, 24.0), (left, 30.0), (right, 30.0), (right, 24.0)],
                Ink::Outline,
                None,
            );
            if marks.values {
                scene.text(((left + right) / 2.0, 42.0), format!("gap {gap}"), Ink::Value);
            }
        }
        for (from, to) in marks.winning.iter().filter_map(|each| each.split_once('-')) {
            let [from, to] = [from, to].map(|cell| cell.parse().map_or(-CELL / 2.0 - 8.0, x));
            let top = ((from + to) / 2.0, -CELL - 26.0 - (from - to) / 8.0);
            scene.path('Q', &[(from, -CELL - 3.0), top, (to, -CELL - 3.0)], Ink::Pointer, None);
            scene.arrowhead(top, (to, -CELL - 3.0), Ink::Pointer);
        }
        Ok(scene)
    }
}

/// A heap, or the coins on a step.
pub(crate) struct Stack {
    pub(crate) size: u128,
    pub(crate) label: String,
    pub(crate) value: Option<u128>,
    /// How many steps up it stands.
    pub(crate) step: usize,
}

/// `tag` gives the move, if any, that leaves a stack with some number of counters.
pub(crate) fn stacks(stacks: &[Stack], tag: impl Fn(usize, u128) -> Option<String>) -> Scene {
    const MOST_COUNTERS: u128 = 24;
    let (mut scene, mut left) = (Scene::default(), 0.0);
    for (index, stack) in stacks.iter().enumerate() {
        let width =
            50f64.max(7.6 * stack.label.len().max(stack.size.to_string().len()) as f64 + 16.0);
        let (x, base) = (left + width / 2.0, -16.0 * stack.step as f64);
        scene.path(
            'L',
            &[
                (left, base + if stack.step > 0 { 16.0 } else { 0.0 }),
                (left, base),
                (left + width, base),
            ],
            Ink::Outline,
            None,
        );
        if stack.size > MOST_COUNTERS {
            scene.frame((left + 5.0, base - 62.0), (width - 10.0, 60.0), Ink::Gold, None);
            scene.text((x, base - 32.0), stack.size, Ink::Solid);
        }
        for below in (0..stack.size).take_while(|_| stack.size <= MOST_COUNTERS) {
            scene.disc((x, base - 12.0 - 22.0 * below as f64), 9.5, Ink::Gold, tag(index, below));
        }
        scene.text((x, 14.0), &stack.label, Ink::Label);
        stack.value.inspect(|&value| scene.text((x, 32.0), nimber(value), Ink::Value));
        left += width;
    }
    scene
}

/// By custom, Left's side is on the left, so values grow leftwards.
pub(crate) fn thermograph(graph: &Thermograph, name: &str) -> Scene {
    let (mut scene, [left, right]) = (Scene::default(), &graph.walls);
    let (width, heat) = ((&left[0].1 - &right[0].1).to_f64(), left[left.len() - 1].0.to_f64());
    let scale = Some(220.0 / width.max(heat)).filter(|scale| scale.is_normal()).unwrap_or(0.0);
    let at = |corner: &(_, _)| -> (f64, f64) {
        let (heat, offset): (&Dyadic, _) = (&corner.0, &left[0].1 - &corner.1);
        if scale == 0.0 { (0.0, 0.0) } else { (scale * offset.to_f64(), -scale * heat.to_f64()) }
    };
    let (foot, top) = (at(&right[0]), at(&left[left.len() - 1]));
    scene.path('L', &[(-40.0, 0.0), (foot.0 + 40.0, 0.0)], Ink::Faint, None);
    for (wall, colour) in [(left, Colour::Blue), (right, Colour::Red)] {
        let corners = Vec::from_iter(wall.iter().map(at).chain([top]));
        scene.path('L', &corners, Ink::Edge(colour), None);
        if colour == Colour::Blue || width > 0.0 {
            scene.text((corners[0].0, 15.0), &wall[0].1, Ink::Label);
        }
    }
    scene.path('L', &[top, (top.0, top.1 - 60.0)], Ink::Outline, None);
    scene.arrowhead(top, (top.0, top.1 - 60.0), Ink::Outline);
    scene.text(
        (top.0, top.1 - 74.0),
        format!("mean {}, temperature {}", graph.mean, graph.temperature),
        Ink::Value,
    );
    scene.text((foot.0 / 2.0, 36.0), name, Ink::Solid);
    scene
}
