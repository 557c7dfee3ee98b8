//! A second thread that works a few chunks of heaps ahead of the first.

use std::sync::mpsc::{channel, Receiver, Sender, TryRecvError};

/// It answers each job in turn, and ends when this is dropped.
pub struct Helper<Job, Answer> {
    jobs: Sender<Job>,
    answers: Receiver<Answer>,
}

/// Waking a sleeping thread takes about as long as a job does, so it looks this often first.
const POLLS: usize = 2000;

fn receive<T>(receiver: &Receiver<T>) -> Option<T> {
    for _ in 0..POLLS {
        match receiver.try_recv() {
            Err(TryRecvError::Empty) => std::thread::yield_now(),
            received => return received.ok(),
        }
    }
    receiver.recv().ok()
}

impl<Job: Send + 'static, Answer: Send + 'static> Helper<Job, Answer> {
    pub fn spawn(mut work: impl FnMut(Job) -> Answer + Send + 'static) -> Option<Self> {
        let (jobs, inbox) = channel();
        let (outbox, answers) = channel();
        let serve = move || {
            while let Some(job) = receive(&inbox) {
                if outbox.send(work(job)).is_err() {
                    break;
                }
            }
        };
        std::thread::Builder::new().spawn(serve).ok()?;
        Some(Helper { jobs, answers })
    }

    /// Sends the first job. If the thread has gone, the next exchange will say so.
    pub fn send(&self, job: Job) {
        let _ = self.jobs.send(job);
    }

    /// Sends a job, and takes the answer to the one before, unless the thread has gone.
    pub fn exchange(&self, job: Job) -> Option<Answer> {
        self.jobs.send(job).ok()?;
        receive(&self.answers)
    }
}
