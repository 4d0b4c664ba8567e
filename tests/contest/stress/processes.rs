//! `stress` stops all that its program started, however it ends, and nothing else.

use std::fs;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::{PROGRAM, await_lines, runs_in};
use crate::common::KIBITZER;

/// Runs `script`, in which `$0` is Kibitzer and `$1` the contestant.
fn shell(folder: &TempDir, script: &str) -> Child {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, &KIBITZER, &PROGRAM]);
    // Whatever runs the tests may ignore some signals, and `stress` would follow it.
    let heed_signals = || {
        for signal in [libc::SIGINT, libc::SIGQUIT, libc::SIGHUP] {
            // SAFETY: `signal` is allowed between `fork` and `exec`.
            unsafe { libc::signal(signal, libc::SIG_DFL) };
        }
        Ok(())
    };
    // SAFETY: as above.
    unsafe { std::os::unix::process::CommandExt::pre_exec(&mut shell, heed_signals) };
    let quiet = shell.stdout(Stdio::null()).stderr(Stdio::null());
    quiet.current_dir(folder.path()).spawn().unwrap()
}

fn send(process: u32, signal: libc::c_int) {
    // SAFETY: `kill` takes no pointers, and the process is one that this test started.
    assert_eq!(unsafe { libc::kill(process as libc::pid_t, signal) }, 0);
}

#[test]
fn a_child_from_before_is_neither_blamed_nor_stopped() {
    let folder = TempDir::new().unwrap();
    let script = r#""$1" jenga hangs pids & until [ -s pids ]; do sleep 0.01; done
        exec "$0" stress --game jenga --runs 5 --time-limit 60 -- "$1" jenga"#;
    let status = shell(&folder, script).wait().unwrap();
    assert!(runs_in(&folder));
    let bystander = fs::read_to_string(folder.path().join("pids")).unwrap();
    send(bystander.trim().parse().unwrap(), libc::SIGKILL);
    assert_eq!(status.code(), Some(0));
}

const HANGING: &str =
    r#"exec "$0" stress --game jenga --time-limit 100 -- "$1" jenga hangs-with-a-child pids"#;

#[test]
fn a_signal_leaves_nothing_running() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGQUIT, libc::SIGHUP] {
        let folder = TempDir::new().unwrap();
        let mut stress = shell(&folder, HANGING);
        await_lines(&folder, &mut stress, "pids", 2);
        send(stress.id(), signal);
        assert_eq!(stress.wait().unwrap().code(), Some(130));
        assert!(!runs_in(&folder));
    }
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    let folder = TempDir::new().unwrap();
    let script = r#"trap '' HUP; exec "$0" stress --game jenga --runs 3 --time-limit 100 -- \
        sh -c 'echo >started; until [ -e go ]; do sleep 0.01; done; exec "$0" jenga' "$1""#;
    let mut stress = shell(&folder, script);
    await_lines(&folder, &mut stress, "started", 1);
    send(stress.id(), libc::SIGHUP);
    fs::write(folder.path().join("go"), "").unwrap();
    assert_eq!(stress.wait().unwrap().code(), Some(0));
}

#[test]
fn an_interrupt_while_generating_is_heeded() {
    let folder = TempDir::new().unwrap();
    // The seed is reported just before the first input is made, which would take long.
    let script = r#"exec "$0" stress --game wythoff --boards 100 --max 10000 --kind far-loss \
        --rule none --ride 1,1 --ride 0,2 --count 100000 -- true 2>errors"#;
    let mut stress = shell(&folder, script);
    await_lines(&folder, &mut stress, "errors", 1);
    send(stress.id(), libc::SIGINT);
    assert_eq!(stress.wait().unwrap().code(), Some(130));
}

#[test]
fn an_interrupt_while_shrinking_keeps_the_failure() {
    let folder = TempDir::new().unwrap();
    let script = r#"exec "$0" stress --game jenga --time-limit 100 -- \
        sh -c 'echo >>runs; [ $(wc -l <runs) = 1 ] || sleep 100'"#;
    let mut stress = shell(&folder, script);
    await_lines(&folder, &mut stress, "runs", 2);
    send(stress.id(), libc::SIGINT);
    assert_eq!(stress.wait().unwrap().code(), Some(130));
    let kept = fs::read_to_string(folder.path().join("failing.in")).unwrap();
    assert_eq!(kept, kibitzer::contest::Game::Jenga.sample());
}
