//! A picture's explanation.

mod coloured;
mod fusion;

use sprague::game::Context;
use sprague::hackenbush::green::Fusion;

use crate::games::hackenbush::drawing::Picture;
use crate::model::{Detail, Piece, Result, Subject, SubjectKind, Working, shortened};
use crate::read::graph::Names;

/// A picture whose edges can be spoken of.
struct Named<'a, P> {
    picture: &'a P,
    names: &'a Names,
}

impl<P: Picture> Named<'_, P> {
    fn subject(&self, edge: usize) -> Subject {
        Subject::new(SubjectKind::Edge, self.picture.edge(edge).action(self.names))
    }

    fn name(&self, edge: usize) -> String {
        shortened(&self.subject(edge).name)
    }
}

/// `cut` is the edge of the move that `detail` asks about.
pub(super) fn of<P: Picture>(
    picture: &P,
    names: &Names,
    cut: Option<usize>,
    detail: &Detail,
    context: &mut Context,
) -> Result<Working> {
    if picture.edge_count() == 0 {
        return Ok(Working::new("There is no edge."));
    }
    let named = Named { picture, names };
    if P::HAS_COLOURS {
        coloured::working(&named, cut, detail, context)
    } else {
        fusion::working(&named, cut, detail)
    }
}

/// The things that touch each other only at the ground, if there are several.
pub(super) fn pieces<P: Picture>(
    picture: &P,
    names: &Names,
    detail: &Detail,
    context: &mut Context,
) -> Result<Vec<Piece>> {
    coloured::pieces(&Named { picture, names }, detail, context)
}

/// For each edge, the bridge that it stands on after fusion, or none for the ground.
fn holders(ends: &[(u32, u32)], fusion: &Fusion<u32>) -> Vec<Option<u32>> {
    // Of a bridge's ends, the upper is the base of what it carries, and the lower is no other base.
    let mut below = hashbrown::HashMap::new();
    for &bridge in &fusion.bridges {
        let (u, v) = ends[bridge];
        for end in [u, v].into_iter().filter(|&end| Some(end) != fusion.bases[bridge]) {
            below.insert(end, bridge as u32);
        }
    }
    fusion.bases.iter().map(|base| below.get(base.as_ref()?).copied()).collect()
}
