//! Keeps each value with its arena, so that Python never sees one.
//!
//! All work is done in one current arena, which lives as long as a value in it does. When it
//! reaches the memory limit a new one takes over, and older values are copied in as they are used.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use pyo3::prelude::*;
use sprague::value::{Arena, Value, ValueError};
use sprague::{Budget, Exhausted, Side};

use crate::background::{self, Limits};
use crate::errors::{refused, spent};

type Home = Arc<Mutex<Arena>>;

/// Its lock is held for a whole operation, never with the GIL, and before any other here.
static CURRENT: Mutex<Weak<Mutex<Arena>>> = Mutex::new(Weak::new());

/// Work that ends this soon needs no thread to watch for Ctrl-C.
const BRIEF: Duration = Duration::from_millis(10);

/// A value and its arena.
#[derive(Clone)]
pub struct Held(Arc<Mutex<(Home, Value)>>);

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

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Desk<'_> {
    pub fn hold(&self, value: Value) -> Held {
        Held(Arc::new(Mutex::new((self.home.clone(), value))))
    }

    fn adopt(&mut self, held: &Held) -> Result<Value, Fault> {
        let mut place = lock(&held.0);
        if !Arc::ptr_eq(&place.0, self.home) {
            let mut old = lock(&place.0);
            *old.budget() = self.arena.budget().clone();
            let nodes = export(&mut old, place.1)?;
            drop(old);
            *place = (self.home.clone(), import(self.arena, &nodes)?);
        }
        Ok(place.1)
    }
}

/// A value apart from any arena. It is the last node.
pub fn export(arena: &mut Arena, value: Value) -> Result<Vec<Node>, Exhausted> {
    let (mut nodes, mut places, mut stack) = (Vec::new(), HashMap::new(), vec![value]);
    while let Some(&top) = stack.last() {
        arena.budget().spend(64)?;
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
    Ok(nodes)
}

pub fn import(arena: &mut Arena, nodes: &[Node]) -> Result<Value, Fault> {
    let damaged = || Fault::Input("this stored value is damaged".into());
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
    values.pop().ok_or_else(damaged)
}

fn attempt<T>(
    current: &mut Weak<Mutex<Arena>>,
    operands: &[Held],
    mut budget: Budget,
    work: &impl Fn(&mut Desk) -> Result<T, Fault>,
) -> Result<T, Fault> {
    loop {
        // Taken and put back, so that an arena that a panic leaves behind is not used again.
        let used = std::mem::take(current).upgrade();
        let (is_new, home) = (used.is_none(), used.unwrap_or_default());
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

/// Runs `work` on `operands`. It may be cut short and run again, which the arena's memos make cheap.
pub fn operate<T: Send + 'static>(
    py: Python<'_>,
    operands: Vec<Held>,
    limits: Limits,
    work: impl Fn(&mut Desk) -> Result<T, Fault> + Send + Sync + 'static,
) -> PyResult<T> {
    let brief = py.detach(|| {
        let budget = limits.budget().time(BRIEF.min(limits.time()));
        Some(attempt(&mut *CURRENT.try_lock().ok()?, &operands, budget, &work))
    });
    let result = match brief {
        None | Some(Err(Fault::Spent(Exhausted::Time))) => background::run(py, move |stop| {
            attempt(&mut lock(&CURRENT), &operands, limits.budget().stop_on(stop), &work)
        })?,
        Some(result) => result,
    };
    result.map_err(|fault| match fault {
        Fault::Spent(exhausted) => spent(exhausted),
        Fault::Input(message) => refused(message),
    })
}
