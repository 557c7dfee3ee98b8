//! Divides the planes' work between this thread and a helper, which has planes of its own.
//!
//! The helper marks one chunk while this thread works through the chunk before. It knows only the
//! heaps before both, so it can take only the parts of at least two chunks.

use crate::octal::sparse::planes::{Marks, Part, Planes, Witness, CHUNK};
use crate::octal::{back_end::BackEnd, helper::Helper};

/// The least part that the helper can take.
pub const LAG: usize = 2 * CHUNK;
/// With no more slices than this for a heap, a helper does not pay.
const FEW_SLICES: usize = 1500;
/// The first thread also has each heap's own work, which is like this many slices.
const OWN_WORK: usize = 3000;

/// What is new since the helper's last job.
#[derive(Default)]
pub struct Job {
    pub codes: Vec<u16>,
    pub witnesses: Vec<Witness>,
}

/// It answers a job with the marks of a chunk.
pub type PlanesHelper = Helper<Job, Marks>;

fn spawn(back_end: BackEnd, mut planes: Planes) -> Option<PlanesHelper> {
    // It starts on the first chunk at once, and stays a chunk ahead from then on.
    let mut lead = 0;
    let helper = Helper::spawn(move |job: Job| {
        planes.extend(&job.codes);
        planes.add(&[], &job.witnesses);
        let mut marks = vec![[0; CHUNK]; planes.shape.class / 4];
        planes.mark::<{ CHUNK / 8 }>(back_end, lead, &mut marks, 0);
        lead = CHUNK;
        marks
    })?;
    helper.send(Job::default());
    Some(helper)
}

/// Gives the parts to this thread's `planes`, or about half of them to a helper if that pays. The
/// `rare` parts are in increasing order.
pub fn divide(
    back_end: BackEnd,
    planes: &mut Planes,
    rare: &[Part],
    witnesses: &[Witness],
    may_share: bool,
) -> Option<PlanesHelper> {
    let covered = planes.shape.covered;
    let slices = rare.len() * covered + witnesses.len();
    if may_share && slices > FEW_SLICES {
        // The helper takes every witness that it can, and the largest rare parts make up its half.
        let (given, own): (Vec<Witness>, _) =
            witnesses.iter().partition(|each| each.part.heap >= LAG);
        let spare = ((slices + OWN_WORK) / 2).saturating_sub(given.len()) / covered;
        let too_small = rare.partition_point(|part| part.heap < LAG);
        let kept = rare.len().saturating_sub(spare).max(too_small);
        let mut copy = planes.clone();
        copy.add(&rare[kept..], &given);
        if let Some(helper) = spawn(back_end, copy) {
            planes.add(&rare[..kept], &own);
            return Some(helper);
        }
    }
    planes.add(rare, witnesses);
    None
}
