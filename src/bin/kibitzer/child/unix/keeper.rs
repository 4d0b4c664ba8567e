//! The keeper's side: start the program, wait for it, stop what it leaves, and report.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::{FromRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use nix::errno::Errno;
use nix::fcntl::{FcntlArg, FdFlag, fcntl};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::{Pid, dup2_stdin, dup2_stdout};
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};

use super::report;
use crate::child::exit::{Exit, GRACE};

/// A keeper is run as `kibitzer FLAG SOCKET COMMAND...`.
pub const FLAG: &str = "--keep-for-kibitzer";

static IS_DISMISSED: AtomicBool = AtomicBool::new(false);
/// From here on the program's id may be another process's.
static IS_REAPED: AtomicBool = AtomicBool::new(false);

/// Does a keeper's work, if this process was started as one.
pub fn keep_if_asked() -> Option<ExitCode> {
    let mut arguments = std::env::args_os().skip(1);
    arguments.next().filter(|first| first == FLAG)?;
    let socket: RawFd = arguments.next()?.to_str()?.parse().ok()?;
    let name = arguments.next().filter(|_| socket > 2)?;
    // SAFETY: the process that started this one left the socket open for it, and nothing here
    // has opened a file yet, so nothing else owns that number.
    let socket = unsafe { UnixStream::from_raw_fd(socket) };
    Some(match keep(&socket, name, arguments.collect()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    })
}

fn keep(socket: &UnixStream, name: OsString, arguments: Vec<OsString>) -> io::Result<()> {
    fcntl(socket, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC))?;
    let (mut dismissal, nothing) = (socket.try_clone()?, File::open("/dev/null")?);
    let start = Instant::now();
    let mut program = match start_program(name, arguments) {
        Ok(program) => program,
        Err(error) => return report::write_start(socket, Err(&error)),
    };
    let id = Pid::from_raw(program.id() as i32);
    // Whatever fails from here on, the program must still be stopped.
    let _ = report::write_start(socket, Ok(program.id()));
    // A pipe that the program closes must close, so hold no copy.
    let _ = dup2_stdin(&nothing).and(dup2_stdout(&nothing));
    thread::spawn(move || {
        let _ = dismissal.read_to_end(&mut Vec::new());
        IS_DISMISSED.store(true, SeqCst);
        if !IS_REAPED.load(SeqCst) {
            let _ = kill(id, Signal::SIGKILL);
        }
    });

    // The wrapper's own `wait` would wait for the whole group.
    let status = program.inner_mut().wait()?;
    IS_REAPED.store(true, SeqCst);
    let time = start.elapsed();
    let was_stopped = IS_DISMISSED.load(SeqCst) && status.signal() == Some(Signal::SIGKILL as i32);
    while status.success()
        && has_survivors(id)
        && start.elapsed() < time + GRACE
        && !IS_DISMISSED.load(SeqCst)
    {
        thread::sleep(Duration::from_millis(1));
    }
    let left_children = has_survivors(id);
    if left_children {
        let _ = program.start_kill();
        kill_orphans();
    }
    let exit = Exit {
        status: (!was_stopped).then_some(status),
        time,
        peak_memory: peak_memory(),
        left_children,
    };
    report::write_exit(socket, exit)
}

fn start_program(name: OsString, arguments: Vec<OsString>) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = CommandWrap::with_new(name, |command| {
        command.args(arguments);
    });
    command.wrap(ProcessGroup::leader());
    #[cfg(target_os = "linux")]
    {
        use nix::sys::prctl::{set_child_subreaper, set_pdeathsig};
        use std::os::unix::process::CommandExt;

        // Without this, the group alone still holds all but those that leave it on purpose.
        let _ = set_child_subreaper(true);
        // A hook also makes the start a true `fork`. After a `vfork`, the program's peak memory
        // would count the keeper's code.
        let die_with_keeper = || Ok(set_pdeathsig(Signal::SIGKILL)?);
        // SAFETY: the hook makes one `prctl` call, which is allowed between `fork` and `exec`.
        unsafe { command.command_mut().pre_exec(die_with_keeper) };
    }
    command.spawn()
}

fn has_survivors(group: Pid) -> bool {
    has_running_children() || killpg(group, None).is_ok()
}

/// Reaps the children that have ended and tells whether others remain.
fn has_running_children() -> bool {
    loop {
        match waitpid(None, Some(WaitPidFlag::WNOHANG)) {
            Ok(WaitStatus::StillAlive) => return true,
            Err(Errno::ECHILD) => return false,
            _ => {}
        }
    }
}

/// Each death hands over the next generation. The bound is for a process that cannot be killed.
fn kill_orphans() {
    let start = Instant::now();
    while has_running_children() && start.elapsed() < Duration::from_secs(10) {
        let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids = processes.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        for id in ids.filter(|&id| status_number(id, "PPid:") == Some(std::process::id().into())) {
            let _ = kill(Pid::from_raw(id as i32), Signal::SIGKILL);
        }
        thread::sleep(Duration::from_millis(1));
    }
}

/// A field of a process's status, where there is a `/proc` to tell.
pub fn status_number(id: u32, field: &str) -> Option<u64> {
    let status = fs::read(format!("/proc/{id}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let value = status.lines().find_map(|line| line.strip_prefix(field))?;
    value.split_whitespace().next()?.parse().ok()
}

fn peak_memory() -> Option<u64> {
    let unit = if cfg!(target_vendor = "apple") {
        1
    } else {
        1024
    };
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    Some(u64::try_from(usage.max_rss()).ok()? * unit)
}
