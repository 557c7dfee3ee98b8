//! The value that each cut leaves. A cut changes only its own block and those below it.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::{Block, Blocks, Shape};
use crate::hackenbush::coloured::Evaluator;
use crate::hackenbush::green;
use crate::value::{Id, Shifted};

/// A block that has been worked out.
struct Placed {
    value: Shifted,
    knot: u32,
    /// Its value, if it is a wholly green knot with nimbers for loads.
    fused: Option<u128>,
    /// The block that it stands on, and all else that stands on the same vertex.
    below: Option<usize>,
    beside: Shifted,
}

impl Evaluator {
    /// Each edge that `is_wanted`, with the value of the whole picture after its cut.
    pub(super) fn values_after_cuts(
        &mut self,
        blocks: &Blocks,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Result<Vec<(usize, Id)>, Exhausted> {
        let (placed, mut members, mut values) =
            (self.place(blocks)?, blocks.members.iter(), Vec::new());
        for (at, block) in blocks.list.iter().enumerate() {
            let (count, fused) = match block.shape {
                Shape::Bridge(..) => (1, Some(vec![0])),
                Shape::Knot(skeleton, _) => (
                    self.skeletons.list[skeleton as usize].edges.len(),
                    placed[at]
                        .fused
                        .map(|_| self.fused_cuts(placed[at].knot))
                        .transpose()?
                        .flatten(),
                ),
            };
            for (cut, &edge) in
                members.by_ref().take(count).enumerate().filter(|each| is_wanted(*each.1 as usize))
            {
                let value = match &fused {
                    Some(stars) => Shifted::new(
                        self.arena.store.nimber(stars[cut].into()),
                        &mut self.arena.store,
                    ),
                    None => self.cut(placed[at].knot, cut).and_then(|after| self.complete(&after)),
                }?;
                values.push((edge as usize, self.pass_down(blocks, &placed, at, value)?));
            }
        }
        Ok(values)
    }

    fn place(&mut self, blocks: &Blocks) -> Result<Vec<Placed>, Exhausted> {
        let (mut placed, mut standing) = (Vec::<Placed>::new(), Vec::new());
        for (at, &Block { shape, carries, .. }) in blocks.list.iter().enumerate() {
            let mut carried = standing.split_off(standing.len() - carries as usize);
            carried.iter().for_each(|&above: &usize| placed[above].below = Some(at));
            let loads = self.stack(blocks, &mut placed, &mut carried)?;
            let (knot, value) = match shape {
                Shape::Bridge(colour, _) => {
                    (0, self.on_edge(colour, loads.into_iter().next().unwrap_or_default().1)?)
                }
                Shape::Knot(skeleton, _) => {
                    let first = self.knots.loads.len();
                    self.knots.loads.resize(
                        first + self.skeletons.list[skeleton as usize].vertices - 1,
                        Id::ZERO,
                    );
                    for (seat, load) in loads {
                        self.knots.loads[first + seat as usize - 1] =
                            load.value(&mut self.arena.store)?;
                    }
                    let knot = self.intern(skeleton, first)?;
                    (knot, Shifted::new(self.exact(knot)?, &mut self.arena.store)?)
                }
            };
            let fused = matches!(shape, Shape::Knot(..)).then(|| self.fused(knot)).flatten();
            placed.push(Placed { value, knot, fused, below: None, beside: Shifted::default() });
            standing.push(at);
        }
        self.stack(blocks, &mut placed, &mut standing).map(|_| placed)
    }

    /// The load that some blocks put on each seat. It also tells each what stands beside it.
    fn stack(
        &mut self,
        blocks: &Blocks,
        placed: &mut [Placed],
        some: &mut [usize],
    ) -> Result<Vec<(u32, Shifted)>, Exhausted> {
        let seat = |&at: &usize| blocks.list[at].seat;
        let store = &mut self.arena.store;
        let mut loads = Vec::new();
        some.sort_by_key(seat);
        for together in some.chunk_by(|a, b| seat(a) == seat(b)) {
            let (mut before, mut after) = (Shifted::default(), Shifted::default());
            for &at in together {
                placed[at].beside = before.clone();
                before = before.add(&placed[at].value, store)?;
                store.owned += before.number.bytes() + placed[at].value.number.bytes();
                store.check_memory()?;
            }
            for pair in together.windows(2).rev() {
                after = after.add(&placed[pair[1]].value, store)?;
                placed[pair[0]].beside = placed[pair[0]].beside.add(&after, store)?;
            }
            loads.push((seat(&together[0]), before));
        }
        Ok(loads)
    }

    /// The value of the whole picture if the block `at` were worth `value`.
    fn pass_down(
        &mut self,
        blocks: &Blocks,
        placed: &[Placed],
        mut at: usize,
        mut value: Shifted,
    ) -> Result<Id, Exhausted> {
        loop {
            let load = value.add(&placed[at].beside, &mut self.arena.store)?;
            let Some(below) = placed[at].below else {
                self.arena.store.check_memory()?;
                return load.value(&mut self.arena.store);
            };
            value = match blocks.list[below].shape {
                Shape::Bridge(colour, _) => self.on_edge(colour, load)?,
                Shape::Knot(..) => {
                    let load = load.value(&mut self.arena.store)?;
                    let (knot, index) = (placed[below].knot, blocks.list[at].seat as usize - 1);
                    let stars = [self.parts(knot).1[index], load]
                        .map(|load| self.arena.store.as_nimber(load));
                    // Fusion spares a copy of a large green knot for each edge that stands on it.
                    let value = match (placed[below].fused, stars) {
                        (Some(fused), [Some(old), Some(new)]) => {
                            self.arena.store.budget.spend(16)?;
                            self.arena.store.nimber(fused ^ old ^ new)
                        }
                        _ => self.reload(knot, index, load).and_then(|knot| self.exact(knot))?,
                    };
                    Shifted::new(value, &mut self.arena.store)?
                }
            };
            at = below;
        }
    }

    fn fused(&self, id: u32) -> Option<u128> {
        let (skeleton, loads) = self.parts(id);
        skeleton.fused(loads.iter().map(|&load| self.arena.store.as_nimber(load)))
    }

    /// The nimber that each cut of a fused knot leaves.
    fn fused_cuts(&mut self, id: u32) -> Result<Option<Vec<u64>>, Exhausted> {
        let (skeleton, loads) = self.parts(id);
        let stars =
            Vec::from_iter(loads.iter().filter_map(|&load| self.arena.store.as_nimber(load)));
        let own = self.skeletons.edges[skeleton.edges.clone()].iter();
        let (mut edges, mut top) =
            (Vec::from_iter(own.map(|edge| edge.ends.into())), stars.len() as u32);
        // A load is at most the number of edges that make it, so its stalk is no larger.
        for (vertex, star) in (1..).zip(stars) {
            for step in 0..star {
                edges.push((if step == 0 { vertex } else { top }, top + 1));
                top += 1;
            }
        }
        self.arena.store.budget.spend(32 * edges.len())?;
        Ok(green::Picture::new(edges, [0]).ok().map(|picture| picture.values_after_cuts()))
    }
}
