//! `kibitzer stress` and `grade` against real programs, right, wrong and unruly.

#[cfg(unix)]
mod grading;
mod paths;
#[cfg(target_os = "linux")]
mod processes;
#[cfg(unix)]
mod scripts;
mod shrinking;
mod sources;
mod unruly;
#[cfg(windows)]
mod windows;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::thread::sleep;
use std::time::Duration;

use kibitzer::contest::{Game, validate_variant};
use serde_json::Value;
use tempfile::TempDir;

use crate::{contestant, explained, run_in, solved};

/// The contestant, compiled once. Under Wine there is no `rustc`, so it comes ready.
static PROGRAM: LazyLock<String> =
    LazyLock::new(|| std::env::var("KIBITZER_CONTESTANT").unwrap_or_else(|_| compiled()));

fn compiled() -> String {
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
}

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

fn kibitzer(folder: &Path, flags: &str) -> (i32, String, String) {
    run_in(folder, &Vec::from_iter(flags.split(' ')), "")
}

/// The status, and the JSON for each solution.
fn grades(folder: &Path, flags: &str) -> (i32, Vec<Value>) {
    let (status, lines, _) = kibitzer(folder, &format!("grade {flags} --json"));
    let read = |line| serde_json::from_str(line).unwrap();
    (status, lines.lines().map(read).collect())
}

fn verdicts(grade: &Value) -> Vec<&str> {
    let faults = grade["faults"].as_array().unwrap().iter();
    let mut verdicts = Vec::from_iter(faults.map(|fault| fault["verdict"].as_str().unwrap()));
    verdicts.sort_unstable();
    verdicts
}

fn await_lines(folder: &TempDir, stress: &mut Child, name: &str, count: usize) {
    let text = || fs::read_to_string(folder.path().join(name)).unwrap_or_default();
    while text().lines().count() < count {
        assert!(stress.try_wait().unwrap().is_none());
        sleep(Duration::from_millis(5));
    }
}

/// Whether a contestant that logged to `pids` there is still running.
fn runs_in(folder: &TempDir) -> bool {
    let lock = fs::File::create(folder.path().join("pids.lock")).unwrap();
    lock.try_lock().is_err()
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
