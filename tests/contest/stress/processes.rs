//! `stress` stops all that its program started, however it ends, and nothing else.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

use super::{PROGRAM, assert_nothing_runs, survivors};

/// Runs `script`, in which `$0` is Kibitzer and `$1` the contestant.
fn shell(folder: &TempDir, script: &str) -> Child {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_kibitzer"), &PROGRAM]);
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

fn await_lines(folder: &TempDir, stress: &mut Child, name: &str, count: usize) {
    let text = || fs::read_to_string(folder.path().join(name)).unwrap_or_default();
    while text().lines().count() < count {
        assert!(stress.try_wait().unwrap().is_none());
        sleep(Duration::from_millis(5));
    }
}

fn send(process: u32, signal: libc::c_int) {
    // SAFETY: `kill` takes no pointers, and the process is one that this test started.
    assert_eq!(unsafe { libc::kill(process as libc::pid_t, signal) }, 0);
}

#[test]
fn a_child_from_before_is_neither_blamed_nor_stopped() {
    let folder = TempDir::new().unwrap();
    let script = r#""$1" jenga hangs & echo $! >pids
        exec "$0" stress --game jenga --runs 5 --time-limit 60 -- "$1" jenga"#;
    let status = shell(&folder, script).wait().unwrap();
    let bystanders = survivors(&folder);
    bystanders.iter().for_each(|&id| send(id, libc::SIGKILL));
    assert_eq!((status.code(), bystanders.len()), (Some(0), 1));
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
        assert_nothing_runs(&folder);
    }
}

#[test]
fn nothing_outlasts_a_kill_for_long() {
    let folder = TempDir::new().unwrap();
    let mut stress = shell(&folder, HANGING);
    await_lines(&folder, &mut stress, "pids", 2);
    stress.kill().unwrap();
    stress.wait().unwrap();
    for _ in (0..3000).take_while(|_| !survivors(&folder).is_empty()) {
        sleep(Duration::from_millis(10));
    }
    assert_nothing_runs(&folder);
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
