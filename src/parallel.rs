//! Fanning a job out to threads.
//!
//! Every job hands out its own tasks, so any number of threads gets it done. A thread that cannot
//! start, as none can in a browser, only makes it slower.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};
use std::thread;

/// One a core for 0, and never more than that: all the jobs are bound by the processor.
pub(crate) fn thread_count(wanted: usize) -> usize {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    match wanted {
        0 => cores(),
        1 => 1,
        _ => wanted.min(cores()),
    }
}

/// Runs `lead` on this thread and `help` on `threads - 1` others, and waits for them all.
pub(crate) fn fan_out<T>(threads: usize, help: impl Fn() + Sync, lead: impl FnOnce() -> T) -> T {
    fan_out_later(help, |widen| {
        widen(threads);
        lead()
    })
}

/// The same, for a job that learns only as it goes whether threads are worth starting. `lead` is
/// given a function to call once with the number of threads.
pub(crate) fn fan_out_later<T>(
    help: impl Fn() + Sync,
    lead: impl FnOnce(&dyn Fn(usize)) -> T,
) -> T {
    thread::scope(|scope| {
        lead(&|threads| {
            for _ in 1..threads {
                let _ = thread::Builder::new().spawn_scoped(scope, &help);
            }
        })
    })
}

/// Makes the pieces `0..count` on several threads, each in a buffer of its own, and delivers them
/// in order until that fails. `progress` is told the share delivered, on this thread.
pub(crate) fn in_turn<Buffer: Default, E: Send>(
    threads: usize,
    count: usize,
    make: impl Fn(usize, &mut Buffer) + Sync,
    deliver: impl FnMut(&Buffer) -> Result<(), E> + Send,
    progress: &mut dyn FnMut(f64),
) -> Result<(), E> {
    const NO_PANIC: &str = "no delivery panics";
    let (tickets, passed) = (AtomicUsize::new(0), Condvar::new());
    let desk = Mutex::new((0, deliver, Ok(())));
    let work = |progress: &mut dyn FnMut(f64)| {
        let mut buffer = Buffer::default();
        loop {
            let piece = tickets.fetch_add(1, Relaxed);
            if piece >= count {
                return;
            }
            make(piece, &mut buffer);
            let waited = passed.wait_while(desk.lock().expect(NO_PANIC), |desk| desk.0 != piece);
            let mut guard = waited.expect(NO_PANIC);
            let (turn, deliver, outcome) = &mut *guard;
            *turn += 1;
            passed.notify_all();
            if outcome.is_ok() {
                *outcome = deliver(&buffer);
            }
            if outcome.is_err() {
                return;
            }
            drop(guard);
            progress(piece as f64 / count as f64);
        }
    };
    fan_out(threads, || work(&mut drop), || work(progress));
    desk.into_inner().expect(NO_PANIC).2?;
    progress(1.0);
    Ok(())
}
