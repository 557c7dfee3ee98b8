//! Jobs in, a line of JSON each out: in order, on every core, in bounded memory.
//!
//! The caller's thread reads jobs into a queue. Each worker takes the oldest job, and with it the
//! next place in the row of answers. The answers before the row's first empty place are *ready*: they
//! move into one buffer, which a writer takes and prints. Reading pauses while the queue is full, and
//! solving while the row and the buffer are. That cannot stall the run, because every empty place
//! has a worker on it already.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::Duration;

use parking_lot::{Condvar, Mutex, MutexGuard};

use crate::host::job::Job;
use crate::model::{Error, ErrorKind, Report, Result};

/// The bytes of jobs that may wait for a worker.
const QUEUE_BYTES: usize = 1 << 19;
/// The bytes of answers that may wait for an earlier one, or for the output.
const ROW_BYTES: usize = 1 << 23;
/// How long an answer waits for others to share its write, which costs more than a small job.
const LINGER: Duration = Duration::from_millis(5);

impl<T> Job<T> {
    fn size(&self) -> usize {
        size_of::<Self>() + self.bytes
    }
}

/// Solves each job, and writes its report or `{"line": 3, "error": "..."}` as a line of `output`.
/// An answer is flushed once it and all before it are done, even while `jobs` waits for input.
///
/// The result is the gravest kind of error from `solve`. An error from `jobs` ends the run after
/// the answers before it, and is the inner error. The outer one is in writing, and is returned once
/// the calls of `solve` and `jobs` that are under way have ended.
pub(crate) fn answer_in_order<T: Send>(
    jobs: impl Iterator<Item = Result<Job<T>>>,
    solve: impl Fn(T) -> Result<Report> + Sync,
    output: impl Write + Send,
) -> io::Result<Result<Option<ErrorKind>>> {
    // The workers wait on locks, so they must not take up a pool that the caller may be using.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build();
    let pool = match pool {
        Ok(pool) => pool,
        Err(error) => return Ok(Err(Error::limit(format!("cannot start a thread: {error}")))),
    };
    let pipeline = Pipeline::new();
    std::thread::scope(|scope| {
        let writer = std::thread::Builder::new().spawn_scoped(scope, || pipeline.write(output))?;
        let read = pool.in_place_scope(|workers| {
            workers.spawn_broadcast(|_, _| pipeline.work(&solve));
            pipeline.read(jobs)
        });
        let worst = writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        Ok(read.map(|()| worst))
    })
}

/// Puts the line of JSON for a job's result in `json`, and returns the kind of its failure.
fn write_answer(line: usize, result: Result<Report>, json: &mut Vec<u8>) -> Option<ErrorKind> {
    #[derive(serde::Serialize)]
    struct Failure {
        line: usize,
        error: String,
    }
    json.clear();
    // Plain fields into memory cannot fail.
    let _ = match &result {
        Ok(report) => serde_json::to_writer(&mut *json, report),
        Err(error) => {
            serde_json::to_writer(&mut *json, &Failure { line, error: error.to_string() })
        }
    };
    json.push(b'\n');
    result.err().map(|error| error.kind())
}

struct State<T> {
    queue: VecDeque<Job<T>>,
    queue_bytes: usize,
    /// A place for each job that is taken, and whose answer is not yet ready.
    row: VecDeque<Option<Vec<u8>>>,
    row_bytes: usize,
    /// How many answers have left the row.
    passed: usize,
    ready: Vec<u8>,
    /// The gravest kind of failure so far.
    worst: Option<ErrorKind>,
    /// How many jobs are queued or being solved.
    unanswered: usize,
    is_all_read: bool,
    /// Whether the output has failed or a thread has panicked.
    is_abandoned: bool,
}

impl<T> State<T> {
    /// Takes the answer to the job that was taken as number `index`. The worker keeps its buffer
    /// where it can, since memory that one thread gets and another frees is slow.
    fn put_answer(&mut self, index: usize, json: &mut Vec<u8>) {
        self.unanswered -= 1;
        let is_huge = json.len() > ROW_BYTES;
        if index > self.passed || is_huge {
            let answer = if is_huge { std::mem::take(json) } else { json.clone() };
            self.row_bytes += answer.len();
            self.row[index - self.passed] = Some(answer);
        } else {
            self.ready.extend_from_slice(json);
            self.row.pop_front();
            self.passed += 1;
        }
        while let Some(Some(answer)) = self.row.front_mut().map(Option::take) {
            self.row.pop_front();
            self.passed += 1;
            self.row_bytes -= answer.len();
            if self.ready.is_empty() {
                self.ready = answer;
            } else {
                self.ready.extend_from_slice(&answer);
            }
        }
    }
}

/// What the threads share, and where each kind sleeps. Unlike those of `std`, these condition
/// variables make no system call when nobody sleeps, so a job can afford to signal them.
struct Pipeline<T> {
    state: Mutex<State<T>>,
    reader: Condvar,
    workers: Condvar,
    writer: Condvar,
}

impl<T> Pipeline<T> {
    fn new() -> Self {
        let state = State {
            queue: VecDeque::new(),
            queue_bytes: 0,
            row: VecDeque::new(),
            row_bytes: 0,
            passed: 0,
            ready: Vec::new(),
            worst: None,
            unanswered: 0,
            is_all_read: false,
            is_abandoned: false,
        };
        Pipeline {
            state: Mutex::new(state),
            reader: Condvar::new(),
            workers: Condvar::new(),
            writer: Condvar::new(),
        }
    }

    fn wake_all(&self) {
        self.reader.notify_all();
        self.workers.notify_all();
        self.writer.notify_all();
    }

    fn abandon(&self) {
        self.state.lock().is_abandoned = true;
        self.wake_all();
    }

    fn read(&self, jobs: impl Iterator<Item = Result<Job<T>>>) -> Result<()> {
        let _guard = AbandonOnPanic(self);
        let result = self.enqueue(jobs);
        self.state.lock().is_all_read = true;
        self.wake_all();
        result
    }

    fn enqueue(&self, jobs: impl Iterator<Item = Result<Job<T>>>) -> Result<()> {
        for job in jobs {
            let job = job?;
            let mut state = self.state.lock();
            state.queue_bytes += job.size();
            state.queue.push_back(job);
            state.unanswered += 1;
            self.workers.notify_one();
            while state.queue_bytes >= QUEUE_BYTES && !state.is_abandoned {
                self.reader.wait(&mut state);
            }
            if state.is_abandoned {
                break;
            }
        }
        Ok(())
    }

    fn work(&self, solve: impl Fn(T) -> Result<Report>) {
        let _guard = AbandonOnPanic(self);
        let mut json = Vec::new();
        let mut state = self.state.lock();
        while let Some(job) = self.take_job(&mut state) {
            let index = state.passed + state.row.len();
            state.row.push_back(None);
            drop(state);
            let failure = write_answer(job.line, solve(job.input), &mut json);
            state = self.state.lock();
            if failure.is_some() && state.worst != Some(ErrorKind::Input) {
                state.worst = failure;
            }
            let was_none_ready = state.ready.is_empty();
            state.put_answer(index, &mut json);
            // The writer waits for the first answer, and then lingers while more are coming and fit.
            let is_due = state.unanswered == 0 || state.ready.len() >= ROW_BYTES / 2;
            if was_none_ready || is_due {
                self.writer.notify_one();
            }
        }
    }

    /// Waits for a job, and for room for its answer. There is none once the run is over.
    fn take_job(&self, state: &mut MutexGuard<'_, State<T>>) -> Option<Job<T>> {
        loop {
            if state.is_abandoned || (state.is_all_read && state.queue.is_empty()) {
                return None;
            }
            if state.row_bytes + state.ready.len() < ROW_BYTES
                && let Some(job) = state.queue.pop_front()
            {
                state.queue_bytes -= job.size();
                // Only at half, so that the reader wakes once for many jobs.
                if state.queue_bytes <= QUEUE_BYTES / 2 {
                    self.reader.notify_one();
                }
                return Some(job);
            }
            self.workers.wait(state);
        }
    }

    fn write(&self, output: impl Write) -> io::Result<Option<ErrorKind>> {
        let _guard = AbandonOnPanic(self);
        self.write_answers(output).inspect_err(|_| self.abandon())
    }

    fn write_answers(&self, mut output: impl Write) -> io::Result<Option<ErrorKind>> {
        let mut answers = Vec::new();
        while self.take_ready(&mut answers) {
            output.write_all(&answers)?;
            output.flush()?;
            answers.clear();
            answers.shrink_to(ROW_BYTES);
        }
        Ok(self.state.lock().worst)
    }

    /// Waits for the answers that are next in order, and swaps the empty `answers` for them. Returns
    /// false once the run is over.
    fn take_ready(&self, answers: &mut Vec<u8>) -> bool {
        let mut state = self.state.lock();
        while state.ready.is_empty() {
            if state.is_abandoned || (state.is_all_read && state.unanswered == 0) {
                return false;
            }
            self.writer.wait(&mut state);
        }
        if state.unanswered > 0 && state.ready.len() < ROW_BYTES / 2 {
            self.writer.wait_for(&mut state, LINGER);
        }
        std::mem::swap(&mut state.ready, answers);
        self.workers.notify_all();
        true
    }
}

/// Without it, the other threads would wait for ever for one that has panicked.
struct AbandonOnPanic<'a, T>(&'a Pipeline<T>);

impl<T> Drop for AbandonOnPanic<'_, T> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.abandon();
        }
    }
}

#[cfg(test)]
mod tests;
