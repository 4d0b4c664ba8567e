//! Fanning a job out to threads.
//!
//! Every job hands out its own tasks, so any number of threads gets it done. A thread that cannot
//! start, as none can in a browser, only makes it slower.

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
