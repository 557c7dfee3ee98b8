//! A lock for long operations that a fork can get at once.
//!
//! A forked child has only the thread that forked, so what another thread was changing would stay
//! locked and half changed there. The forking thread therefore takes the lock first. To get it
//! soon, it shuts a gate on new operations and stops the one at work, which then starts again.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};

pub struct Turns<T> {
    data: Mutex<T>,
    /// The stop flag of the last long operation. Whoever holds this lock has shut the gate.
    gate: Mutex<Option<Arc<AtomicBool>>>,
}

/// While it lives, no operation is under way.
pub struct Pause<'a, T> {
    _data: MutexGuard<'a, T>,
    _gate: MutexGuard<'a, Option<Arc<AtomicBool>>>,
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn try_lock<T>(mutex: &Mutex<T>) -> Option<MutexGuard<'_, T>> {
    match mutex.try_lock() {
        Ok(guard) => Some(guard),
        Err(TryLockError::Poisoned(poisoned)) => Some(poisoned.into_inner()),
        Err(TryLockError::WouldBlock) => None,
    }
}

impl<T> Turns<T> {
    pub const fn new(data: T) -> Self {
        Turns { data: Mutex::new(data), gate: Mutex::new(None) }
    }

    /// A turn for work so brief that a pause can wait for it, unless another has the turn.
    pub fn try_brief(&self) -> Option<MutexGuard<'_, T>> {
        try_lock(&self.data)
    }

    /// Waits for a turn, for work that ends soon after `stop` is set.
    pub fn long(&self, stop: &Arc<AtomicBool>) -> MutexGuard<'_, T> {
        loop {
            let data = lock(&self.data);
            if let Some(mut gate) = try_lock(&self.gate) {
                *gate = Some(stop.clone());
                return data;
            }
            // A pause is waiting for the data, so wait at the gate without it.
            drop(data);
            drop(lock(&self.gate));
        }
    }

    pub fn pause(&self) -> Pause<'_, T> {
        let gate = lock(&self.gate);
        if let Some(stop) = &*gate {
            stop.store(true, Ordering::Relaxed);
        }
        Pause { _data: lock(&self.data), _gate: gate }
    }
}
