//! Runs someone else's program: a solution under `stress` or `grade`, or a bot in a match.
//!
//! Whatever a program starts is stopped with it, however Kibitzer ends, and no other process is
//! touched. Any number can run at once, from any threads.

mod advice;
mod dialogue;
mod exit;
mod process;
mod program_file;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;
pub mod words;

pub use advice::PYTHON;
pub use dialogue::{Dialogue, Farewell, Silence};
pub use exit::{describe, is_not_found, is_stack_overflow};
pub use process::Child;
pub use program_file::is_program;
#[cfg(unix)]
pub use system::keep_if_asked;
pub use system::set_limits_as_judges_do;
