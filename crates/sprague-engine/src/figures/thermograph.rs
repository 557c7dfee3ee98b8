//! Draws a value's thermograph.

use sprague::hackenbush::coloured::Colour;
use sprague::value::{Dyadic, Thermograph};

use crate::model::{Ink, Scene};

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
