//! Source files, built and run as judges do.

use std::fs;

use tempfile::TempDir;

#[cfg(unix)]
use super::grading::class;
use super::kibitzer;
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
#[cfg(any(target_os = "linux", windows))]
fn rust_has_a_deep_stack_and_an_overflow_is_named() {
    assert_eq!(stress("-my answer.rs", &rust("30_000"), &[]).0, 0);
    let (status, report, _) = stress("a.rs", &rust("0"), &[]);
    assert!(
        status == 1 && report.contains("like a stack overflow"),
        "{report}"
    );
    assert!(!report.contains("never read"), "{report}");
}

#[test]
fn rust_that_fails_to_build_is_a_finding() {
    let (status, report, _) = stress("a.rs", "fn main() { oops }", &[]);
    assert!(status == 1 && report.starts_with("Compile error: `rustc") && report.contains("oops"));
    let (_, json, _) = stress("a.rs", "fn main() { oops }", &["--json"]);
    assert!(json.contains(r#""verdict":"compile-error""#), "{json}");
}

#[test]
#[cfg(unix)]
fn an_old_compilers_refusal_of_a_standard_does_not_hide_the_error() {
    let script = r#"case $2 in *2b) echo "unknown option $2";; *) echo "no ; under ${2#*++}";; esac; exit 1"#;
    let folder = class("--game jenga", &[("g++", script)]);
    fs::write(folder.path().join("a.cpp"), "").unwrap();
    let mut stress = crate::common::kibitzer(&["stress", "--game=jenga", "--", "a.cpp"]);
    stress
        .current_dir(&folder)
        .env("PATH", folder.path().join("class"));
    let report = String::from_utf8(crate::common::output(&mut stress, "").stdout).unwrap();
    assert!(report.contains("no ; under 17"), "{report}");
}

#[test]
fn a_slip_in_the_command_is_named() {
    let (status, _, error) = stress("a.cpp.txt", "int main() {}", &[]);
    assert!(
        status == 2 && error.contains("names no language"),
        "{error}"
    );
    for (command, advice) in [
        (&["python a.py"][..], "give each word as its own argument"),
        (
            &["a.c", "--memory-limit", "9"],
            "--memory-limit goes to your",
        ),
        (
            &["a.c", "--compare=exact"],
            "--compare goes to your program",
        ),
    ] {
        let arguments = [&["stress", "--game=jenga", "--"], command].concat();
        let (_, _, error) = crate::run_in(TempDir::new().unwrap().path(), &arguments, "");
        assert!(error.contains(advice), "{error}");
    }
}

#[test]
fn a_missing_compiler_is_no_finding() {
    let (status, _, error) = stress("a.c", "", &["--build", "c=absent-cc {source}"]);
    assert!(
        status == 2 && error.contains("cannot find absent-cc"),
        "{error}"
    );
}

#[test]
#[cfg(unix)]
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
#[cfg(unix)]
fn a_script_that_could_run_before_runs_as_it_did() {
    let folder = class("--game jenga", &[("a.py", "touch here; solve")]);
    let flags = "stress --game jenga --runs 1 --time-limit 60 -- class/a.py";
    assert_eq!(kibitzer(folder.path(), flags).0, 0);
    assert!(folder.path().join("here").exists());
}

#[track_caller]
fn assert_passes(name: &str, source: &str) {
    let source = source.replace("ANSWER", "The tower never collapses");
    let (status, report, errors) = stress(name, &source, &["--exact"]);
    assert_eq!((status, &*errors), (0, ""), "{name}: {report}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_run() {
    assert_passes(
        "a.c",
        "#include <math.h>\nvolatile double x; main() { x = sin(x); puts(\"ANSWER\"); }",
    );
    assert_passes(
        "old.cc",
        "#include <iostream>\nusing namespace std; int size, data;\nint main() { cout << \"ANSWER\" << endl; return size; }",
    );
    let (_, report, _) = stress("a.cpp", "int main() { oops }", &[]);
    assert!(report.contains("oops"), "{report}");
}

#[test]
#[ignore = "needs a g++ that knows C++17"]
fn recent_cpp_runs() {
    assert_passes(
        "a.CPP",
        "#include <cstdio>\nint main() { auto [a] = (int[]){1}; puts(\"ANSWER\"); }",
    );
}

#[test]
#[ignore = "needs Python"]
fn python_runs() {
    assert_passes(
        "random.py",
        "import random\nprint('ANSWER', end=random.choice('\\n'))",
    );
    assert_passes("a.py", "#!/usr/bin/env python3\nprint('ANSWER')");
    let (_, report, _) = stress("a.py", "print 1", &[]);
    assert!(report.starts_with("Compile error"), "{report}");
}

#[test]
#[ignore = "needs javac"]
fn java_runs() {
    let body = r#"{ public static void main(String[] all) { System.out.println("ANSWER"); } }"#;
    assert_passes(
        "ann 1.java",
        &format!("// public class Old\npublic class Main {body}"),
    );
    assert_passes(
        "bo.java",
        &format!("package a.b; class Helper {{}} class Solver {body}"),
    );
}

#[test]
#[ignore = "needs ../shared/cases and g++"]
fn programs_that_judges_accept_pass() {
    let folder = TempDir::new().unwrap();
    let generate = "generate --game wythoff --boards 1 --max 100000 --seed 1 --files 3 --out tests";
    assert_eq!(kibitzer(folder.path(), generate).0, 0);
    let right = cases("programs");
    let grade = ["grade", "tests", right.to_str().unwrap(), "--time-limit=60"];
    let (status, table, _) = crate::run_in(folder.path(), &grade, "");
    assert!(
        status == 0 && table.matches("Accepted").count() >= 2,
        "{table}"
    );
}
