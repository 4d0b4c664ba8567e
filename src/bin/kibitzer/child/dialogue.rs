//! A long-lived program that is spoken to a line at a time.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use kibitzer::Stop;

use super::process::Child;

/// The longest single wait for a line.
const TICK: Duration = Duration::from_millis(10);

/// Dropping it stops the program and its descendants.
pub struct Dialogue {
    child: Child,
    said: Sender<String>,
    heard: Receiver<Result<Vec<u8>, Silence>>,
}

/// Why no line came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    TimedOut,
    /// Nothing more is read after such a line.
    TooLong,
    Closed,
}

#[derive(Debug, Default)]
pub struct Farewell {
    /// `None` if the program had to be stopped.
    pub status: Option<ExitStatus>,
    /// The end of its standard error.
    pub stderr: Vec<u8>,
}

impl Dialogue {
    /// Starts `command` without a shell. Its lines may have up to `max_line` bytes. `overhear`
    /// is given its standard error as it comes.
    pub fn start(
        command: &[OsString],
        max_line: usize,
        overhear: impl FnMut(&[u8]) + Send + 'static,
    ) -> anyhow::Result<Self> {
        let (child, stdin, stdout) = Child::start_in(None, command, Stdio::piped(), overhear)?;
        let mut stdin = stdin.expect("a pipe was asked for");
        let (said, to_write) = mpsc::channel::<String>();
        thread::spawn(move || {
            to_write
                .iter()
                .try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        // With so little room, a program that talks without end is held up and fills no memory.
        let (lines, heard) = mpsc::sync_channel(1);
        thread::spawn(move || listen(stdout, max_line, &lines));
        Ok(Self { child, said, heard })
    }

    /// Queues a line, so that a program that never reads holds nothing up.
    pub fn send(&mut self, line: &str) {
        // That the program has gone shows when a line is due from it.
        let _ = self.said.send(format!("{line}\n"));
    }

    /// The next line, without its line end. The time is up early if `stop` is due.
    ///
    /// The clock runs on while this process is suspended and cannot read. So the wait is made of
    /// short ones, and a suspension costs the program no more than two of those.
    pub fn receive(&mut self, within: Duration, stop: &Stop) -> Result<Vec<u8>, Silence> {
        let mut left = within;
        loop {
            let began = Instant::now();
            match self.heard.recv_timeout(TICK.min(left)) {
                Ok(line) => return line,
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Closed),
                Err(_) if left.is_zero() || stop.is_due() => return Err(Silence::TimedOut),
                Err(_) => left = left.saturating_sub(began.elapsed().min(2 * TICK)),
            }
        }
    }

    /// Ends the program's input, and stops the program unless it ends within `grace`.
    pub fn finish(mut self, grace: Duration) -> Farewell {
        drop(self.said);
        let ended = self.child.ends_within(grace);
        match ended.and_then(|_| self.child.finish()) {
            Ok((exit, stderr)) => Farewell {
                status: exit.status,
                stderr,
            },
            Err(_) => Farewell::default(),
        }
    }
}

fn listen(pipe: impl Read, max_line: usize, lines: &SyncSender<Result<Vec<u8>, Silence>>) {
    let mut pipe = BufReader::new(pipe);
    loop {
        let mut line = Vec::new();
        let room = (max_line + "\r\n".len()) as u64;
        let Ok(1..) = pipe.by_ref().take(room).read_until(b'\n', &mut line) else {
            return;
        };
        line.pop_if(|byte| *byte == b'\n');
        line.pop_if(|byte| *byte == b'\r');
        let fits = line.len() <= max_line;
        let line = fits.then_some(line).ok_or(Silence::TooLong);
        if lines.send(line).is_err() || !fits {
            return;
        }
    }
}
