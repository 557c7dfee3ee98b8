//! Keeps each value with its arena, so that Python never sees one.
//!
//! All work is done in one current arena, which lives as long as a value in it does. When it
//! reaches the memory limit a new one takes over, and older values are copied in as they are used.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use pyo3::prelude::*;
use sprague::value::{Arena, Value, ValueError};
use sprague::{Budget, Exhausted, Side};

use crate::background::{self, Limits};
use crate::errors::{refused, spent};
use crate::turns::{Pause, Turns, lock};

type Home = Arc<Mutex<Arena>>;
type Current = Weak<Mutex<Arena>>;

/// Its turn is held for a whole operation, which never needs the GIL. Every other lock here is
/// taken only within a turn, so all are free during a pause.
static CURRENT: Turns<Current> = Turns::new(Weak::new());

thread_local! {
    /// Held from just before this thread forks until just after, in the parent and the child.
    static PAUSE: Cell<Option<Pause<'static, Current>>> = const { Cell::new(None) };
}

/// Work that ends this soon needs no thread to watch for Ctrl-C.
const BRIEF: Duration = Duration::from_millis(10);

/// What it takes from a budget to export one follower.
const STEPS_PER_NODE: usize = 64;

/// A value and its arena. Both change when the value is copied to a newer arena.
#[derive(Clone)]
pub struct Held(Arc<Mutex<Place>>);

struct Place {
    home: Home,
    value: Value,
}

/// A follower of a value, in a list that has options before their games.
#[derive(FromPyObject, IntoPyObject)]
pub enum Node {
    /// A number, ups and a nimber, whose options may be too many to list.
    Simple(String),
    /// The places in the list of Left's options and Right's.
    Game(Vec<usize>, Vec<usize>),
}

/// Why an operation has no result.
pub enum Fault {
    Spent(Exhausted),
    Input(String),
}

impl From<Exhausted> for Fault {
    fn from(exhausted: Exhausted) -> Self {
        Fault::Spent(exhausted)
    }
}

impl From<ValueError> for Fault {
    fn from(error: ValueError) -> Self {
        match error {
            ValueError::Exhausted(exhausted) => Fault::Spent(exhausted),
            _ => Fault::Input(error.to_string()),
        }
    }
}

/// The current arena, and an operation's operands in it.
pub struct Desk<'a> {
    pub arena: &'a mut Arena,
    pub operands: Vec<Value>,
    home: &'a Home,
}

impl Desk<'_> {
    pub fn hold(&self, value: Value) -> Held {
        Held(Arc::new(Mutex::new(Place { home: self.home.clone(), value })))
    }

    fn adopt(&mut self, Held(place): &Held) -> Result<Value, Fault> {
        let mut place = lock(place);
        if !Arc::ptr_eq(&place.home, self.home) {
            let mut old = lock(&place.home);
            *old.budget() = self.arena.budget().clone();
            let nodes = export(&mut old, place.value)?;
            drop(old);
            *place = Place { home: self.home.clone(), value: import(self.arena, &nodes)? };
        }
        Ok(place.value)
    }
}

/// A value apart from any arena. It is the last node.
pub fn export(arena: &mut Arena, value: Value) -> Result<Vec<Node>, Exhausted> {
    Ok(export_all(arena, &[value])?.0)
}

/// Some values in one list of nodes, and the place of each.
pub fn export_all(
    arena: &mut Arena,
    values: &[Value],
) -> Result<(Vec<Node>, Vec<usize>), Exhausted> {
    let mut nodes = Vec::new();
    let mut places = HashMap::new();
    let mut stack = values.to_vec();
    while let Some(&top) = stack.last() {
        arena.budget().spend(STEPS_PER_NODE)?;
        if places.contains_key(&top) {
            stack.pop();
            continue;
        }
        // With no room, only a simple value is written.
        let node = match arena.text(top, 0) {
            Some(text) => Node::Simple(text),
            None => {
                let sides = [arena.options(top, Side::Left)?, arena.options(top, Side::Right)?];
                stack.extend(sides.iter().flatten().filter(|&each| !places.contains_key(each)));
                if stack.last() != Some(&top) {
                    continue;
                }
                let [left, right] = sides.map(|side| side.iter().map(|v| places[v]).collect());
                Node::Game(left, right)
            }
        };
        places.insert(top, nodes.len());
        nodes.push(node);
    }
    Ok((nodes, values.iter().map(|value| places[value]).collect()))
}

fn damaged() -> Fault {
    Fault::Input("this stored value is damaged".into())
}

pub fn import(arena: &mut Arena, nodes: &[Node]) -> Result<Value, Fault> {
    import_all(arena, nodes)?.pop().ok_or_else(damaged)
}

/// The value of each node.
pub fn import_all(arena: &mut Arena, nodes: &[Node]) -> Result<Vec<Value>, Fault> {
    let mut values: Vec<Value> = Vec::new();
    for node in nodes {
        let side = |places: &[usize]| {
            let options = places.iter().map(|&place| values.get(place).copied());
            options.collect::<Option<Vec<_>>>().ok_or_else(damaged)
        };
        let value = match node {
            Node::Simple(text) => arena.parse(text)?,
            Node::Game(left, right) => arena.game(&side(left)?, &side(right)?)?,
        };
        values.push(value);
    }
    Ok(values)
}

fn attempt<T>(
    current: &mut Current,
    operands: &[Held],
    mut budget: Budget,
    work: &impl Fn(&mut Desk) -> Result<T, Fault>,
) -> Result<T, Fault> {
    loop {
        // Taken and put back, so that an arena that a panic leaves behind is not used again.
        let used = std::mem::take(current).upgrade();
        let is_new = used.is_none();
        let home = used.unwrap_or_default();
        let mut arena = lock(&home);
        *arena.budget() = budget;
        let mut desk = Desk { arena: &mut arena, operands: Vec::new(), home: &home };
        let adopted = operands.iter().map(|held| desk.adopt(held)).collect::<Result<_, _>>();
        let result = adopted.and_then(|operands| work(&mut Desk { operands, ..desk }));
        match result {
            Err(Fault::Spent(Exhausted::Memory)) if is_new => return result,
            Err(Fault::Spent(Exhausted::Memory)) => budget = arena.budget().clone(),
            _ => {
                *current = Arc::downgrade(&home);
                return result;
            }
        }
    }
}

/// Runs `work` on `operands`. It may be cut short and run again, which the arena's memos make
/// cheap.
pub fn operate<T: Send + 'static>(
    py: Python<'_>,
    operands: Vec<Held>,
    limits: Limits,
    work: impl Fn(&mut Desk) -> Result<T, Fault> + Send + Sync + 'static,
) -> PyResult<T> {
    // Another library's fork hook may use a value, and must not wait for its own thread's pause.
    if PAUSE.take().is_some() {
        let result = operate(py, operands, limits, work);
        pause_values(py);
        return result;
    }
    let brief = py.detach(|| {
        let budget = limits.budget().time(BRIEF.min(limits.time()));
        let mut current = CURRENT.try_brief()?;
        Some(attempt(&mut current, &operands, budget, &work))
    });
    let result = match brief {
        None | Some(Err(Fault::Spent(Exhausted::Time))) => at_length(py, operands, limits, work)?,
        Some(result) => result,
    };
    result.map_err(|fault| match fault {
        Fault::Spent(exhausted) => spent(exhausted),
        Fault::Input(message) => refused(message),
    })
}

/// Runs `work` within reach of Ctrl-C, and again whenever a fork has stopped it.
fn at_length<T: Send + 'static>(
    py: Python<'_>,
    operands: Vec<Held>,
    limits: Limits,
    work: impl Fn(&mut Desk) -> Result<T, Fault> + Send + Sync + 'static,
) -> PyResult<Result<T, Fault>> {
    let shared = Arc::new((operands, work));
    let mut budget = limits.budget();
    loop {
        let shared = shared.clone();
        let (result, started) = background::run(py, move |stop| {
            let (operands, work) = &*shared;
            let mut current = CURRENT.long(&stop);
            // Starts the clock, so that every attempt shares it. A refusal would come again.
            let _ = budget.spend(usize::MAX);
            let result = attempt(&mut current, operands, budget.clone().stop_on(stop), work);
            (result, budget)
        })?;
        // Ctrl-C has been raised above, so this stop was a fork's.
        if !matches!(result, Err(Fault::Spent(Exhausted::Stopped))) {
            return Ok(result);
        }
        budget = started;
    }
}

/// Leaves every arena whole and unlocked until `resume_values`, so that this thread may fork.
#[pyfunction]
pub fn pause_values(py: Python<'_>) {
    // This thread would wait for ever for a pause of its own.
    resume_values();
    py.detach(|| PAUSE.set(Some(CURRENT.pause())));
}

#[pyfunction]
pub fn resume_values() {
    PAUSE.take();
}
