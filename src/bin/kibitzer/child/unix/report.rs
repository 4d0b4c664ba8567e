//! The two things that a keeper says: whether the program started, and how it ended.

use std::io::{self, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use crate::child::exit::Exit;

/// The process id, or the system's error number negated.
pub fn write_start(mut socket: impl Write, started: Result<u32, &io::Error>) -> io::Result<()> {
    let number = started.map_or_else(
        |error| -i64::from(error.raw_os_error().unwrap_or(nix::libc::EINVAL)),
        i64::from,
    );
    socket.write_all(&number.to_ne_bytes())
}

pub fn read_start(mut socket: impl Read) -> io::Result<u32> {
    let mut bytes = [0; 8];
    socket.read_exact(&mut bytes).map_err(|_| lost())?;
    let number = i64::from_ne_bytes(bytes);
    u32::try_from(number).map_err(|_| io::Error::from_raw_os_error(-number as i32))
}

type ExitFields = (Option<i32>, Duration, Option<u64>, bool);

pub fn write_exit(mut socket: impl Write, exit: Exit) -> io::Result<()> {
    let status = exit.status.map(ExitStatus::into_raw);
    let fields: ExitFields = (status, exit.time, exit.peak_memory, exit.left_children);
    socket.write_all(&serde_json::to_vec(&fields)?)
}

pub fn read_exit(bytes: &[u8]) -> io::Result<Exit> {
    let (status, time, peak_memory, left_children): ExitFields =
        serde_json::from_slice(bytes).map_err(|_| lost())?;
    Ok(Exit {
        status: status.map(ExitStatus::from_raw),
        time,
        peak_memory,
        left_children,
    })
}

fn lost() -> io::Error {
    io::Error::other("the process that watched the program was killed")
}
