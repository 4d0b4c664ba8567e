//! Programs that hang, flood, crash, fill memory or leave children, on every system.

use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

use super::{PROGRAM, await_lines, runs_in, stress};
use crate::common::kibitzer;
use crate::run_in;

const BAD_ADDRESS: &str = match cfg!(windows) {
    true => "0xc0000005 (access violation)",
    false => "(SIGSEGV)",
};

#[test]
fn a_solution_is_stopped_and_reported() {
    for (mistake, time_limit, expected) in [
        ("hangs", "0.2", "Time limit exceeded"),
        ("floods", "60", "Output limit exceeded"),
        #[cfg(target_os = "linux")]
        ("never-reads", "60", "never read its standard input"),
        ("hangs-with-a-child", "0.2", "Time limit exceeded"),
        ("leaves-a-child", "60", "Child processes left running"),
        ("writes-nowhere", "60", BAD_ADDRESS),
    ] {
        let flags = ["--time-limit", time_limit, "--shrink-time", "1"];
        let (status, report, folder) = stress("jenga", mistake, &flags);
        assert!(
            status == 1 && report.contains(expected),
            "{mistake}: {report}"
        );
        assert!(
            report.len() < 10_000 && !report.contains('\x1b'),
            "{mistake}"
        );
        assert!(!runs_in(&folder), "{mistake}");
    }
}

#[test]
fn an_endless_recursion_is_named() {
    let flags = ["--time-limit=60", "--shrink-time=0.001"];
    let (_, report, _) = stress("jenga", "recurses-for-ever", &flags);
    assert!(report.contains("like a stack overflow"), "{report}");
}

#[test]
fn a_bot_is_stopped_and_forfeits() {
    for (mistake, time, cause) in [
        ("hangs-with-a-child", "0.1", "it gave no move in the time"),
        ("writes-nowhere", "60", BAD_ADDRESS),
    ] {
        let folder = TempDir::new().unwrap();
        let bot = format!("cmd:'{}' jenga {mistake} pids", *PROGRAM);
        let flags = ["--games=1", "--turn-time", time];
        let arguments = [&["labyrinth", "match", "greedy", &bot][..], &flags].concat();
        let (status, _, errors) = run_in(folder.path(), &arguments, "");
        assert!(status == 0 && errors.contains(cause), "{errors}");
        assert!(!runs_in(&folder), "{mistake}");
    }
}

#[test]
fn only_memory_that_is_touched_counts() {
    for (habit, limit, start) in [
        ("fills-memory", "50", "Memory limit exceeded"),
        ("has-a-child-fill-memory", "50", "Memory limit exceeded"),
        ("fills-memory", "100", "Passed"),
        ("reserves-memory", "50", "Passed"),
    ] {
        let flags = ["--runs=1", "--time-limit=60", "--shrink-time=0.001"];
        let flags = [&flags[..], &["--memory-limit", limit]].concat();
        let (_, report, _) = stress("jenga", habit, &flags);
        assert!(report.starts_with(start), "{habit}: {report}");
    }
}

#[test]
fn nothing_outlasts_a_kill_for_long() {
    let folder = TempDir::new().unwrap();
    let mut command = kibitzer(&["stress", "--game=jenga", "--time-limit=100", "--", &PROGRAM]);
    command.args(["jenga", "hangs-with-a-child", "pids"]);
    let command = command.current_dir(&folder).stderr(Stdio::null());
    let mut stress = command.spawn().unwrap();
    await_lines(&folder, &mut stress, "pids", 2);
    assert!(runs_in(&folder));
    stress.kill().unwrap();
    stress.wait().unwrap();
    for _ in (0..3000).take_while(|_| runs_in(&folder)) {
        sleep(Duration::from_millis(10));
    }
    assert!(!runs_in(&folder));
}
