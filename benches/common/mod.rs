//! Times whole processes side by side.

use std::fs::File;
use std::io::{Read, Seek};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// What a command cost over several runs, and what it printed.
pub struct Timing {
    pub median: Duration,
    /// Peak resident memory in MiB, where the system reports it.
    pub peak_mib: Option<f64>,
    pub output: String,
}

impl std::fmt::Display for Timing {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:9.2} ms", self.median.as_secs_f64() * 1e3)?;
        self.peak_mib
            .map_or(Ok(()), |peak| write!(out, " {peak:7.1} MiB"))
    }
}

/// The `kibitzer` command with these arguments.
pub fn kibitzer(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kibitzer"));
    command.args(args);
    command
}

/// What follows `--` in `cargo bench --bench NAME -- ...`.
pub fn arguments() -> Vec<String> {
    std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect()
}

/// Runs the commands in turn, `rounds` times over, so that noise falls on all alike.
pub fn race<const N: usize>(mut commands: [Command; N], rounds: usize) -> [Timing; N] {
    // A child's peak memory starts from this process's peak, which this resets on Linux.
    let _ = std::fs::write("/proc/self/clear_refs", "5");
    let mut runs: [(Vec<Timing>, Option<File>); N] = std::array::from_fn(|_| Default::default());
    for _ in 0..rounds {
        for (command, (timings, output)) in commands.iter_mut().zip(&mut runs) {
            let file = output.insert(tempfile::tempfile().expect("a temporary file"));
            timings.push(run_once(command, file));
        }
    }
    runs.map(|(mut timings, file)| {
        let (mut file, mut output) = (file.expect("at least one round"), String::new());
        file.rewind()
            .and_then(|()| file.read_to_string(&mut output))
            .expect("the output is text");
        let peak_mib = timings
            .iter()
            .filter_map(|run| run.peak_mib)
            .reduce(f64::max);
        timings.sort_by_key(|run| run.median);
        Timing {
            median: timings[rounds / 2].median,
            peak_mib,
            output,
        }
    })
}

fn run_once(command: &mut Command, output: &File) -> Timing {
    command
        .stdout(output.try_clone().expect("a second handle"))
        .stderr(Stdio::inherit());
    let start = Instant::now();
    let child = command
        .spawn()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let (succeeded, peak_mib) = wait(child);
    let median = start.elapsed();
    assert!(succeeded, "{command:?} failed");
    Timing {
        median,
        peak_mib,
        output: String::new(),
    }
}

#[cfg(target_os = "linux")]
fn wait(child: std::process::Child) -> (bool, Option<f64>) {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, and both pointers outlive the call.
    let (waited, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (
            libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage),
            usage,
        )
    };
    (
        waited > 0 && status == 0,
        Some(usage.ru_maxrss as f64 / 1024.0),
    )
}

#[cfg(not(target_os = "linux"))]
fn wait(mut child: std::process::Child) -> (bool, Option<f64>) {
    (child.wait().is_ok_and(|status| status.success()), None)
}
