//! On Windows a job object holds a program and all that it starts.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

use super::exit::{Exit, GRACE};

/// Here a program's stack is fixed when it is linked.
pub fn set_limits_as_judges_do(_stack: u64) -> Option<u64> {
    None
}

pub struct Family {
    /// Windows ends the job when its handle closes, however this process ends.
    job: Box<dyn ChildWrapper>,
    start: Instant,
    ended: Option<(ExitStatus, Duration)>,
}

type Pipes = (Option<ChildStdin>, ChildStdout, ChildStderr);

impl Family {
    pub fn start(
        folder: Option<&Path>,
        command: &[OsString],
        stdin: Stdio,
    ) -> io::Result<(Self, Pipes)> {
        let start = Instant::now();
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
        .wrap(JobObject)
        .wrap(KillOnDrop)
        .spawn()?;
        let pipes = (
            job.stdin().take(),
            job.stdout().take().expect("a pipe was asked for"),
            job.stderr().take().expect("a pipe was asked for"),
        );
        let ended = None;
        Ok((Self { job, start, ended }, pipes))
    }

    pub fn ends_within(&mut self, time: Duration) -> io::Result<bool> {
        let asked = Instant::now();
        loop {
            if let Some((status, taken)) = self.ending()?
                && (!status.success()
                    || self.job.try_wait()?.is_some()
                    || self.start.elapsed() > taken + GRACE)
            {
                return Ok(true);
            }
            if asked.elapsed() >= time {
                return Ok(false);
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// The program's own status and time, whether or not the job is empty.
    fn ending(&mut self) -> io::Result<Option<(ExitStatus, Duration)>> {
        if self.ended.is_none() {
            // Inside the two wrappers is the bare process.
            let status = self.job.inner_mut().inner_mut().try_wait()?;
            self.ended = status.map(|status| (status, self.start.elapsed()));
        }
        Ok(self.ended)
    }

    pub fn size_so_far(&self, _field: &str) -> Option<u64> {
        None
    }

    pub fn finish(mut self) -> io::Result<Exit> {
        let ended = self.ending()?;
        Ok(Exit {
            status: ended.map(|(status, _)| status),
            time: ended.map_or_else(|| self.start.elapsed(), |(_, time)| time),
            peak_memory: None,
            left_children: self.job.try_wait()?.is_none(),
        })
    }
}
