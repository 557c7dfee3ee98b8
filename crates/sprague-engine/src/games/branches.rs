//! The working for Green Hackenbush, once its cycles are fused: each branch's arithmetic, and the way
//! from the value that the whole must get to the edge that is cut.

use hashbrown::HashMap;

use crate::model::{Detail, Label, Step, Subject, Working, plural, shortened};

const RULE: &str = "A branch is an edge with all that stands on it. It plays like a Nim heap of 1 \
    more than the xor of what stands on the edge, since a move either cuts the edge or is a move up \
    there. From the top down:";

/// A forest whose edges may also be loops. A *holder* is the edge that something stands on, or none
/// for the ground.
pub(super) struct Branches<'a> {
    pub(super) holders: Vec<Option<u32>>,
    /// The value of each edge's branch, or none for a loop.
    pub(super) values: Vec<Option<u64>>,
    /// The edges that are not loops, each after its holder.
    pub(super) upwards: Vec<usize>,
    pub(super) subject: &'a dyn Fn(usize) -> Subject,
    /// What a sentence calls an edge.
    pub(super) name: &'a dyn Fn(usize) -> String,
}

/// What stands on one holder.
#[derive(Default)]
pub(super) struct Load {
    pub(super) branches: Vec<usize>,
    pub(super) loops: Vec<usize>,
}

impl Branches<'_> {
    pub(super) fn holder(&self, edge: usize) -> Option<usize> {
        self.holders[edge].map(|holder| holder as usize)
    }

    pub(super) fn value(&self, edge: usize) -> u128 {
        self.values[edge].unwrap_or(1).into()
    }

    /// What stands on each of some holders.
    pub(super) fn loads(
        &self,
        holders: impl IntoIterator<Item = Option<usize>>,
    ) -> HashMap<Option<usize>, Load> {
        let mut loads = HashMap::from_iter(holders.into_iter().map(|at| (at, Load::default())));
        for (edge, value) in self.values.iter().enumerate() {
            if let Some(load) = loads.get_mut(&self.holder(edge)) {
                if value.is_some() { &mut load.branches } else { &mut load.loops }.push(edge);
            }
        }
        loads
    }

    /// The values in a load, with `xor` between them. Its loops come first, as one value.
    pub(super) fn xor_text(&self, load: &Load, detail: &Detail) -> String {
        let (listed, others) = load.branches.split_at(load.branches.len().min(detail.most()));
        let loops = (!load.loops.is_empty()).then_some(load.loops.len() as u128 % 2);
        let others = others.iter().map(|&edge| self.value(edge)).reduce(|xor, value| xor ^ value);
        let values = loops.into_iter().chain(listed.iter().map(|&edge| self.value(edge)));
        let texts = Vec::from_iter(values.chain(others).map(|value| value.to_string()));
        if texts.is_empty() { "0".into() } else { texts.join(" xor ") }
    }

    /// The things in a load, in the order of [`Branches::xor_text`].
    pub(super) fn load_text(&self, load: &Load, detail: &Detail) -> String {
        let branches = detail.list(load.branches.iter().map(|&edge| (self.name)(edge)));
        let loops = plural(load.loops.len(), "loop");
        match (load.loops.is_empty(), load.branches.is_empty()) {
            (true, true) => "nothing".into(),
            (true, false) => branches,
            (false, true) => loops,
            (false, false) => format!("{loops}, {branches}"),
        }
    }

    pub(super) fn subjects(&self, edges: &[usize], detail: &Detail) -> Vec<Subject> {
        edges.iter().take(detail.most()).map(|&edge| (self.subject)(edge)).collect()
    }

    fn branch_name(&self, edge: usize) -> String {
        format!("branch {}", shortened(&(self.subject)(edge).name))
    }

    /// One branch's arithmetic.
    pub(super) fn line(&self, edge: usize, load: &Load, detail: &Detail) -> Step {
        let (name, value, xor) = ((self.name)(edge), self.value(edge), self.xor_text(load, detail));
        let xor = if xor.contains(' ') { format!("({xor})") } else { xor };
        let text = format!("{name} carries {}: 1 + {xor} = {value}", self.load_text(load, detail));
        let carried = [&load.loops, &load.branches].map(|edges| self.subjects(edges, detail));
        Step::line(text).about([(self.subject)(edge)]).about(carried.concat())
    }

    /// The edges from the ground up to `edge`, with it.
    fn path_to(&self, edge: usize) -> Vec<usize> {
        let mut path = Vec::from_iter(std::iter::successors(Some(edge), |&at| self.holder(at)));
        path.reverse();
        path
    }

    /// Adds the branches' arithmetic and their table, and the derivation of `cut` as far as its holder.
    pub(super) fn explain(
        &self,
        mut working: Working,
        cut: Option<usize>,
        detail: &Detail,
    ) -> Working {
        if !self.upwards.is_empty() {
            working.say(RULE);
            working.steps.extend(self.arithmetic(cut, detail));
        }
        working.say("The whole is worth the xor of what stands on the ground:");

        let ground = self.loads([None]).remove(&None).unwrap_or_default();
        let loops = (!ground.loops.is_empty()).then_some((None, ground.loops.len() as u128 % 2));
        let branches = ground.branches.iter().map(|&edge| (Some(edge), self.value(edge)));
        let path = cut.map(|cut| self.path_to(cut)).unwrap_or_default();
        let mut working = working.with_heaps(
            loops.into_iter().chain(branches),
            detail,
            |row| row.is_some() && row.as_ref() == path.first(),
            |row| match row {
                Some(edge) => Label::new(self.branch_name(edge), [(self.subject)(edge)]),
                None => Label::new("the loops", self.subjects(&ground.loops, detail)),
            },
        );
        if detail.change != 0 {
            working.derivation.extend(self.climb(&path, detail));
        }
        working
    }

    /// The branches nearest the ground, and the one that is cut.
    fn arithmetic(&self, cut: Option<usize>, detail: &Detail) -> Vec<Step> {
        let mut listed = Vec::from_iter(self.upwards.iter().copied().take(detail.most()));
        listed.extend(cut.filter(|&cut| self.values[cut].is_some() && !listed.contains(&cut)));
        let loads = self.loads(listed.iter().copied().map(Some));
        let mut steps = Vec::new();
        if listed.len() < self.upwards.len() {
            let others = self.upwards.len() - listed.len();
            steps.push(Step::line(format!("({others} more are worked out in the same way.)")));
        }
        steps.extend(listed.iter().rev().map(|&edge| self.line(edge, &loads[&Some(edge)], detail)));
        steps
    }

    /// The value that the things on the holder of `cut` must get.
    pub(super) fn target_beside(&self, cut: usize, change: u128) -> u128 {
        let path = self.path_to(cut);
        let mut change = change;
        for &edge in &path[..path.len() - 1] {
            change = self.change_above(edge, change);
        }
        let load = match self.holder(cut) {
            Some(holder) => self.value(holder) - 1,
            None => {
                let grounded = (0..self.values.len()).filter(|&edge| self.holders[edge].is_none());
                grounded.fold(0, |xor, edge| xor ^ self.value(edge))
            }
        };
        load ^ change
    }

    /// What must be xored into the load of `edge`, if `change` must be xored into its branch.
    fn change_above(&self, edge: usize, change: u128) -> u128 {
        let value = self.value(edge);
        (value - 1) ^ (value ^ change).saturating_sub(1)
    }

    /// Passes the target up a path from the ground. A long path is left out in its middle.
    fn climb(&self, path: &[usize], detail: &Detail) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut change = detail.change;
        let shown_at_each_end = detail.most() / 2;
        for (height, &edge) in path.iter().enumerate() {
            let is_shown = height.min(path.len() - 1 - height) < shown_at_each_end;
            if is_shown && self.values[edge].is_some() {
                steps.push(self.rung(edge, path.get(height + 1).copied(), change));
            } else if !is_shown && height == shown_at_each_end {
                let edges = plural(path.len() - 2 * shown_at_each_end, "more edge");
                steps.push(Step::line(format!("(So it goes on, up through {edges}.)")));
            }
            change = self.change_above(edge, change);
        }
        steps
    }

    /// What follows from the value that the branch of `edge` must get.
    fn rung(&self, edge: usize, next: Option<usize>, change: u128) -> Step {
        let (name, target) = ((self.name)(edge), self.value(edge) ^ change);
        let Some(next) = next else {
            let text = format!("A branch becomes 0 only by losing its edge, so cut {name}.");
            return Step::line(text).about([(self.subject)(edge)]);
        };
        let wanted = target.saturating_sub(1);
        let mut text = format!("So what stands on {name} must become {target} - 1 = {wanted}");
        if self.values[next].is_some() {
            let (next, others) =
                (self.branch_name(next), (self.value(edge) - 1) ^ self.value(next));
            text += &match others {
                0 => format!(", and so must {next}"),
                _ => format!(
                    ". The rest of that is worth {others}, so {next} must become {wanted} xor \
                     {others} = {}",
                    wanted ^ others
                ),
            };
        }
        Step::line(text + ".").about([edge, next].map(self.subject))
    }
}
