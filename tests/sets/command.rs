//! `generate --out` and `validate` as a coach uses them.

use std::fs;
use std::path::Path;

use crate::common::{kibitzer, output};

/// The status, standard output and standard error of a command line that is run in `folder`.
fn run(folder: &Path, line: &str) -> (i32, String, String) {
    let words: Vec<&str> = line.split(' ').collect();
    let done = output(kibitzer(&words).current_dir(folder), "");
    let [stdout, stderr] =
        [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (done.status.code().unwrap(), stdout, stderr)
}

#[test]
fn an_older_set_s_files_are_named_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |flags| {
        run(
            folder.path(),
            &format!("generate --game jenga --seed 1 --out set --kind standing {flags}"),
        )
    };
    assert_eq!(
        generate("--files 3").2,
        "wrote 3 inputs with answers to set\n"
    );
    fs::write(folder.path().join("set/notes.txt"), "mine").unwrap();
    assert_eq!(
        generate("--files 3 --force").2,
        "wrote 3 inputs with answers to set\n"
    );
    let (status, _, warned) = generate("--files 2 --force");
    assert!(status == 0 && warned.contains("2 older files"), "{warned}");
    assert!(warned.contains("03-standing.in") && warned.contains("03-standing.out"));
    assert_eq!(fs::read_dir(folder.path().join("set")).unwrap().count(), 8);
}

#[test]
fn what_a_judge_would_object_to_is_announced() {
    for (flags, warning) in [
        ("--out a --files 4", "left out: tallest, side-of-two-sides,"),
        ("--out a --count 5", "left out: sample, new-level"),
        (
            "--out a --layout icpc --kind rule-breaking",
            "a validator rejects it",
        ),
        (
            "--out a --layout package --files 7",
            "might pass are left out: empty_level_stands,",
        ),
        ("--out my-problem --layout package", "only a-z and 0-9"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (status, _, warned) = run(
            folder.path(),
            &format!("generate --game jenga --seed 1 {flags}"),
        );
        assert!(status == 0 && warned.contains(warning), "{flags}: {warned}");
    }
}

#[test]
fn validate_judges_each_of_many_files() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("good", "1\n1A 19A\n"),
        ("bad", "1\n1A 20A\n"),
        ("pair", "1\n3 500\n"),
        ("zero", "0\n"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let validate = |rest| run(folder.path(), &format!("validate {rest}"));
    let (status, verdicts, faults) = validate("bad good");
    assert_eq!(
        verdicts,
        "bad: invalid jenga input, 1 fault shown\ngood: valid jenga input\n"
    );
    assert!(status == 1 && faults.contains("bad:2:4"), "{faults}");
    let (status, verdicts, faults) = validate("absent zero good");
    assert_eq!(
        (status, verdicts.as_str()),
        (2, "good: valid jenga input\n")
    );
    assert!(
        faults.contains("cannot read absent") && faults.contains("with --game"),
        "{faults}"
    );
    for (rest, status) in [
        ("good good --icpc", 42),
        ("good bad --icpc", 43),
        ("zero --game jenga", 0),
        ("pair --boards 1 --max 500", 0),
        ("pair --boards 1 --max 499", 1),
        ("pair --max 500", 1),
        ("good --boards 1", 2),
    ] {
        assert_eq!(validate(rest).0, status, "{rest}");
    }
}
