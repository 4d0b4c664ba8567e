//! How a program ended, and what it used.

use std::process::ExitStatus;
use std::time::Duration;

/// How long a program's children may take to follow it out.
pub const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub struct Exit {
    /// `None` if it had to be stopped.
    pub status: Option<ExitStatus>,
    /// By the wall clock.
    pub time: Duration,
    /// The most bytes that any one of its processes had resident, where the system tells.
    pub peak_memory: Option<u64>,
    /// Whether processes that it started outlived it and had to be stopped.
    pub left_children: bool,
}

// Windows has no signals: a fault is a status, far above any that Unix can give.
const STACK_OVERFLOW: u32 = 0xc000_00fd;
const FAULTS: [(u32, &str); 7] = [
    (0xc000_0005, "access violation"),
    (0xc000_001d, "illegal instruction"),
    (0xc000_0094, "division by zero"),
    (STACK_OVERFLOW, "stack overflow"),
    (0xc000_0135, "a DLL is missing"),
    (0xc000_0374, "heap corruption"),
    (0xc000_0409, "abort or buffer overrun"),
];

/// The status, with the name of its signal or fault.
pub fn describe(status: ExitStatus) -> String {
    let is_this = |(code, _): &&(u32, &str)| status.code() == Some(*code as i32);
    match FAULTS.iter().find(is_this) {
        Some((_, name)) => format!("{status} ({name})"),
        None => status.to_string(),
    }
}

pub fn is_stack_overflow(status: ExitStatus) -> bool {
    status.code() == Some(STACK_OVERFLOW as i32)
}

/// Windows comes with a `python` that only points to its store, and then ends like this.
pub fn is_not_found(status: ExitStatus) -> bool {
    status.code() == Some(9009)
}
