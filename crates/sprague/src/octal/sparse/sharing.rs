//! Divides the planes' work between this thread and a helper, which has planes of its own.
//!
//! The helper marks one *chunk* of sizes while this thread works through the chunk before. It knows
//! only the heaps before both, so it can take only the parts of at least two chunks.

use crate::octal::helper::Helper;
use crate::octal::sparse::planes::{Part, Planes, Witness, BLOCK, SLICE_BYTES};

pub(super) const CHUNK: usize = 512;
/// The least part that the helper can take.
pub(super) const LAG: usize = 2 * CHUNK;
/// With no more slices than this in a block, a helper does not pay.
const FEW_SLICES: usize = 3000;
/// The first thread also has each heap's own work, which for a block is like this many slices.
const OWN_WORK: usize = 6000;

/// What is new since the last job, and which chunk to mark.
#[derive(Default)]
pub(super) struct Job {
    pub(super) codes: Vec<u16>,
    pub(super) witnesses: Vec<Witness>,
    /// How far the chunk starts after the first heap that is not yet known.
    lead: usize,
}

impl Job {
    pub(super) fn next_chunk() -> Self {
        Job { lead: CHUNK, ..Job::default() }
    }
}

/// It answers a job with the rows of marks of a chunk.
pub(super) type PlanesHelper = Helper<Job, Vec<u8>>;

fn spawn(mut planes: Planes) -> Option<PlanesHelper> {
    Helper::spawn(move |job: Job| {
        planes.extend(&job.codes);
        for witness in job.witnesses {
            planes.add_witness(witness);
        }
        let mut rows = vec![0; CHUNK * planes.row_bytes()];
        for (block, rows) in rows.chunks_mut(BLOCK * planes.row_bytes()).enumerate() {
            planes.mark_block(job.lead + block * BLOCK, rows);
        }
        rows
    })
}

/// This thread's planes, a helper with about half the work if that pays, and the bytes of both.
/// The `rare` parts are in increasing order, and each takes a slice of `covered` planes.
pub(super) fn divide(
    new_planes: impl Fn() -> Planes,
    rare: &[Part],
    witnesses: &[Witness],
    covered: usize,
    may_share: bool,
) -> (Planes, Option<PlanesHelper>, usize) {
    let planes_with = |rare: &[Part], witnesses: &[Witness]| {
        let mut planes = new_planes();
        rare.iter().for_each(|&part| planes.add_rare(part));
        witnesses.iter().for_each(|&witness| planes.add_witness(witness));
        planes
    };
    let slices = rare.len() * covered + witnesses.len();
    if may_share && slices > FEW_SLICES {
        // The helper takes every witness that it can, and the largest rare parts make up its half.
        let can_lag = |part: &Part| part.heap as usize >= LAG;
        let (given, own): (Vec<Witness>, _) =
            witnesses.iter().partition(|each| can_lag(&each.part));
        let spare = ((slices + OWN_WORK) / 2).saturating_sub(given.len()) / covered;
        let too_small = rare.partition_point(|part| !can_lag(part));
        let kept = rare.len().saturating_sub(spare).max(too_small);
        if let Some(helper) = spawn(planes_with(&rare[kept..], &given)) {
            // It starts on the first chunk at once, and stays a chunk ahead from then on.
            helper.send(Job::default());
            let planes = planes_with(&rare[..kept], &own);
            let bytes = 2 * planes.bytes() + SLICE_BYTES * slices;
            return (planes, Some(helper), bytes);
        }
    }
    let planes = planes_with(rare, witnesses);
    let bytes = planes.bytes() + SLICE_BYTES * slices;
    (planes, None, bytes)
}
