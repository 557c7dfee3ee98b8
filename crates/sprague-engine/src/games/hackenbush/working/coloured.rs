//! The working for a picture with blue or red edges: its stalks, its other branches and its pieces.

use sprague::game::Context;
use sprague::hackenbush::coloured;
use sprague::value::{Dyadic, Mixed};

use crate::games::hackenbush::drawing::{Picture, value_of_section};
use crate::games::hackenbush::working::{Named, holders};
use crate::model::{Detail, Error, Label, Piece, Result, Step, Subject, Working, spoken, sum_text};
use crate::read::graph::Colour;

/// Each branch is evaluated by itself, so a larger picture has none of them in a brief explanation.
const MOST_EDGES: usize = 2000;
/// From here on, a step of a stalk is written as a power.
const MOST_HALVINGS_SPELT: usize = 20;
/// A longer first run of a stalk is written as one integer.
const LONGEST_RUN: usize = 4;

const EDGES: &str = "A blue edge alone is one spare move for Left, and is worth 1. A red one is worth \
    -1, and a green one, which either player may cut, is worth * (star).";
const STALK_RULE: &str = "Read a stalk of blue and red from the ground up. Each edge counts a whole \
    move until the colour first changes. From there on, each counts half as much as the one before:";
const BRANCH_RULE: &str = "A branch is an edge with all that stands on it. Its value depends only on \
    the edge's colour, and on the value x that the edge carries.";
const NUMBER_RULE: &str = "A blue edge under a number x is worth (x + p) / 2^(p-1), where p is the \
    least of 1, 2, 3 and so on that makes x + p > 1. For a red edge, subtract p, until x - p < -1.";
const OTHER_RULE: &str = "For a green edge, or where x is no number, the branch has the options of \
    x, each on that edge, and whoever may cut the edge can also move to 0.";
const CYCLES: &str = "A cycle fuses into loops, each worth *, only if it and all that it carries are \
    green. Any other has no formula. It is worth {what Left's cuts leave | what Right's cuts leave}, \
    which takes a search. These edges lie on cycles:";

/// A picture with what stands on each of its bridges.
struct Tree<'a, P> {
    named: &'a Named<'a, P>,
    detail: &'a Detail<'a>,
    holders: Vec<Option<u32>>,
    /// The edges that stand on each bridge after fusion.
    loads: Vec<Vec<usize>>,
    is_bridge: Vec<bool>,
}

pub(super) fn working<P: Picture>(
    named: &Named<P>,
    cut: Option<usize>,
    detail: &Detail,
    context: &mut Context,
) -> Result<Working> {
    let fusion = named.picture.in_green()?.fusion();
    let is_bridge = Vec::from_iter(fusion.branches.iter().map(Option::is_some));
    let on_cycles = Vec::from_iter((0..is_bridge.len()).filter(|&edge| !is_bridge[edge]));
    let mut working = Working::new(EDGES);
    if detail.is_full || is_bridge.len() <= MOST_EDGES {
        let holders = holders(&named.picture.ends(), &fusion);
        let mut loads = vec![Vec::new(); holders.len()];
        for (edge, holder) in holders.iter().enumerate() {
            holder.inspect(|&holder| loads[holder as usize].push(edge));
        }
        let tree = Tree { named, detail, holders, loads, is_bridge };
        working.steps.extend(tree.steps(&fusion.bridges, cut, context)?);
    } else {
        working.say(format!(
            "A picture of over {MOST_EDGES} edges has its branches worked out only in full."
        ));
    }
    if !on_cycles.is_empty() {
        let edges = detail.list(on_cycles.iter().map(|&edge| named.name(edge)));
        let subjects = on_cycles.iter().take(detail.most()).map(|&edge| named.subject(edge));
        working.steps.push(Step::new(format!("{CYCLES} {edges}.")).about(subjects));
    }
    Ok(working)
}

impl<P: Picture> Tree<'_, P> {
    fn colour(&self, edge: usize) -> Colour {
        self.named.picture.edge(edge).colour
    }

    fn subjects(&self, edges: &[usize]) -> Vec<Subject> {
        edges.iter().take(self.detail.most()).map(|&edge| self.named.subject(edge)).collect()
    }

    /// The stalks, and then the other branches that carry anything, from the top down.
    fn steps(
        &self,
        upwards: &[usize],
        cut: Option<usize>,
        context: &mut Context,
    ) -> Result<Vec<Step>> {
        let mut is_stalk = vec![false; self.holders.len()];
        for &edge in upwards.iter().rev() {
            let is_bare = matches!(self.loads[edge][..], []);
            let is_under_stalk = matches!(self.loads[edge][..], [next] if is_stalk[next]);
            is_stalk[edge] = self.colour(edge) != Colour::Green && (is_bare || is_under_stalk);
        }
        let is_in_stalk = |edge: usize| self.holders[edge].is_some_and(|at| is_stalk[at as usize]);
        let shown =
            upwards.iter().filter(|&&edge| !self.loads[edge].is_empty() && !is_in_stalk(edge));
        let (stalks, others): (Vec<usize>, Vec<usize>) = shown.partition(|&&edge| is_stalk[edge]);

        let below = |&edge: &usize| self.holders[edge].map(|holder| holder as usize);
        let under_cut = Vec::from_iter(std::iter::successors(cut, below));
        let (listed_stalks, unlisted_stalks) = self.listed(&stalks, &under_cut);
        let (listed_others, unlisted_others) = self.listed(&others, &under_cut);

        let mut steps = Vec::new();
        if !stalks.is_empty() {
            steps.push(Step::new(STALK_RULE));
            steps.extend(listed_stalks.into_iter().map(|foot| self.halving(foot)));
            steps.extend(unlisted_stalks);
        }
        let mut lines = Vec::new();
        let mut uses_number_rule = false;
        let mut uses_other_rule = false;
        for &edge in listed_others.iter().rev() {
            let (line, is_by_formula) = self.branch(edge, context)?;
            uses_number_rule |= is_by_formula;
            uses_other_rule |= !is_by_formula;
            lines.push(line);
        }
        if !others.is_empty() {
            let mut rules = vec![BRANCH_RULE];
            if uses_number_rule {
                rules.push(NUMBER_RULE);
            }
            if uses_other_rule {
                rules.push(OTHER_RULE);
            }
            steps.push(Step::new(format!("{} From the top down:", rules.join(" "))));
            steps.extend(unlisted_others.into_iter().chain(lines));
        }
        Ok(steps)
    }

    /// The first few branches and the least one that holds the cut, and a line for any others.
    fn listed(&self, branches: &[usize], under_cut: &[usize]) -> (Vec<usize>, Option<Step>) {
        let (first, rest) = branches.split_at(branches.len().min(self.detail.most()));
        let with_cut = under_cut.iter().find(|edge| rest.contains(edge));
        let listed = Vec::from_iter(first.iter().chain(with_cut).copied());
        let others = branches.len() - listed.len();
        let line = Step::line(format!("({others} more are worked out in the same way.)"));
        (listed, (others > 0).then_some(line))
    }

    /// A stalk of blue and red as a sum of steps.
    fn halving(&self, foot: usize) -> Step {
        let edges = std::iter::successors(Some(foot), |&edge| self.loads[edge].first().copied());
        let edges = Vec::from_iter(edges);
        let sign = |edge: usize| if self.colour(edge) == Colour::Blue { 1 } else { -1 };
        let run = edges.iter().take_while(|&&edge| sign(edge) == sign(foot)).count();
        let mut value = Dyadic::from(sign(foot) * run as i64);
        let mut terms = if run > LONGEST_RUN {
            vec![value.to_string()]
        } else {
            vec![sign(foot).to_string(); run]
        };
        for (halvings, &edge) in (1..).zip(&edges[run..]) {
            let step = Dyadic::new(sign(edge).into(), halvings as u32);
            value = &value + &step;
            terms.push(match halvings {
                ..MOST_HALVINGS_SPELT => step.to_string(),
                _ => format!("{}/2^{halvings}", sign(edge)),
            });
        }
        let most = self.detail.most().saturating_mul(2);
        if terms.len() > most {
            terms.splice(most.., [format!("({} more steps)", terms.len() - most)]);
        }
        let letter = |&edge: &usize| if sign(edge) == 1 { 'B' } else { 'R' };
        let mut letters = String::from_iter(edges.iter().take(most).map(letter));
        letters += if edges.len() > most { "..." } else { "" };
        let (name, value) = (self.named.name(foot), self.detail.number(&value));
        let sum = if terms.len() > 1 { format!("{} = {value}", sum_text(terms)) } else { value };
        Step::line(format!("{letters}, from {name} up: {sum}")).about(self.subjects(&edges))
    }

    /// A branch's line, and whether it uses the formula for numbers.
    fn branch(&self, edge: usize, context: &mut Context) -> Result<(Step, bool)> {
        let (load, colour) = (&self.loads[edge], self.colour(edge));
        let mut carried = Vec::new();
        if load.len() > 1
            && load.len() <= self.detail.most()
            && load.iter().all(|&at| self.is_bridge[at])
        {
            for &next in load {
                let value = self.value(next, true, context)?;
                carried.push(self.detail.value(value, context.arena())?);
            }
        }
        let (top, whole) = (self.value(edge, false, context)?, self.value(edge, true, context)?);
        let arena = context.arena();
        let (x, worth) = (self.detail.value(top, arena)?, self.detail.value(whole, arena)?);
        let sum =
            if carried.is_empty() { x.clone() } else { format!("{} = {x}", sum_text(carried)) };
        let may_have_formula = top.star == 0 && colour != Colour::Green;
        let number = if may_have_formula { arena.as_number(top.game) } else { None };
        let worth = match number {
            Some(number) => format!("{} = {worth}", formula(colour, number, &x)),
            None => spoken(&worth),
        };
        let text = format!("{} carries {sum}, and is worth {worth}", self.named.name(edge));
        let step = Step::line(text).about([self.named.subject(edge)]).about(self.subjects(load));
        Ok((step, number.is_some()))
    }

    /// The value of what stands on a bridge, with the bridge or without.
    fn value(&self, bridge: usize, has_bridge: bool, context: &mut Context) -> Result<Mixed> {
        let mut edges = self.loads[bridge].clone();
        let mut next = 0;
        while let Some(&edge) = edges.get(next) {
            edges.extend(&self.loads[edge]);
            next += 1;
        }
        let ends = |edge: usize| self.named.picture.edge(edge).ends;
        let (u, v) = ends(bridge);
        let is_u_on_top = edges.iter().any(|&edge| ends(edge).0 == u || ends(edge).1 == u);
        let (lower, upper) = if is_u_on_top { (v, u) } else { (u, v) };
        if has_bridge {
            edges.push(bridge);
        }
        value_of(self.named.picture, &edges, vec![if has_bridge { lower } else { upper }], context)
    }
}

/// [`NUMBER_RULE`] with its numbers put in. `x` is the text of `number`.
fn formula(colour: Colour, number: &Dyadic, x: &str) -> String {
    let (sign, seen) = if colour == Colour::Blue { ('+', number.clone()) } else { ('-', -number) };
    // A float is near enough to start from.
    let mut p = (-seen.to_f64()).max(1.0) as i64;
    while &seen + &p.into() <= 1.into() {
        p += 1;
    }
    if p == 1 { format!("{x} {sign} 1") } else { format!("({x} {sign} {p}) / 2^{}", p - 1) }
}

fn value_of<P: Picture>(
    picture: &P,
    edges: &[usize],
    ground: Vec<u32>,
    context: &mut Context,
) -> Result<Mixed> {
    let edges = edges.iter().map(|&edge| picture.edge(edge));
    let edges = Vec::from_iter(edges.map(|edge| (edge.ends.0, edge.ends.1, edge.colour)));
    value_of_section(&coloured::Picture::new(edges, ground).map_err(Error::cause)?, context)
}

pub(super) fn pieces<P: Picture>(
    named: &Named<P>,
    detail: &Detail,
    context: &mut Context,
) -> Result<Vec<Piece>> {
    let (ends, feet) = (named.picture.ends(), named.picture.feet());
    let is_foot = |vertex: &u32| feet.binary_search(vertex).is_ok();
    let components = components(&ends, is_foot);
    if components.len() < 2 {
        return Ok(Vec::new());
    }
    let mut pieces = Vec::new();
    for edges in &components {
        let own_feet = |&edge: &usize| <[u32; 2]>::from(ends[edge]).into_iter().filter(is_foot);
        let ground = Vec::from_iter(edges.iter().flat_map(own_feet));
        let kind = if ground.len() == 1 { "branch" } else { "piece with" };
        let subjects = edges.iter().take(detail.most()).map(|&edge| named.subject(edge));
        let label = Label::new(format!("{kind} {}", named.name(edges[0])), subjects);
        pieces.push(Piece { label, value: value_of(named.picture, edges, ground, context)? });
    }
    Ok(pieces)
}

/// The sets of edges that meet only on the ground. Each starts with an edge that stands there.
fn components(ends: &[(u32, u32)], is_foot: impl Fn(&u32) -> bool) -> Vec<Vec<usize>> {
    let mut incident = hashbrown::HashMap::<u32, Vec<usize>>::new();
    for (edge, &(u, v)) in ends.iter().enumerate() {
        for end in [u, v].into_iter().filter(|end| !is_foot(end)) {
            incident.entry(end).or_default().push(edge);
        }
    }
    let mut is_met = vec![false; ends.len()];
    let mut components = Vec::new();
    for (first, (u, v)) in ends.iter().enumerate() {
        if is_met[first] || !(is_foot(u) || is_foot(v)) {
            continue;
        }
        is_met[first] = true;
        let mut edges = vec![first];
        let mut next = 0;
        while let Some(&edge) = edges.get(next) {
            let beside = <[u32; 2]>::from(ends[edge]).map(|end| incident.remove(&end));
            let beside = beside.into_iter().flatten().flatten();
            edges.extend(beside.filter(|&other| !std::mem::replace(&mut is_met[other], true)));
            next += 1;
        }
        components.push(edges);
    }
    components
}
