//! The working for a green picture: which edges fuse, and what a cut on a cycle leaves.

use std::collections::BTreeMap;

use sprague::hackenbush::green;

use crate::games::branches::Branches;
use crate::games::hackenbush::drawing::Picture;
use crate::games::hackenbush::working::{Named, holders};
use crate::model::{Detail, Error, Result, Step, Subject, Working, plural};

const RULE: &str = "By the fusion principle, the vertices of a cycle can be drawn together into one, \
    and the value stays the same. All of the ground counts as one vertex. Each edge of the cycle then \
    becomes a loop, which is worth 1, as a twig is. Two loops cancel, since a cut of either can be \
    answered by a cut of the other. So an odd number of loops is worth 1, and an even number 0.";

pub(super) fn working<P: Picture>(
    named: &Named<P>,
    cut: Option<usize>,
    detail: &Detail,
) -> Result<Working> {
    let (subject, name) = (|edge| named.subject(edge), |edge| named.name(edge));
    let branches = fused(named.picture.ends(), named.picture.feet(), &subject, &name)?;
    let mut working = Working::default();
    working.steps = fusions(&branches, cut, detail);
    let mut working = branches.explain(working, cut, detail);
    if let Some(cut) = cut.filter(|&cut| detail.change != 0 && branches.values[cut].is_none()) {
        working.derivation.extend(opened_ring(named, &branches, cut, detail)?);
    }
    Ok(working)
}

fn fused<'a>(
    ends: Vec<(u32, u32)>,
    feet: &[u32],
    subject: &'a dyn Fn(usize) -> Subject,
    name: &'a dyn Fn(usize) -> String,
) -> Result<Branches<'a>> {
    let fusion = green::Picture::new(&*ends, feet).map_err(Error::cause)?.fusion();
    let holders = holders(&ends, &fusion);
    Ok(Branches { holders, values: fusion.branches, upwards: fusion.bridges, subject, name })
}

/// Where something stands, for a sentence.
fn place(branches: &Branches, holder: Option<usize>) -> String {
    holder.map_or("the ground".into(), |edge| (branches.name)(edge))
}

/// A line for each place where edges fuse.
fn fusions(branches: &Branches, cut: Option<usize>, detail: &Detail) -> Vec<Step> {
    let mut loops = BTreeMap::<Option<usize>, Vec<usize>>::new();
    for edge in (0..branches.values.len()).filter(|&edge| branches.values[edge].is_none()) {
        loops.entry(branches.holder(edge)).or_default().push(edge);
    }
    if loops.is_empty() {
        return Vec::new();
    }
    let mut steps = vec![Step::new(RULE)];
    let mut unlisted = 0;
    for (at, (holder, mut edges)) in loops.into_iter().enumerate() {
        let cut_at = edges.iter().position(|&edge| Some(edge) == cut);
        if at >= detail.most() && cut_at.is_none() {
            unlisted += 1;
            continue;
        }
        if let Some(cut_at) = cut_at.filter(|&cut_at| cut_at >= detail.most()) {
            edges.swap(cut_at, detail.most() - 1);
        }
        let text = format!(
            "{}: {} on {}, worth {}",
            detail.list(edges.iter().map(|&edge| (branches.name)(edge))),
            plural(edges.len(), "loop"),
            place(branches, holder),
            edges.len() % 2
        );
        steps.push(Step::line(text).about(branches.subjects(&edges, detail)));
    }
    if unlisted > 0 {
        steps.push(Step::line(format!("(Edges fuse at {}.)", plural(unlisted, "more place"))));
    }
    steps
}

/// Why a cut on a cycle gives its holder the load that it needs.
///
/// The edges that lay on no cycle but those through the cut become bridges. They were a ring with it,
/// so they form one stalk on each side of the gap.
fn opened_ring<P: Picture>(
    named: &Named<P>,
    before: &Branches,
    cut: usize,
    detail: &Detail,
) -> Result<Vec<Step>> {
    let old = |edge: usize| edge + usize::from(edge >= cut);
    let (subject, name) = (|edge| named.subject(old(edge)), |edge| named.name(old(edge)));
    let mut ends = named.picture.ends();
    ends.remove(cut);
    let after = fused(ends, named.picture.feet(), &subject, &name)?;

    let mut stalks: Vec<Vec<usize>> = Vec::new();
    for &edge in after.upwards.iter().filter(|&&edge| before.values[old(edge)].is_none()) {
        match stalks.iter_mut().find(|stalk| stalk.last().copied() == after.holder(edge)) {
            Some(stalk) => stalk.push(edge),
            None => stalks.push(vec![edge]),
        }
    }
    let holder = before.holder(cut);
    let (place, target) = (place(before, holder), before.target_beside(cut, detail.change));
    let outcome = match stalks.len() {
        0 => "all other cycles stay closed, and there is one loop fewer",
        1 => "its ring opens into one stalk",
        _ => "its ring opens into two stalks",
    };
    let text = format!(
        "What stands on {place} must become {target}. Fusion keeps the value but not the moves, so go \
         back to the picture. If {} is cut, {outcome}:",
        named.name(cut)
    );
    let mut steps = vec![Step::new(text).about([named.subject(cut)])];
    for stalk in &stalks {
        steps.extend(of_stalk(&after, stalk, detail));
    }

    let holder = holder.map(|edge| edge - usize::from(edge > cut));
    let load = after.loads([holder]).remove(&holder).unwrap_or_default();
    let xor = after.xor_text(&load, detail);
    let sum = if xor.contains(' ') { format!("{xor} = {target}") } else { xor };
    let text = format!("That leaves {} on {place}: {sum}", after.load_text(&load, detail));
    steps.push(Step::line(text).about(after.subjects(&load.branches, detail)));
    Ok(steps)
}

/// A stalk's edges, and the arithmetic of the lowest few.
fn of_stalk(after: &Branches, stalk: &[usize], detail: &Detail) -> Vec<Step> {
    let edges = detail.list(stalk.iter().map(|&edge| (after.name)(edge)));
    let text =
        format!("The stalk {edges}, with all that it carries, is worth {}.", after.value(stalk[0]));
    let mut steps = vec![Step::line(text).about(after.subjects(stalk, detail))];
    let lowest = &stalk[..stalk.len().min(detail.most())];
    let loads = after.loads(lowest.iter().copied().map(Some));
    for &edge in lowest.iter().rev() {
        let line = after.line(edge, &loads[&Some(edge)], detail);
        steps.push(Step::line(line.text).about(line.subjects));
    }
    steps
}
