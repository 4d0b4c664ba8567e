//! On Windows a job object holds a program and all that it starts.

mod memory;

use std::any::Any;
use std::ffi::OsString;
use std::io;
use std::os::windows::io::AsHandle;
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{
    ChildWrapper, CommandWrap, CreationFlags, JobObject, JobObjectChild, KillOnDrop,
};
use windows::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

use super::exit::{Exit, GRACE};
use crate::signals;
use memory::Meter;

const TICK: Duration = Duration::from_millis(1);
/// How long to wait for a process that cannot be killed.
const MAX_DYING: Duration = Duration::from_secs(10);

/// Here a program's stack is fixed in its file.
pub fn set_limits_as_judges_do(_stack: u64) -> Option<u64> {
    None
}

pub struct Family {
    job: Arc<Job>,
    meter: Meter,
    start: Instant,
    ended: Option<(ExitStatus, Duration)>,
    _on_signal: signals::Guard,
}

/// Windows ends the job when its handle closes, however this process ends.
struct Job(Mutex<Box<JobObjectChild>>);

impl Job {
    fn lock(&self) -> MutexGuard<'_, Box<JobObjectChild>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for the end too, since a running program's folder cannot be removed.
    fn stop(&self) {
        let (mut job, start) = (self.lock(), Instant::now());
        let _ = job.start_kill();
        while matches!(job.try_wait(), Ok(None)) && start.elapsed() < MAX_DYING {
            thread::sleep(TICK);
        }
    }
}

type Pipes = (Option<ChildStdin>, ChildStdout, ChildStderr);

impl Family {
    pub fn start(
        folder: Option<&Path>,
        command: &[OsString],
        stdin: Stdio,
    ) -> io::Result<(Self, Pipes)> {
        // The program inherits this. Without it, a crash would wait in a dialog until it timed out.
        // SAFETY: the call takes only flags.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        let mut job = CommandWrap::with_new(&command[0], |program| {
            if let Some(folder) = folder {
                program.current_dir(folder);
            }
            program
                .args(&command[1..])
                .stdin(stdin)
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        })
        // In a group of its own it gets no Ctrl-C, which would look like a crash.
        .wrap(CreationFlags(CREATE_NEW_PROCESS_GROUP.0))
        .wrap(KillOnDrop)
        .wrap(JobObject)
        .spawn()?;
        // Only now does it run. Until then a virus scanner may have been reading its file.
        let start = Instant::now();
        let pipes = (
            job.stdin().take(),
            job.stdout().take().expect("a pipe was asked for"),
            job.stderr().take().expect("a pipe was asked for"),
        );
        let meter = Meter::from_first(job.id());
        let job = (job as Box<dyn Any>).downcast();
        let job = Arc::new(Job(Mutex::new(job.expect("the last wrapper is outermost"))));
        let shared = Arc::clone(&job);
        let family = Self {
            job,
            meter,
            start,
            ended: None,
            _on_signal: signals::on_exit(move || shared.stop()),
        };
        Ok((family, pipes))
    }

    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        let asked = Instant::now();
        loop {
            let is_empty = self.look()?;
            if let Some((status, taken)) = self.ended
                && (is_empty || !status.success() || self.start.elapsed() > taken + GRACE)
            {
                return Ok(true);
            }
            if asked.elapsed() >= time {
                return Ok(false);
            }
            thread::sleep(TICK);
        }
    }

    /// Notes the memory and the first process's end, and tells whether all the others have ended.
    fn look(&mut self) -> io::Result<bool> {
        let mut job = self.job.lock();
        let is_empty = job.try_wait()?.is_some();
        if self.ended.is_none() {
            let status = job.inner_mut().try_wait()?;
            self.ended = status.map(|status| (status, self.start.elapsed()));
        }
        self.meter.read(job.job_handle().as_handle());
        Ok(is_empty)
    }

    pub fn memory_so_far(&self) -> Option<u64> {
        self.meter.peak()
    }

    /// An overflow has a status of its own here.
    pub fn stack_so_far(&self) -> Option<u64> {
        None
    }

    pub fn finish(mut self) -> io::Result<Exit> {
        let is_empty = self.look()?;
        Ok(Exit {
            status: self.ended.map(|(status, _)| status),
            time: (self.ended).map_or_else(|| self.start.elapsed(), |(_, time)| time),
            peak_memory: self.meter.peak(),
            left_children: !is_empty,
        })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.job.stop();
    }
}
