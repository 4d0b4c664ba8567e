//! `kibitzer stress` and `grade` against real programs, right, wrong and unruly.

#[cfg(unix)]
mod grading;
#[cfg(target_os = "linux")]
mod processes;
#[cfg(unix)]
mod scripts;
mod shrinking;
#[cfg(unix)]
mod sources;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use kibitzer::contest::{Game, validate_variant};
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
    assert!(stderr.is_empty() || mistake == "extra-spaces", "{stderr}");
    (status, stdout, folder)
}

fn catches_and_shrinks(game: Game, is_small: fn(&str, &str) -> bool) {
    let (_, mistakes) = contestant::MISTAKES
        .iter()
        .find(|(name, _)| *name == game.name())
        .unwrap();
    for mistake in *mistakes {
        let (status, report, folder) = stress(game.name(), mistake, &["--shrink-time", "600"]);
        assert!(
            status == 1 && report.contains("Case 1: "),
            "{mistake}: {report}"
        );
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        let input = read("failing.in");
        assert_eq!(
            validate_variant(game, &Default::default(), input.as_bytes()).unwrap(),
            [],
            "{mistake}"
        );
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
    for mistake in contestant::every_mistake(game.name()) {
        let (status, report, _) = stress(game.name(), mistake, &["--shrink-time", "0.000001"]);
        assert_eq!(status, 1, "{mistake}: {report}");
    }
    let (status, report, folder) = stress(game.name(), "none", &["--time-limit", "60"]);
    assert!(
        status == 0 && report.starts_with("Passed 200 inputs (seed 1).\nSlowest run: "),
        "{report}"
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

/// The logged processes that still run.
fn survivors(folder: &TempDir) -> Vec<u32> {
    let pids = fs::read_to_string(folder.path().join("pids")).unwrap_or_default();
    let runs = |pid: &&str| {
        let command = fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default();
        command.starts_with(PROGRAM.as_bytes())
    };
    pids.lines()
        .filter(runs)
        .map(|pid| pid.parse().unwrap())
        .collect()
}

#[track_caller]
fn assert_nothing_runs(folder: &TempDir) {
    assert_eq!(survivors(folder), [0; 0]);
}

#[test]
fn unruly_programs_are_stopped_and_reported() {
    for (mistake, time_limit, expected) in [
        ("hangs", "0.2", "Time limit exceeded"),
        ("floods", "60", "Output limit exceeded"),
        #[cfg(target_os = "linux")]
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
