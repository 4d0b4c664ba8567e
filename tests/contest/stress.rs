//! `kibitzer stress` against real programs, right, wrong and unruly.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use kibitzer::contest::{Game, validate};
use tempfile::TempDir;

use crate::{contestant, explained, run_in, solved};

/// The contestant, compiled once.
static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
    let draft = TempDir::new_in(&folder).unwrap();
    let name = format!("contestant{}", std::env::consts::EXE_SUFFIX);
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc
        .args([
            "--edition=2024",
            "-O",
            "-Awarnings",
            "tests/contest/contestant/main.rs",
            "-o",
        ])
        .arg(draft.path().join(&name));
    assert!(
        rustc
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .status()
            .unwrap()
            .success()
    );
    // Another test process may be running the program, so replace it in one step.
    fs::rename(draft.path().join(&name), folder.join(&name)).unwrap();
    folder.join(name).into_os_string().into_string().unwrap()
});

/// The status, the report, and the folder that it ran in. The program logs its ids to `pids`.
fn stress(game: &str, mistake: &str, flags: &[&str]) -> (i32, String, TempDir) {
    let folder = TempDir::new().unwrap();
    let arguments = [
        &["stress", "--game", game, "--seed", "1"],
        flags,
        &["--", &PROGRAM, game, mistake, "pids"],
    ]
    .concat();
    let (status, stdout, stderr) = run_in(folder.path(), &arguments, "");
    assert_eq!(stderr, "");
    (status, stdout, folder)
}

fn catches_and_shrinks(game: Game, is_small: fn(&str, &str) -> bool) {
    let (_, mistakes) = contestant::MISTAKES
        .iter()
        .find(|(name, _)| *name == game.name())
        .unwrap();
    for mistake in *mistakes {
        let (status, report, folder) = stress(game.name(), mistake, &[]);
        assert!(
            status == 1 && report.contains("Case 1: "),
            "{mistake}: {report}"
        );
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        let input = read("failing.in");
        assert_eq!(validate(game, input.as_bytes()).unwrap(), [], "{mistake}");
        assert_eq!(solved(&input).unwrap(), read("failing.out"), "{mistake}");
        assert!(
            report.starts_with("Crash")
                || contestant::solve(game.name(), mistake, &input) != read("failing.out"),
            "{mistake}"
        );
        assert!(
            explained(&input).unwrap().len() == 1 && is_small(mistake, &input),
            "{mistake}:\n{input}"
        );
    }
    let (status, report, folder) = stress(game.name(), "none", &[]);
    assert_eq!(
        (status, report.as_str()),
        (0, "Passed 200 inputs (seed 1).\n")
    );
    assert!(!folder.path().join("failing.in").exists());
}

#[test]
fn wrong_labyrinth_solutions() {
    // Only a corridor from corner to corner, of 12 steps or more, is broken by every push.
    catches_and_shrinks(Game::Labyrinth, |mistake, input| {
        input.matches(['-', '|']).count()
            <= if mistake == "push-is-optional" {
                96
            } else {
                12
            }
    });
}

#[test]
fn wrong_wythoff_solutions() {
    catches_and_shrinks(Game::Wythoff, |_, input| {
        input
            .split_whitespace()
            .skip(1)
            .filter(|&word| word != "0")
            .count()
            <= 4
    });
}

#[test]
fn wrong_jenga_solutions() {
    catches_and_shrinks(Game::Jenga, |mistake, input| {
        input.lines().count() <= if mistake == "fifty-levels" { 98 } else { 5 }
    });
}

#[track_caller]
fn assert_nothing_runs(folder: &TempDir) {
    let pids = fs::read_to_string(folder.path().join("pids")).unwrap_or_default();
    for pid in pids.lines() {
        let command = fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default();
        assert!(!command.starts_with(PROGRAM.as_bytes()), "{pid} still runs");
    }
}

#[test]
fn unruly_programs_are_stopped_and_reported() {
    for (mistake, time_limit, expected) in [
        ("hangs", "0.2", "Time limit exceeded"),
        ("floods", "60", "Output limit exceeded"),
        ("never-reads", "60", "never read its standard input"),
        #[cfg(target_os = "linux")]
        ("hangs-with-a-child", "0.2", "Time limit exceeded"),
        #[cfg(target_os = "linux")]
        ("leaves-a-child", "60", "Child processes left running"),
    ] {
        let (status, report, folder) = stress("jenga", mistake, &["--time-limit", time_limit]);
        assert!(
            status == 1 && report.contains(expected),
            "{mistake}: {report}"
        );
        assert!(
            report.len() < 10_000 && !report.contains('\x1b'),
            "{mistake}"
        );
        assert_nothing_runs(&folder);
    }
}

#[test]
fn spacing_matters_only_when_asked() {
    assert_eq!(stress("jenga", "extra-spaces", &["--runs", "3"]).0, 0);
    assert!(
        stress("jenga", "extra-spaces", &["--exact"])
            .1
            .contains("only the spacing")
    );
}

#[test]
fn a_command_that_cannot_start_is_no_finding() {
    let folder = TempDir::new().unwrap();
    let (status, _, stderr) = run_in(
        folder.path(),
        &["stress", "--game", "jenga", "--", "./absent"],
        "",
    );
    assert!(
        status == 2 && stderr.contains("cannot start ./absent"),
        "{stderr}"
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupt_leaves_nothing_running() {
    let folder = TempDir::new().unwrap();
    let arguments = [
        "stress",
        "--game",
        "jenga",
        "--time-limit",
        "100",
        "--",
        &PROGRAM,
        "jenga",
        "hangs-with-a-child",
        "pids",
    ];
    let mut stress = crate::kibitzer(&arguments)
        .current_dir(folder.path())
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    while fs::read_to_string(folder.path().join("pids"))
        .unwrap_or_default()
        .lines()
        .count()
        < 2
    {
        assert!(stress.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    // SAFETY: `kill` takes no pointers, and the process is this test's own child.
    let sent = unsafe { libc::kill(stress.id() as libc::pid_t, libc::SIGINT) };
    assert_eq!(sent, 0);
    assert_eq!(stress.wait().unwrap().code(), Some(130));
    assert_nothing_runs(&folder);
}
