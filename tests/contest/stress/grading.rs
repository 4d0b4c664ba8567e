//! `kibitzer grade`, on a class of shell scripts around `kibitzer solve`.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{grades, kibitzer, verdicts};
use crate::common::KIBITZER;
use crate::solved;

const ONE_BOARD: &str = "--game wythoff --boards 1 --max 50";

/// A folder with the set `tests`, and these scripts in `class`. In them, `solve` is right.
pub fn class(generate: &str, scripts: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    let flags = format!("generate {generate} --seed 1 --files 3 --out tests");
    assert_eq!(kibitzer(folder.path(), &flags).0, 0);
    for (name, script) in scripts {
        let file = folder.path().join("class").join(name);
        let program = &*KIBITZER;
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        let text = format!("#!/bin/sh\nsolve() {{ '{program}' solve \"$@\"; }}\n{script}\n");
        fs::write(&file, text).unwrap();
        fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

#[test]
fn each_different_fault_is_shrunk_and_explained() {
    let twice_wrong =
        "input=$(cat); case $input in *7*) exit 3;; esac; echo \"$input\" | solve | tr W L";
    let folder = class(ONE_BOARD, &[("ann", "solve"), ("bo", twice_wrong)]);
    let (status, grades) = grades(
        folder.path(),
        "tests class --time-limit 60 --feedback notes",
    );
    let total = &grades[0]["total"];
    let right = json!({"solution": "class/ann", "passed": total, "total": total, "faults": []});
    assert_eq!((status, &grades[0]), (1, &right));
    assert_eq!(verdicts(&grades[1]), ["crash", "wrong-answer"]);
    for fault in grades[1]["faults"].as_array().unwrap() {
        let input = fault["input"].as_str().unwrap();
        assert_eq!(input.lines().count(), 2);
        assert_eq!(fault["expected"], solved(input).unwrap());
        let got = (fault["verdict"] == "wrong-answer").then_some("L\n");
        assert_eq!(fault["got"], json!(got));
    }
    let page = |name| fs::read_to_string(folder.path().join("notes").join(name)).unwrap();
    assert!(page("ann.txt").starts_with("Accepted"));
    let page = page("bo.txt");
    for part in ["Fault 2 of 2", "exit status: 3", "Case 1: W"] {
        assert!(page.contains(part) && !page.contains('\x1b'), "{page}");
    }
}

#[test]
fn a_page_blames_only_what_went_wrong() {
    let scripts = [
        ("ann/main", "solve; exit 1"),
        ("bo/main", "trap '' PIPE; yes"),
    ];
    let folder = class(ONE_BOARD, &scripts);
    kibitzer(
        folder.path(),
        "grade tests class --time-limit 60 --shrink-time 0.001 --feedback notes",
    );
    let page = |name| fs::read_to_string(folder.path().join("notes").join(name)).unwrap();
    let (exits, floods) = (page("ann-main.txt"), page("bo-main.txt"));
    assert!(exits.starts_with("ann-main passed 0") && exits.contains("The output is right"));
    assert!(!exits.contains("nim-sum"), "{exits}");
    assert!(floods.contains("Output limit") && !floods.contains("no further"));
    assert!(!floods.contains("Broken pipe"));
}

#[test]
fn an_unruly_solution_does_not_stop_the_rest() {
    let scripts = [
        ("a-floods", "yes"),
        ("b-hangs", "sleep 600"),
        ("c.rs", "this is no Rust"),
        ("d-right", "solve"),
    ];
    let folder = class(ONE_BOARD, &scripts);
    fs::write(folder.path().join("one.in"), "1\n1 2\n").unwrap();
    let (status, grades) = grades(
        folder.path(),
        "one.in class --time-limit 3 --shrink-time 0.001",
    );
    let expected = [
        &["output-limit"][..],
        &["time-limit"],
        &["compile-error"],
        &[],
    ];
    assert_eq!(Vec::from_iter(grades.iter().map(verdicts)), expected);
    assert_eq!(
        (status, &grades[2]["faults"][0]["input"]),
        (1, &Value::Null)
    );
}

#[test]
fn a_time_out_counts_only_if_it_happens_alone() {
    // Each is stuck the first time, as if the other had taken its core.
    let crowded = "[ -e $0.seen ] || { touch $0.seen; sleep 600; }; solve";
    let folder = class(ONE_BOARD, &[("ann", crowded), ("bo", crowded)]);
    let (status, _) = grades(
        folder.path(),
        "tests class --time-limit 3 --shrink-time 0.001",
    );
    let has_neighbours = std::thread::available_parallelism().unwrap().get() > 1;
    assert_eq!(status, i32::from(!has_neighbours));
}

#[test]
fn a_set_knows_its_variant_in_every_layout() {
    for format in ["legacy", "2025-09"] {
        let generate =
            format!("--game wythoff --boards 3 --max 500 --layout package --format {format}");
        let folder = class(&generate, &[("ann", "solve")]);
        let (status, _, warnings) = kibitzer(folder.path(), "grade tests class --time-limit 60");
        assert_eq!((status, &*warnings), (0, ""), "{format}");
    }
    for layout in ["oj", "icpc"] {
        let generate = format!("--game wythoff --boards 3 --max 20 --rule nim --layout {layout}");
        let folder = class(&generate, &[("nim", "solve --rule nim")]);
        let status = |flags| {
            let flags = format!("grade tests class --time-limit 60 --shrink-time 0.001{flags}");
            let (status, _, warnings) = kibitzer(folder.path(), &flags);
            (status, warnings.contains("give its flags"))
        };
        assert_eq!(status(""), (0, false), "{layout}");
        let record = kibitzer::contest::SetRecord::FILE;
        fs::remove_file(folder.path().join("tests").join(record)).unwrap();
        assert_eq!(status(""), (1, true), "{layout}");
        assert_eq!(status(" --boards 3 --max 20 --rule nim"), (0, false));
    }
}

#[test]
fn any_folder_of_inputs_is_a_set() {
    let folder = class(ONE_BOARD, &[("ann", "solve --game jenga")]);
    fs::create_dir(folder.path().join("mine")).unwrap();
    for (name, text) in [
        ("01", "1\r\n1A 19A\r\n"),
        ("02.txt", "0\n"),
        ("README", "Hello"),
    ] {
        fs::write(folder.path().join("mine").join(name), text).unwrap();
    }
    let (status, page, warnings) = kibitzer(folder.path(), "grade mine class --time-limit 60");
    assert!(status == 0 && page.contains("2 of 2"), "{page}");
    assert!(warnings.contains("README"), "{warnings}");
}

#[test]
fn names_stay_text_and_pages_stay_apart() {
    let names = ["=1+1", "a/b", "a-b", "\u{9b}2J, \"é\""];
    let folder = class(ONE_BOARD, &names.map(|name| (name, "solve")));
    let inside = folder.path().join("class");
    let flags =
        "grade ../tests =1+1 a a-b . --time-limit 60 --csv ../scores.csv --feedback ../notes";
    let (status, table, _) = kibitzer(&inside, flags);
    assert!(status == 0 && !table.contains('\u{9b}'), "{table}");
    let mut scores = csv::Reader::from_path(folder.path().join("scores.csv")).unwrap();
    let rows = Vec::from_iter(scores.records().map(Result::unwrap));
    assert_eq!((rows.len(), &rows[0][0]), (4, "'=1+1"));
    assert!(rows[3][0].ends_with("2J, \"é\"") && rows[3][1] == rows[3][2]);
    assert_eq!(
        fs::read_dir(folder.path().join("notes")).unwrap().count(),
        4
    );
}

#[test]
fn an_output_that_cannot_be_written_is_refused_first() {
    let folder = class(ONE_BOARD, &[("ann", "touch ran; solve")]);
    for flags in ["--csv class/ann", "--csv tests", "--feedback class/ann"] {
        let (status, ..) = kibitzer(folder.path(), &format!("grade tests class {flags}"));
        assert_eq!((status, folder.path().join("ran").exists()), (2, false));
    }
}

#[test]
fn an_interrupt_prints_what_is_done() {
    // It waits until a time-out has left it alone, by when the other is done.
    let interrupts = "[ -e again ] && kill -TERM $(cat grader); touch again; sleep 600";
    let folder = class(ONE_BOARD, &[("ann", "solve"), ("bo", interrupts)]);
    let script = r#"echo $$ >grader; exec "$0" grade tests class --time-limit 3"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, &KIBITZER]);
    let output = shell.current_dir(folder.path()).output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    let rows = Vec::from_iter(table.lines());
    assert_eq!(output.status.code(), Some(130));
    assert!(
        rows[1].ends_with("Accepted") && rows[2].contains("Not finished"),
        "{table}"
    );
}
