//! A second thread that works a few chunks of heaps ahead of the first.

use std::sync::mpsc::{channel, Receiver, Sender, TryRecvError};

/// It answers each job in turn, and ends when this is dropped.
pub(super) struct Helper<Job, Answer> {
    jobs: Sender<Job>,
    answers: Receiver<Answer>,
}

/// Waking a sleeping thread takes about as long as a job does.
fn receive<T>(receiver: &Receiver<T>) -> Option<T> {
    for _ in 0..2000 {
        match receiver.try_recv() {
            Err(TryRecvError::Empty) => std::thread::yield_now(),
            received => return received.ok(),
        }
    }
    receiver.recv().ok()
}

impl<Job: Send + 'static, Answer: Send + 'static> Helper<Job, Answer> {
    pub(super) fn spawn(mut work: impl FnMut(Job) -> Answer + Send + 'static) -> Option<Self> {
        let ((jobs, inbox), (outbox, answers)) = (channel(), channel());
        let serve =
            move || while receive(&inbox).is_some_and(|job| outbox.send(work(job)).is_ok()) {};
        std::thread::Builder::new().spawn(serve).ok().map(|_| Helper { jobs, answers })
    }

    /// Sends a job, and takes the oldest answer unless `is_first`.
    pub(super) fn exchange(&self, job: Job, is_first: bool) -> Option<Answer> {
        self.jobs.send(job).ok().filter(|()| !is_first).and_then(|()| receive(&self.answers))
    }
}
