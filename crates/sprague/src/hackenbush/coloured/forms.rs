//! Pictures with green in them, as canonical forms.

use crate::budget::Exhausted;
use crate::hackenbush::coloured::blocks::{split, Edge, Knot, Loads};
use crate::hackenbush::coloured::{Colour, Evaluator};
use crate::outcome::Side;
use crate::value::{Arena, Dyadic, Value};

pub(super) struct Forms<'a>(pub(super) &'a mut Evaluator);

impl Forms<'_> {
    pub(super) fn picture(
        &mut self,
        edges: &[Edge],
        loads: Vec<Value>,
        cut: Option<usize>,
    ) -> Result<Value, Exhausted> {
        self.0.arena.budget.spend(32 * edges.len())?;
        let (mut sum, knots) = split(self, edges, loads, cut)?;
        for knot in knots {
            let value = self.knot(knot)?;
            self.stack(&mut sum, &value)?;
        }
        Ok(sum)
    }

    fn search(&mut self, knot: &Knot<Value>) -> Result<Value, Exhausted> {
        let mut options = [Vec::new(), Vec::new()];
        for vertex in (1..knot.loads.len()).filter(|&vertex| knot.loads[vertex] != Value::ZERO) {
            for side in Side::BOTH {
                for &option in &*self.0.arena.some_options(knot.loads[vertex], side, u64::MAX)? {
                    let mut after = knot.clone();
                    after.loads[vertex] = option;
                    options[side as usize].push(self.knot(after)?);
                }
            }
        }
        for (cut, edge) in knot.edges.iter().enumerate().rev() {
            let option = self.picture(&knot.edges, knot.loads.clone(), Some(cut))?;
            Side::BOTH
                .into_iter()
                .filter(|&side| edge.colour.allows(side))
                .for_each(|side| options[side as usize].push(option));
        }
        self.0.arena.game(&options[0], &options[1])
    }
}

impl Loads for Forms<'_> {
    type Load = Value;

    fn stack(&mut self, load: &mut Value, more: &Value) -> Result<(), Exhausted> {
        self.0.arena.add(*load, *more).map(|sum| *load = sum)
    }

    fn on_edge(&mut self, colour: Colour, load: &Value) -> Result<Value, Exhausted> {
        self.0.arena.ordinal_sum(self.0.edges[colour as usize], *load)
    }

    fn knot(&mut self, knot: Knot<Value>) -> Result<Value, Exhausted> {
        if let Some(&known) = self.0.forms.get(&knot) {
            return Ok(known);
        }
        let (arena, greens) = (
            &mut self.0.arena,
            knot.edges.iter().filter(|edge| edge.colour == Colour::Green).count(),
        );
        let fuse = |xor, &load: &Value| Some(xor ^ arena.as_nimber(load)?);
        if let Some(fused) = knot
            .loads
            .iter()
            .try_fold(greens as u128 % 2, fuse)
            .filter(|_| greens == knot.edges.len())
        {
            return Ok(arena.nimber(fused));
        }
        let numbers =
            knot.loads.iter().map(|&load| arena.as_number(load).filter(|_| greens == 0).cloned());
        let numbers: Option<Vec<Dyadic>> = numbers.collect();
        arena.owned += knot.bytes() + 2 * size_of::<(Knot<Value>, Value)>();
        arena.check_memory()?;
        let value = match numbers {
            Some(loads) => {
                let number = self.0.knot(Knot { edges: knot.edges.clone(), loads })?;
                self.0.arena.number(number)
            }
            None => Arena::deeper(self.0, |evaluator| Forms(evaluator).search(&knot))?,
        };
        self.0.forms.insert(knot, value);
        Ok(value)
    }
}
