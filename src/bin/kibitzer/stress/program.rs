//! Runs the program under test once, within limits of time, memory and output.

use std::ffi::OsString;
use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, Write};
use std::process::ExitStatus;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Context;
use kibitzer::Stop;

use crate::child::Child;

/// Far more than the answer to the largest input.
pub const MAX_OUTPUT: usize = 16 << 20;
/// How often a running program is looked at. Its end is seen at once.
const GLANCE: Duration = Duration::from_millis(10);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    OutOfMemory,
    Flooded,
    LeftChildren,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
    /// In bytes, where the system tells.
    pub peak_memory: Option<u64>,
    /// True only if that is certain.
    pub ignored_input: bool,
}

pub struct Program<'a> {
    pub command: &'a [OsString],
    pub time_limit: Duration,
    /// In bytes.
    pub memory_limit: Option<u64>,
    /// Ends a run with [`Interrupted`].
    pub stop: &'a Stop,
}

impl Program<'_> {
    pub fn run(&self, input: &[u8]) -> anyhow::Result<Run> {
        let mut stdin = input_file(input).context("cannot write a temporary file")?;
        let (mut child, _, pipe) = Child::start(self.command, stdin.try_clone()?.into())?;
        let deadline = Instant::now() + self.time_limit;
        // On a thread of its own, so that the program never waits for room in the pipe.
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = Vec::new();
            // A pipe that fails has ended, and what came before still counts.
            let _ = pipe.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut bytes);
            sender.send(bytes)
        });

        let is_flood = |bytes: &Vec<u8>| bytes.len() > MAX_OUTPUT;
        let is_too_much = |memory| self.memory_limit.is_some() && memory > self.memory_limit;
        let (mut stdout, mut memory) = (None, None);
        while !(child.ends_within(GLANCE)?
            || self.stop.is_due()
            || Instant::now() > deadline
            || is_too_much(memory)
            || stdout.as_ref().is_some_and(is_flood))
        {
            stdout = stdout.or_else(|| output.try_recv().ok());
            memory = memory.max(child.memory_so_far());
        }
        let finished = child.finish();
        anyhow::ensure!(!self.stop.is_due(), Interrupted);
        let (exit, stderr) = finished?;
        let stdout = stdout
            .or_else(|| output.recv_timeout(Child::LAST_BYTES).ok())
            .unwrap_or_default();
        let peak_memory = memory.max(exit.peak_memory);
        let ending = match exit.status {
            _ if is_flood(&stdout) => Ending::Flooded,
            _ if is_too_much(peak_memory) => Ending::OutOfMemory,
            None => Ending::TimedOut,
            _ if exit.time > self.time_limit => Ending::TimedOut,
            Some(status) if !status.success() => Ending::Crashed(status),
            _ if exit.left_children => Ending::LeftChildren,
            _ => Ending::Finished,
        };
        Ok(Run {
            ending,
            stdout,
            stderr,
            time: exit.time,
            peak_memory,
            ignored_input: is_unread(&mut stdin).unwrap_or(false),
        })
    }
}

/// A file, as judges give it. Unlike a pipe it cannot block on a program that never reads.
fn input_file(input: &[u8]) -> io::Result<File> {
    // A file in memory keeps times of access however the disks are mounted.
    #[cfg(target_os = "linux")]
    let mut file = {
        use nix::sys::memfd::{MFdFlags, memfd_create};
        File::from(memfd_create("input", MFdFlags::MFD_CLOEXEC)?)
    };
    #[cfg(not(target_os = "linux"))]
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    // Where this fails, `is_unread` says no.
    let _ = file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH));
    Ok(file)
}

/// A program that opens `/dev/stdin` or maps the file moves no position, but it does leave a time
/// of access. Not every file system keeps those, so one read from here tests that this one does.
fn is_unread(file: &mut File) -> io::Result<bool> {
    let is_fresh =
        |file: &File| io::Result::Ok(file.metadata()?.accessed()? == SystemTime::UNIX_EPOCH);
    Ok(file.stream_position()? == 0
        && is_fresh(file)?
        && file.read(&mut [0])? == 1
        && !is_fresh(file)?)
}
