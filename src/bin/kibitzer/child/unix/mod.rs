//! On Unix each program runs under a keeper, which is a second Kibitzer process.
//!
//! ```text
//! Kibitzer <-- socket --> keeper -> program -> whatever it starts
//! ```
//!
//! - The keeper has no other children, so every orphan that Linux hands it is this program's.
//! - A process inherits its parent's peak memory, and a fresh keeper has only a megabyte or two.
//! - When the socket closes the keeper stops them all, even if Kibitzer was killed.

mod keeper;
mod report;

use std::ffi::OsString;
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{self, ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, FdFlag, fcntl};
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::resource::{Resource, getrlimit, setrlimit};

use super::exit::Exit;
use crate::signals;
pub use keeper::keep_if_asked;

/// From now on programs get `stack` bytes of stack, or as near as is allowed and never less than
/// before, and dump no core. Gives the size that they get.
pub fn set_limits_as_judges_do(stack: u64) -> Option<u64> {
    // Writing a core takes time, which would count against the program.
    let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
    let (usual, most) = getrlimit(Resource::RLIMIT_STACK).ok()?;
    let stack = stack.clamp(usual, most);
    setrlimit(Resource::RLIMIT_STACK, stack, most).ok()?;
    Some(stack)
}

pub struct Family {
    keeper: Arc<Keeper>,
    program_id: u32,
    _on_signal: signals::Guard,
}

struct Keeper {
    socket: UnixStream,
    process: Mutex<process::Child>,
}

impl Keeper {
    fn dismiss(&self) {
        // Each of these fails only if the keeper has gone.
        let _ = self.socket.shutdown(Shutdown::Write);
        let process = self.process.lock();
        let _ = process.unwrap_or_else(PoisonError::into_inner).wait();
    }
}

type Pipes = (Option<ChildStdin>, ChildStdout, ChildStderr);

impl Family {
    pub fn start(
        folder: Option<&Path>,
        command: &[OsString],
        stdin: Stdio,
    ) -> io::Result<(Self, Pipes)> {
        let (socket, far_end) = UnixStream::pair()?;
        let mut process = start_keeper(folder, command, stdin, far_end)?;
        let pipes = (
            process.stdin.take(),
            process.stdout.take().expect("a pipe was asked for"),
            process.stderr.take().expect("a pipe was asked for"),
        );
        let process = Mutex::new(process);
        let keeper = Arc::new(Keeper { socket, process });
        let program_id = report::read_start(&keeper.socket).inspect_err(|_| keeper.dismiss())?;
        let shared = Arc::clone(&keeper);
        let family = Self {
            keeper,
            program_id,
            _on_signal: signals::on_exit(move || shared.dismiss()),
        };
        Ok((family, pipes))
    }

    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        let mut report = [PollFd::new(self.keeper.socket.as_fd(), PollFlags::POLLIN)];
        let time = PollTimeout::try_from(time).unwrap_or(PollTimeout::MAX);
        loop {
            match poll(&mut report, time) {
                Err(Errno::EINTR) => {}
                ready => return Ok(ready? > 0),
            }
        }
    }

    pub fn memory_so_far(&self) -> Option<u64> {
        self.size_so_far("VmHWM:")
    }

    pub fn stack_so_far(&self) -> Option<u64> {
        self.size_so_far("VmStk:")
    }

    fn size_so_far(&self, field: &str) -> Option<u64> {
        Some(keeper::status_number(self.program_id, field)? * 1024)
    }

    pub fn finish(self) -> io::Result<Exit> {
        self.keeper.dismiss();
        let mut bytes = Vec::new();
        (&self.keeper.socket).read_to_end(&mut bytes)?;
        report::read_exit(&bytes)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.keeper.dismiss();
    }
}

fn start_keeper(
    folder: Option<&Path>,
    command: &[OsString],
    stdin: Stdio,
    socket: UnixStream,
) -> io::Result<process::Child> {
    // Linux's link still leads to this program after an upgrade has replaced the file.
    let mut keeper = match cfg!(target_os = "linux") {
        true => Command::new("/proc/self/exe"),
        false => Command::new(std::env::current_exe()?),
    };
    keeper
        .arg0("kibitzer")
        .args([keeper::FLAG, &socket.as_raw_fd().to_string()])
        .args(command)
        .stdin(stdin)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        // In a group of its own, it outlasts a Ctrl-C.
        .process_group(0);
    if let Some(folder) = folder {
        keeper.current_dir(folder);
    }
    let hand_over = move || Ok(fcntl(&socket, FcntlArg::F_SETFD(FdFlag::empty())).map(drop)?);
    // SAFETY: the hook makes one `fcntl` call, which is allowed between `fork` and `exec`.
    unsafe { keeper.pre_exec(hand_over) };
    keeper.spawn()
}
