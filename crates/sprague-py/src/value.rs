//! Canonical forms. Numbers cross as text, since they may have any size.

use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::prelude::*;
use sprague::Side;
use sprague::value::{Arena, Dyadic, Value};

use crate::arenas::{Fault, Held, Node, export, import, operate};
use crate::background::Limits;

#[pyclass(frozen, from_py_object, module = "sprague._native")]
#[derive(Clone)]
pub struct Form(pub Held);

pub fn outcome_letter(outcome: sprague::Outcome) -> &'static str {
    match outcome {
        sprague::Outcome::Next => "N",
        sprague::Outcome::Previous => "P",
        sprague::Outcome::Left => "L",
        sprague::Outcome::Right => "R",
    }
}

pub fn side(is_left: bool) -> Side {
    if is_left { Side::Left } else { Side::Right }
}

fn make(
    py: Python<'_>,
    operands: impl IntoIterator<Item = Form>,
    limits: Limits,
    work: impl Fn(&mut Arena, &[Value]) -> Result<Value, Fault> + Send + Sync + 'static,
) -> PyResult<Form> {
    operate(py, operands.into_iter().map(|Form(held)| held).collect(), limits, move |desk| {
        work(desk.arena, &desk.operands).map(|value| Form(desk.hold(value)))
    })
}

impl Form {
    fn ask<T: Send + 'static>(
        &self,
        py: Python<'_>,
        limits: Limits,
        work: impl Fn(&mut Arena, Value) -> Result<T, Fault> + Send + Sync + 'static,
    ) -> PyResult<T> {
        operate(py, vec![self.0.clone()], limits, move |desk| work(desk.arena, desk.operands[0]))
    }
}

fn digest(of: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    of.hash(&mut hasher);
    hasher.finish()
}

#[pymethods]
impl Form {
    #[staticmethod]
    fn parse(py: Python<'_>, text: String, limits: Limits) -> PyResult<Self> {
        make(py, [], limits, move |arena, _| Ok(arena.parse(&text)?))
    }

    #[staticmethod]
    fn game(py: Python<'_>, left: Vec<Form>, right: Vec<Form>, limits: Limits) -> PyResult<Self> {
        let lefts = left.len();
        make(py, [left, right].concat(), limits, move |arena, options| {
            Ok(arena.game(&options[..lefts], &options[lefts..])?)
        })
    }

    #[staticmethod]
    fn from_nodes(py: Python<'_>, nodes: Vec<Node>, limits: Limits) -> PyResult<Self> {
        make(py, [], limits, move |arena, _| import(arena, &nodes))
    }

    fn nodes(&self, py: Python<'_>, limits: Limits) -> PyResult<Vec<Node>> {
        self.ask(py, limits, |arena, value| Ok(export(arena, value)?))
    }

    fn add(&self, py: Python<'_>, other: Form, limits: Limits) -> PyResult<Self> {
        make(py, [self.clone(), other], limits, |arena, both| Ok(arena.add(both[0], both[1])?))
    }

    fn negate(&self, py: Python<'_>, limits: Limits) -> PyResult<Self> {
        make(py, [self.clone()], limits, |arena, own| Ok(arena.negate(own[0])?))
    }

    fn ordinal_sum(&self, py: Python<'_>, top: Form, limits: Limits) -> PyResult<Self> {
        make(
            py,
            [self.clone(), top],
            limits,
            |arena, both| Ok(arena.ordinal_sum(both[0], both[1])?),
        )
    }

    fn cool(&self, py: Python<'_>, by: Form, limits: Limits) -> PyResult<Self> {
        make(py, [self.clone(), by], limits, |arena, both| Ok(arena.cool(both[0], both[1])?))
    }

    fn heat(&self, py: Python<'_>, by: Form, limits: Limits) -> PyResult<Self> {
        make(py, [self.clone(), by], limits, |arena, both| Ok(arena.heat(both[0], both[1])?))
    }

    fn overheat(&self, py: Python<'_>, start: Form, end: Form, limits: Limits) -> PyResult<Self> {
        make(py, [self.clone(), start, end], limits, |arena, all| {
            Ok(arena.overheat(all[0], all[1], all[2])?)
        })
    }

    fn norton(&self, py: Python<'_>, unit: Form, limits: Limits) -> PyResult<Self> {
        make(py, [self.clone(), unit], limits, |arena, both| {
            Ok(arena.norton_product(both[0], both[1])?)
        })
    }

    fn reduced(&self, py: Python<'_>, limits: Limits) -> PyResult<Self> {
        make(py, [self.clone()], limits, |arena, own| Ok(arena.reduced(own[0])?))
    }

    fn birthday(&self, py: Python<'_>, limits: Limits) -> PyResult<String> {
        self.ask(py, limits, |arena, value| Ok(arena.birthday(value)?.to_string()))
    }

    fn incentives(&self, py: Python<'_>, of_left: bool, limits: Limits) -> PyResult<Vec<Self>> {
        operate(py, vec![self.0.clone()], limits, move |desk| {
            let incentives = desk.arena.incentives(desk.operands[0], side(of_left))?;
            Ok(incentives.into_iter().map(|incentive| Form(desk.hold(incentive))).collect())
        })
    }

    /// The corners of Left's wall and Right's.
    fn walls(&self, py: Python<'_>, limits: Limits) -> PyResult<[Vec<(String, String)>; 2]> {
        self.ask(py, limits, |arena, value| {
            let corner = |(tax, stop): &(Dyadic, Dyadic)| (tax.to_string(), stop.to_string());
            Ok(arena.thermograph(value)?.walls.map(|wall| wall.iter().map(corner).collect()))
        })
    }

    fn equals(&self, py: Python<'_>, other: Form, limits: Limits) -> PyResult<bool> {
        operate(py, vec![self.0.clone(), other.0], limits, |desk| {
            Ok(desk.operands[0] == desk.operands[1])
        })
    }

    /// -1, 0 or 1, or none if they are confused.
    fn compare(&self, py: Python<'_>, other: Form, limits: Limits) -> PyResult<Option<i8>> {
        operate(py, vec![self.0.clone(), other.0], limits, |desk| {
            Ok(desk.arena.compare(desk.operands[0], desk.operands[1])?.map(|order| order as i8))
        })
    }

    /// A hash of the form alone, which is the same in every arena.
    fn digest(&self, py: Python<'_>, limits: Limits) -> PyResult<u64> {
        self.ask(py, limits, |arena, value| {
            let mut digests: Vec<u64> = Vec::new();
            for node in export(arena, value)? {
                // A sum, because the options' order differs between arenas.
                let side = |places: Vec<usize>| {
                    places.iter().fold(0u64, |sum, &place| sum.wrapping_add(digests[place]))
                };
                digests.push(match node {
                    Node::Simple(text) => digest(text),
                    Node::Game(left, right) => digest((side(left), side(right))),
                });
            }
            Ok(digests.pop().unwrap_or_default())
        })
    }

    fn text(&self, py: Python<'_>, most: usize, limits: Limits) -> PyResult<Option<String>> {
        self.ask(py, limits, move |arena, value| Ok(arena.text(value, most)))
    }

    fn number(&self, py: Python<'_>, limits: Limits) -> PyResult<Option<String>> {
        self.ask(py, limits, |arena, value| Ok(arena.as_number(value).map(ToString::to_string)))
    }

    fn nimber(&self, py: Python<'_>, limits: Limits) -> PyResult<Option<u128>> {
        self.ask(py, limits, |arena, value| Ok(arena.as_nimber(value)))
    }

    fn outcome(&self, py: Python<'_>, limits: Limits) -> PyResult<&'static str> {
        self.ask(py, limits, |arena, value| Ok(outcome_letter(arena.outcome(value)?)))
    }

    fn stops(&self, py: Python<'_>, limits: Limits) -> PyResult<(String, String)> {
        self.ask(py, limits, |arena, value| {
            let left = arena.try_stop(value, Side::Left)?;
            let right = arena.try_stop(value, Side::Right)?;
            Ok((left.to_string(), right.to_string()))
        })
    }

    /// The mean and the temperature.
    fn mast(&self, py: Python<'_>, limits: Limits) -> PyResult<(String, String)> {
        self.ask(py, limits, |arena, value| {
            let thermograph = arena.thermograph(value)?;
            Ok((thermograph.mean.to_string(), thermograph.temperature.to_string()))
        })
    }

    fn options(&self, py: Python<'_>, of_left: bool, limits: Limits) -> PyResult<Vec<Self>> {
        operate(py, vec![self.0.clone()], limits, move |desk| {
            let options = desk.arena.options(desk.operands[0], side(of_left))?;
            Ok(options.into_iter().map(|option| Form(desk.hold(option))).collect())
        })
    }

    fn atomic_weight(&self, py: Python<'_>, limits: Limits) -> PyResult<Option<Self>> {
        operate(py, vec![self.0.clone()], limits, |desk| {
            Ok(desk.arena.atomic_weight(desk.operands[0])?.map(|weight| Form(desk.hold(weight))))
        })
    }
}
