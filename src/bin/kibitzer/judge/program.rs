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

use crate::child::{self, Child};
use crate::files::Scratch;

/// How much of a flood is kept.
const FLOOD_SAMPLE: usize = 1 << 16;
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

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
    /// In bytes, where the system tells.
    pub peak_memory: Option<u64>,
    /// True only if that is certain.
    pub ignored_input: bool,
    /// Whether it seems to have died of a full stack.
    pub overflowed: bool,
}

/// The sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: Option<u64>,
    pub output: usize,
    /// What the system gives every program, where it tells.
    pub stack: Option<u64>,
}

impl Limits {
    pub fn of_time(time: Duration) -> Self {
        Self {
            time,
            memory: None,
            output: 16 << 20,
            stack: None,
        }
    }
}

pub struct Program {
    pub command: Vec<OsString>,
    /// Where it was built, and runs.
    pub folder: Option<Scratch>,
}

impl Program {
    /// One that is ready, and runs where the user is.
    pub fn new(command: Vec<OsString>) -> Self {
        let folder = None;
        Self { command, folder }
    }

    /// `stop` ends the run with [`Interrupted`].
    pub fn run(&self, input: &[u8], limits: Limits, stop: &Stop) -> anyhow::Result<Run> {
        let mut stdin = input_file(input).context("cannot write a temporary file")?;
        let folder = self.folder.as_ref().map(Scratch::path);
        let (mut child, _, mut pipe) =
            Child::start_in(folder, &self.command, stdin.try_clone()?.into(), |_| {})?;
        let deadline = Instant::now() + limits.time;
        // On a thread of its own, so that the program never waits for room in the pipe.
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = Vec::new();
            // A pipe that fails has ended, and what came before still counts.
            let _ = (&mut pipe)
                .take(limits.output as u64 + 1)
                .read_to_end(&mut bytes);
            let _ = sender.send(bytes);
            // To close it on a flood would add an error of our making to the program's own.
            io::copy(&mut pipe, &mut io::sink())
        });

        let is_flood = |bytes: &Vec<u8>| bytes.len() > limits.output;
        let is_too_much = |memory| limits.memory.is_some() && memory > limits.memory;
        let (mut stdout, mut memory, mut stack) = (None, None, None);
        while !(child.ends_within(GLANCE)?
            || stop.is_due()
            || Instant::now() > deadline
            || is_too_much(memory)
            || stdout.as_ref().is_some_and(is_flood))
        {
            stdout = stdout.or_else(|| output.try_recv().ok());
            memory = memory.max(child.memory_so_far());
            stack = stack.max(child.stack_so_far());
        }
        let finished = child.finish();
        anyhow::ensure!(!stop.is_due(), Interrupted);
        let (exit, stderr) = finished?;
        let mut stdout = stdout
            .or_else(|| output.recv_timeout(Child::LAST_BYTES).ok())
            .unwrap_or_default();
        let peak_memory = memory.max(exit.peak_memory);
        let ending = match exit.status {
            _ if is_flood(&stdout) => Ending::Flooded,
            _ if is_too_much(peak_memory) => Ending::OutOfMemory,
            None => Ending::TimedOut,
            _ if exit.time > limits.time => Ending::TimedOut,
            Some(status) if !status.success() => Ending::Crashed(status),
            _ if exit.left_children => Ending::LeftChildren,
            _ => Ending::Finished,
        };
        if ending == Ending::Flooded {
            stdout = stdout[..FLOOD_SAMPLE].to_vec();
        }
        if cfg!(windows) {
            stdout = as_written(&stdout);
        }
        // The stack is seen only now and then, and only the first process's.
        let room = [limits.stack, limits.memory].into_iter().flatten().min();
        let is_deep = room.is_some_and(|room| stack > Some(room / 4))
            || exit.status.is_some_and(child::is_stack_overflow)
            || (limits.stack.zip(peak_memory))
                .is_some_and(|(room, peak)| peak.abs_diff(room) < room / 16);
        let has_died = matches!(ending, Ending::Crashed(_) | Ending::OutOfMemory);
        Ok(Run {
            overflowed: has_died && (is_deep || tells_of_overflow(&stderr)),
            ending,
            stdout,
            stderr,
            time: exit.time,
            peak_memory,
            ignored_input: is_unread(&mut stdin).unwrap_or(false),
        })
    }
}

/// On Windows the runtimes of C, Java and Python put a CR before each LF. On a judge they do not.
fn as_written(output: &[u8]) -> Vec<u8> {
    let is_added = |at: usize| output[at..].starts_with(b"\r\n");
    let kept = (0..output.len()).filter(|&at| !is_added(at));
    kept.map(|at| output[at]).collect()
}

/// As Rust, Java, Python and the address sanitizer do.
fn tells_of_overflow(stderr: &[u8]) -> bool {
    let words = [
        "overflowed its stack",
        "StackOverflowError",
        "RecursionError",
        "stack-overflow",
    ];
    words
        .iter()
        .any(|word| memchr::memmem::find(stderr, word.as_bytes()).is_some())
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
