//! Source files, built and run as judges do.

use std::fs;

use tempfile::TempDir;

use super::grading::{class, grades, kibitzer, verdicts};
use crate::outside::cases;

/// The status, the report and the errors of `stress` on the input `0`, to which Jenga has one answer.
fn stress(name: &str, source: &str, flags: &[&str]) -> (i32, String, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let fixed = [
        "stress",
        "--game",
        "jenga",
        "--input",
        "-",
        "--time-limit",
        "60",
    ];
    let outcome = crate::run_in(
        folder.path(),
        &[&fixed, flags, &["--", name]].concat(),
        "0\n",
    );
    let left = fs::read_dir(folder.path()).unwrap().flatten();
    let mut left = left.map(|file| file.file_name().into_string().unwrap());
    assert!(left.all(|file| name.ends_with(&file) || file.starts_with("failing.")));
    outcome
}

fn rust(depth: &str) -> String {
    format!(
        r#"fn down(depth: u64) -> u64 {{
            let frame = std::hint::black_box([depth; 128]);
            if depth == {depth} {{ 0 }} else {{ down(depth + 1) + std::hint::black_box(&frame)[1] }}
        }}
        fn main() {{ std::hint::black_box(down(1)); println!("The tower never collapses") }}"#
    )
}

#[test]
#[cfg(target_os = "linux")]
fn the_stack_is_deep_and_an_overflow_is_named() {
    assert_eq!(stress("-my answer.rs", &rust("30_000"), &[]).0, 0);
    let (status, report, _) = stress("a.rs", &rust("0"), &[]);
    assert!(
        status == 1 && report.contains("like a stack overflow"),
        "{report}"
    );
    assert!(!report.contains("never read"), "{report}");
}

#[test]
fn a_failed_build_is_a_finding_and_a_missing_compiler_is_not() {
    let (status, report, _) = stress("a.rs", "fn main() { oops }", &[]);
    assert!(status == 1 && report.starts_with("Compile error: `rustc") && report.contains("oops"));
    let (_, json, _) = stress("a.rs", "fn main() { oops }", &["--json"]);
    assert!(json.contains(r#""verdict":"compile-error""#), "{json}");
    let (status, _, error) = stress("a.c", "", &["--build", "c=absent-cc {source}"]);
    assert!(
        status == 2 && error.contains("cannot find absent-cc"),
        "{error}"
    );
}

#[test]
fn other_commands_add_a_language() {
    let script = "#!/bin/sh\necho The tower never collapses\n";
    let passed = stress("a.bash", script, &["--run", "bash=sh", "--json"]);
    assert_eq!((passed.0, &*passed.1), (0, "{\"fault\":null}\n"));
    let build = ["--build", "txt=install {source} {program}"];
    assert_eq!(stress("a.txt", script, &build).0, 0);
    let (status, _, error) = stress("my sol.js", "", &[]);
    assert!(
        status == 2 && error.contains("`node 'my sol.js'`"),
        "{error}"
    );
    let (status, _, error) = stress("./a", script, &[]);
    assert!(status == 2 && error.contains("chmod +x"), "{error}");
}

#[test]
fn a_script_that_could_run_before_runs_as_it_did() {
    let folder = class("--game jenga", &[("a.py", "touch here; solve")]);
    let flags = "stress --game jenga --runs 1 --time-limit 60 -- class/a.py";
    assert_eq!(kibitzer(folder.path(), flags).0, 0);
    assert!(folder.path().join("here").exists());
}

#[test]
#[ignore = "needs gcc, g++, javac and python3"]
fn every_language_runs() {
    let java = r#"{ public static void main(String[] all) { System.out.println("ANSWER"); } }"#;
    for (name, source) in [
        (
            "a.c",
            "#include <math.h>\nvolatile double x; main() { x = sin(x); puts(\"ANSWER\"); }",
        ),
        (
            "a.CPP",
            "#include <cstdio>\nint main() { auto [a] = (int[]){1}; puts(\"ANSWER\"); }",
        ),
        (
            "old.cc",
            "#include <iostream>\nusing namespace std; int size, data;\nint main() { cout << \"ANSWER\" << endl; return size; }",
        ),
        (
            "random.py",
            "import random\nprint('ANSWER', end=random.choice('\\n'))",
        ),
        (
            "ann 1.java",
            &format!("// public class Old\npublic class Main {java}"),
        ),
        (
            "bo.java",
            &format!("package a.b; class Helper {{}} class Solver {java}"),
        ),
    ] {
        let (status, report, errors) = stress(
            name,
            &source.replace("ANSWER", "The tower never collapses"),
            &[],
        );
        assert_eq!(status, 0, "{name}: {report}{errors}");
    }
    assert!(
        stress("a.py", "print 1", &[])
            .1
            .starts_with("Compile error")
    );
}

#[test]
#[ignore = "needs ../shared/cases and g++"]
fn programs_that_judges_accept_pass() {
    let folder = class("--game wythoff --boards 1 --max 100000", &[]);
    std::os::unix::fs::symlink(cases("programs"), folder.path().join("right")).unwrap();
    let (status, grades) = grades(folder.path(), "tests right --time-limit 60");
    assert!(status == 0 && grades.len() >= 2, "{grades:?}");
    assert!(grades.iter().all(|grade| verdicts(grade).is_empty()));
}
