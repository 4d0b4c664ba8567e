//! Runs the program under test once, within limits of time and output.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::family;

/// Far more than the answer to the largest input.
pub const MAX_OUTPUT: usize = 16 << 20;
/// How much of standard error is kept, from its end.
const MAX_ERRORS: usize = 2000;
/// How long a program's children may take to follow it out.
const GRACE: Duration = Duration::from_millis(200);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    Flooded,
    LeftChildren,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub read_input: bool,
}

pub struct Program<'a> {
    command: &'a [OsString],
    time_limit: Duration,
}

impl<'a> Program<'a> {
    /// From here on Ctrl-C ends the current run first, and this process after it.
    pub fn new(command: &'a [OsString], time_limit: Duration) -> anyhow::Result<Self> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        family::adopt_orphans();
        Ok(Self {
            command,
            time_limit,
        })
    }

    pub fn run(&self, input: &str) -> anyhow::Result<Run> {
        // A file, as judges give it. Unlike a pipe it cannot block on a program that never reads.
        let mut stdin = tempfile::tempfile().context("cannot create a temporary file")?;
        stdin
            .write_all(input.as_bytes())
            .and_then(|()| stdin.rewind())
            .context("cannot write a temporary file")?;
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(stdin.try_clone()?)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = family::spawn(&mut command).with_context(|| self.cannot_start())?;
        let (stdout, stderr) = (
            collect(child.stdout.take(), head),
            collect(child.stderr.take(), tail),
        );

        let mut output = None;
        let ending = self.watch(&mut child, &stdout, &mut output);
        family::kill(&mut child);
        let ending = ending?;
        // The pipes close with the last process, unless one escaped on a system that allows it.
        let rest = |pipe: Receiver<Vec<u8>>| {
            pipe.recv_timeout(Duration::from_secs(5))
                .unwrap_or_default()
        };
        let stdout = output.unwrap_or_else(|| rest(stdout));
        let ending = if stdout.len() > MAX_OUTPUT {
            Ending::Flooded
        } else {
            ending
        };
        Ok(Run {
            ending,
            stdout,
            stderr: rest(stderr),
            read_input: stdin.stream_position()? > 0,
        })
    }

    fn cannot_start(&self) -> String {
        let name = self.command[0].to_string_lossy();
        let hint = if name.contains(' ') {
            " (there is no shell, so give each word as its own argument)"
        } else if !name.contains('/') && std::path::Path::new(&self.command[0]).is_file() {
            " (for the file in this folder, put ./ or its interpreter in front)"
        } else {
            ""
        };
        format!("cannot start {name}{hint}")
    }

    /// Waits until the program and its children end or a limit is passed.
    fn watch(
        &self,
        child: &mut Child,
        stdout: &Receiver<Vec<u8>>,
        output: &mut Option<Vec<u8>>,
    ) -> anyhow::Result<Ending> {
        let start = Instant::now();
        let mut exited = None;
        loop {
            anyhow::ensure!(!INTERRUPTED.load(Ordering::Relaxed), Interrupted);
            *output = output.take().or_else(|| stdout.try_recv().ok());
            match child.try_wait()? {
                _ if output
                    .as_ref()
                    .is_some_and(|output| output.len() > MAX_OUTPUT) =>
                {
                    return Ok(Ending::Flooded);
                }
                Some(status) if !status.success() => return Ok(Ending::Crashed(status)),
                Some(_) if !family::has_survivors(child) => return Ok(Ending::Finished),
                Some(_) if exited.get_or_insert_with(Instant::now).elapsed() > GRACE => {
                    return Ok(Ending::LeftChildren);
                }
                None if start.elapsed() > self.time_limit => return Ok(Ending::TimedOut),
                _ => {}
            }
            // Looking often at first adds at most a tenth to a quick program's time.
            thread::sleep(
                (start.elapsed() / 10).clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        }
    }
}

/// Reads a pipe on a thread of its own, so that the program never waits for room in it.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    keep: fn(&mut dyn Read, &mut Vec<u8>) -> io::Result<()>,
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        if let Some(mut pipe) = pipe {
            // A pipe that fails has ended, and what came before still counts.
            let _ = keep(&mut pipe, &mut bytes);
        }
        sender.send(bytes)
    });
    receiver
}

fn head(pipe: &mut dyn Read, bytes: &mut Vec<u8>) -> io::Result<()> {
    pipe.take(MAX_OUTPUT as u64 + 1)
        .read_to_end(bytes)
        .map(drop)
}

fn tail(pipe: &mut dyn Read, bytes: &mut Vec<u8>) -> io::Result<()> {
    while (&mut *pipe).take(1 << 16).read_to_end(bytes)? > 0 {
        bytes.drain(..bytes.len().saturating_sub(MAX_ERRORS));
    }
    Ok(())
}
