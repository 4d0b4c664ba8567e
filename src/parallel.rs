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

/// Gives each of `tasks` to whichever thread is free.
pub(crate) fn share_out<T>(
    threads: usize,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T) + Sync,
) {
    let tasks = Mutex::new(tasks);
    let next = || tasks.lock().expect("no list of tasks panics").next();
    let work = || std::iter::from_fn(next).for_each(&work);
    fan_out(threads, work, work);
}

/// Something that the holders of the tickets 0, 1, 2 and so on have to themselves, in that order.
pub(crate) struct Turns<T> {
    /// The ticket that comes next, and the thing.
    state: Mutex<(usize, T)>,
    passed: Condvar,
}

impl<T> Turns<T> {
    const NO_PANIC: &str = "no turn panics";
    /// Most turns take less time than a thread does to sleep and wake, so it first looks this often.
    const LOOKS: usize = 400;

    pub fn new(thing: T) -> Self {
        Self {
            state: Mutex::new((0, thing)),
            passed: Condvar::new(),
        }
    }

    /// Waits for a ticket's turn. Every ticket must take it, since later ones wait for that.
    pub fn take<R>(&self, ticket: usize, work: impl FnOnce(&mut T) -> R) -> R {
        let look = |_| {
            let state = self.state.try_lock().ok().filter(|state| state.0 == ticket);
            if state.is_none() {
                (0..16).for_each(|_| std::hint::spin_loop());
            }
            state
        };
        let mut state = (0..Self::LOOKS).find_map(look).unwrap_or_else(|| {
            let state = self.state.lock().expect(Self::NO_PANIC);
            let waited = self.passed.wait_while(state, |state| state.0 != ticket);
            waited.expect(Self::NO_PANIC)
        });
        // Those woken now wait for the lock, and so hear of it if `work` panics.
        state.0 += 1;
        self.passed.notify_all();
        work(&mut state.1)
    }

    pub fn into_inner(self) -> T {
        self.state.into_inner().expect(Self::NO_PANIC).1
    }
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
    let (tickets, desk) = (AtomicUsize::new(0), Turns::new((deliver, Ok(()))));
    let work = |progress: &mut dyn FnMut(f64)| {
        let mut buffer = Buffer::default();
        let pieces = std::iter::repeat_with(|| tickets.fetch_add(1, Relaxed));
        for piece in pieces.take_while(|&piece| piece < count) {
            make(piece, &mut buffer);
            let has_failed = desk.take(piece, |(deliver, outcome)| {
                if outcome.is_ok() {
                    *outcome = deliver(&buffer);
                }
                outcome.is_err()
            });
            if has_failed {
                return;
            }
            progress(piece as f64 / count as f64);
        }
    };
    fan_out(threads, || work(&mut drop), || work(progress));
    desk.into_inner().1?;
    progress(1.0);
    Ok(())
}
