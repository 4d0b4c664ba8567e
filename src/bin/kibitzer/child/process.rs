//! A running program with all that it starts.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::advice;
use super::exit::Exit;
use super::system::Family;

/// How much of standard error is kept from its start, and as much from its end.
const MAX_ERRORS: usize = 2000;
const GAP: &str = "\n[...]\n";

/// Dropping it stops the program and its descendants.
pub struct Child {
    family: Family,
    stderr: Receiver<Vec<u8>>,
}

impl Child {
    /// A pipe closes with the last process, unless one escaped on a system that allows it. This
    /// is how long to wait for that.
    pub const LAST_BYTES: Duration = Duration::from_secs(5);

    /// Starts `command` without a shell, in `folder` if one is given. Gives its input too, if
    /// `stdin` asks for a pipe. `overhear` is given all of standard error as it comes.
    pub fn start_in(
        folder: Option<&Path>,
        command: &[OsString],
        stdin: Stdio,
        overhear: impl FnMut(&[u8]) + Send + 'static,
    ) -> anyhow::Result<(Self, Option<ChildStdin>, ChildStdout)> {
        let Some(name) = command.first() else {
            anyhow::bail!("the command is empty");
        };
        let (family, (stdin, stdout, errors)) = advice::refuse_source(name)
            .and_then(|()| Family::start(folder, command, stdin))
            .map_err(|cause| advice::cannot_start(name, &cause))?;
        let (sender, stderr) = mpsc::channel();
        thread::spawn(move || sender.send(both_ends(errors, overhear)));
        Ok((Self { family, stderr }, stdin, stdout))
    }

    /// Whether the program and its descendants end within `time`.
    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        self.family.ends_within(time)
    }

    /// The peak memory so far, where the system tells. Linux tells only the first process's.
    pub fn memory_so_far(&self) -> Option<u64> {
        self.family.memory_so_far()
    }

    /// Likewise the size of the first process's stack.
    pub fn stack_so_far(&self) -> Option<u64> {
        self.family.stack_so_far()
    }

    /// Stops what still runs. Gives the start and the end of standard error too.
    pub fn finish(self) -> io::Result<(Exit, Vec<u8>)> {
        let exit = self.family.finish()?;
        let stderr = self.stderr.recv_timeout(Self::LAST_BYTES);
        Ok((exit, stderr.unwrap_or_default()))
    }
}

fn both_ends(mut pipe: impl Read, mut overhear: impl FnMut(&[u8])) -> Vec<u8> {
    let (mut bytes, mut chunk) = (Vec::new(), vec![0; 1 << 16]);
    loop {
        match pipe.read(&mut chunk) {
            Ok(length @ 1..) => {
                overhear(&chunk[..length]);
                bytes.extend(&chunk[..length]);
                if bytes.len() > 2 * MAX_ERRORS + GAP.len() {
                    bytes.splice(MAX_ERRORS..bytes.len() - MAX_ERRORS, GAP.bytes());
                }
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            // A pipe that fails has ended, and what came before still counts.
            _ => return bytes,
        }
    }
}
