//! What happens when the command is told to end: by Ctrl-C, `kill`, Ctrl-\ or a hang-up.
//!
//! Until a command asks for something here, signals act as they always do.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

use kibitzer::Stop;

/// Signals this close together are one request: `timeout` sends its own to a process, and again
/// to the process's group.
const ECHO: Duration = Duration::from_millis(500);

enum Reaction {
    CleanUp(Box<dyn FnOnce() + Send>),
    /// With the time of the signal that requested it.
    Stop(Stop, Option<Instant>),
}

static REACTIONS: Mutex<BTreeMap<u64, Reaction>> = Mutex::new(BTreeMap::new());

fn reactions() -> MutexGuard<'static, BTreeMap<u64, Reaction>> {
    REACTIONS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps a reaction in force until it is dropped.
#[must_use]
pub struct Guard(u64);

impl Drop for Guard {
    fn drop(&mut self) {
        reactions().remove(&self.0);
    }
}

fn add(reaction: Reaction) -> Guard {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(listen);
    let mut reactions = reactions();
    let key = reactions.last_key_value().map_or(0, |(last, _)| last + 1);
    reactions.insert(key, reaction);
    Guard(key)
}

/// Runs `cleanup` before a signal ends the process. It must not make or drop a [`Guard`].
pub fn on_exit(cleanup: impl FnOnce() + Send + 'static) -> Guard {
    add(Reaction::CleanUp(Box::new(cleanup)))
}

/// Turns the first signal into a [`Stop`], so that a command can finish tidily. The next ends it.
pub struct Caught {
    stop: Stop,
    _guard: Guard,
}

pub fn catch() -> Caught {
    let stop = Stop::new();
    Caught {
        _guard: add(Reaction::Stop(stop.clone(), None)),
        stop,
    }
}

impl Caught {
    pub fn stop(&self) -> &Stop {
        &self.stop
    }
}

/// The lock is held to the end, so that nothing new can start that would need cleaning up.
fn react(end: impl FnOnce()) {
    let mut reactions = reactions();
    for reaction in reactions.values_mut() {
        match reaction {
            Reaction::Stop(stop, heard) if !stop.is_due() => {
                *heard = Some(Instant::now());
                return stop.request();
            }
            Reaction::Stop(_, Some(heard)) if heard.elapsed() < ECHO => return,
            _ => {}
        }
    }
    while let Some((_, reaction)) = reactions.pop_last() {
        if let Reaction::CleanUp(cleanup) = reaction {
            cleanup();
        }
    }
    end();
}

#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

    /// As under `nohup`, or in the background of a script.
    fn is_ignored(signal: libc::c_int) -> bool {
        let mut action = std::mem::MaybeUninit::<libc::sigaction>::zeroed();
        // SAFETY: with no new action this only fills in `action`, which is valid as zeros.
        unsafe {
            libc::sigaction(signal, std::ptr::null(), action.as_mut_ptr());
            action.assume_init().sa_sigaction == libc::SIG_IGN
        }
    }

    // The thread takes the signals over itself, so that if it cannot start they still act.
    let (ready, wait) = std::sync::mpsc::channel::<()>();
    let _ = std::thread::Builder::new().spawn(move || {
        let wanted = [SIGINT, SIGTERM, SIGQUIT, SIGHUP].into_iter();
        let signals = Signals::new(wanted.filter(|&signal| !is_ignored(signal)));
        drop(ready);
        let Ok(mut signals) = signals else { return };
        for signal in signals.forever() {
            react(|| drop(emulate_default_handler(signal)));
        }
    });
    let _ = wait.recv();
}

#[cfg(windows)]
fn listen() {
    let _ = ctrlc::set_handler(|| react(|| std::process::exit(130)));
}
