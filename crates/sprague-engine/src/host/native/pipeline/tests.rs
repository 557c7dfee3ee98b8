use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use super::*;

const COUNT: usize = 200;
/// The size of each job and of each answer.
const LARGE: usize = 1 << 20;
const WORKERS: usize = 3;
/// A full row, another that is being written, a job for each worker and one in the queue.
const MOST_AHEAD: usize = 2 * (ROW_BYTES / LARGE + WORKERS) + WORKERS + 1;

fn with_workers<T: Send>(count: usize, run: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap().install(run)
}

fn job(line: usize) -> Result<Job<usize>> {
    Ok(Job { line, bytes: LARGE, input: line })
}

fn large_answer() -> Result<Report> {
    Err(Error::limit("x".repeat(LARGE)))
}

/// Returns once `count` has stopped growing. A slow machine can only make that too early, which
/// weakens a test and does not fail it.
fn wait_until_still(count: &AtomicUsize) {
    loop {
        let before = count.load(SeqCst);
        std::thread::sleep(Duration::from_millis(200));
        if count.load(SeqCst) == before {
            return;
        }
    }
}

/// Counts the lines that it is given, after calling `before` with the count so far.
struct Output<'a, F> {
    lines: &'a AtomicUsize,
    before: F,
}

impl<F: FnMut(usize) -> io::Result<()>> Write for Output<'_, F> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (self.before)(self.lines.load(SeqCst))?;
        self.lines.fetch_add(memchr::memchr_iter(b'\n', bytes).count(), SeqCst);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_slow_first_job_or_a_slow_output_holds_back_the_reading() {
    for is_output_slow in [false, true] {
        let read = AtomicUsize::new(0);
        let written = AtomicUsize::new(0);
        let jobs = (0..COUNT).map(|line| {
            assert!(read.fetch_add(1, SeqCst) <= written.load(SeqCst) + MOST_AHEAD);
            job(line)
        });
        let solve = |line| {
            if line == 0 && !is_output_slow {
                wait_until_still(&read);
            }
            large_answer()
        };
        let before = |lines| {
            if lines == 0 && is_output_slow {
                wait_until_still(&read);
            }
            Ok(())
        };
        let output = Output { lines: &written, before };
        let result = with_workers(WORKERS, || answer_in_order(jobs, solve, output));
        assert_eq!(result.unwrap(), Ok(Some(ErrorKind::Limit)));
        assert_eq!(written.into_inner(), COUNT);
    }
}

#[test]
fn every_worker_has_a_job_at_once() {
    let all_at_work = std::sync::Barrier::new(WORKERS);
    let solve = |_| {
        assert!(rayon::current_thread_index().is_some());
        all_at_work.wait();
        large_answer()
    };
    let run = || answer_in_order((0..WORKERS).map(job), solve, io::sink());
    assert!(with_workers(WORKERS, run).is_ok());
}

#[test]
fn a_fault_in_reading_follows_the_answers_before_it() {
    let jobs = [job(1), job(2), Err(Error::input("torn")), job(4)];
    let mut output = Vec::new();
    let run = || answer_in_order(jobs.into_iter(), |_| Err(Error::limit("no")), &mut output);
    assert_eq!(with_workers(1, run).unwrap(), Err(Error::input("torn")));
    assert_eq!(output, b"{\"line\":1,\"error\":\"no\"}\n{\"line\":2,\"error\":\"no\"}\n");
}

#[test]
fn bad_input_is_graver_than_a_limit_in_either_order() {
    for bad in [0, 1] {
        let solve = |line| if line == bad { Err(Error::input("bad")) } else { large_answer() };
        let worst = answer_in_order((0..2).map(job), solve, io::sink());
        assert_eq!(worst.unwrap(), Ok(Some(ErrorKind::Input)));
    }
}

#[test]
fn a_failed_write_ends_an_endless_run() {
    let before = |_| Err(io::ErrorKind::StorageFull.into());
    let output = Output { lines: &AtomicUsize::new(0), before };
    let result = answer_in_order((0..).map(job), |_| large_answer(), output);
    assert_eq!(result.unwrap_err().kind(), io::ErrorKind::StorageFull);
}

#[test]
#[should_panic(expected = "the caller's fault")]
fn a_panic_in_a_job_ends_an_endless_run() {
    let solve = |line| if line == 5 { panic!("the caller's fault") } else { large_answer() };
    let _ = answer_in_order((0..).map(job), solve, io::sink());
}
