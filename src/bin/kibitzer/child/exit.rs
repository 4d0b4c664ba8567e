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
