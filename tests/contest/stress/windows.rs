//! Where Windows differs from a judge, and a right program must not be blamed for it.

use std::fs;

use tempfile::TempDir;

use super::{PROGRAM, grades, kibitzer, stress};
use crate::run_in;

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn the_runtimes_cr_is_dropped_and_the_programs_own_is_not() {
    let status = |habit| {
        let flags = ["--exact", "--runs=3", "--shrink-time=0.001"];
        stress(
            "labyrinth",
            habit,
            &[&flags[..], &["--time-limit=60"]].concat(),
        )
        .0
    };
    assert_eq!((status("one-cr"), status("two-crs")), (0, 1));
}

#[test]
fn whatever_builds_a_program_its_stack_is_deep() {
    let flags = ["--runs=1", "--time-limit=60", "--shrink-time=0.001"];
    let (_, report, folder) = stress("jenga", "recurses", &flags);
    assert!(report.contains("overflowed its stack"), "{report}");
    fs::copy(&*PROGRAM, folder.path().join("a.ready")).unwrap();
    let build = "--build=ready=cmd /c copy {source} {program}";
    let source = [build, "--", "a.ready", "jenga", "recurses"];
    let arguments = [&["stress", "--game=jenga"][..], &flags, &source].concat();
    let (status, report, errors) = run_in(folder.path(), &arguments, "");
    assert_eq!(status, 0, "{report}{errors}");
}

#[test]
fn the_status_of_a_stack_overflow_is_known() {
    let folder = folder_of(&[("a.bat", &format!("@exit {}", 0xc000_00fd_u32 as i32))]);
    let (_, report, _) = kibitzer(
        folder.path(),
        r"stress --game=jenga --time-limit=60 -- .\a.bat",
    );
    assert!(
        report.contains("(stack overflow)") && report.contains("a recursion"),
        "{report}"
    );
}

#[test]
fn a_stand_in_for_python_is_no_compile_error() {
    let folder = folder_of(&[("a.py", ""), ("python.bat", "@exit 9009")]);
    let build = r"--build=py=.\python.bat {source}";
    let arguments = ["stress", "--game=jenga", build, "--", "a.py"];
    let (status, _, error) = run_in(folder.path(), &arguments, "");
    assert!(
        status == 2 && error.contains(r"cannot find .\python.bat"),
        "{error}"
    );
}

#[test]
fn a_batch_file_is_a_program_and_a_shell_script_is_not() {
    let folder = folder_of(&[
        ("0.in", "0\n"),
        ("a.bat", "@echo The tower never collapses"),
        ("my b.js", "#!/usr/bin/env node\n"),
    ]);
    let (status, grades) = grades(folder.path(), "0.in . --game=jenga --exact --time-limit=60");
    assert_eq!((status, grades.len()), (0, 1));
    let arguments = ["stress", "--game=jenga", "--", r".\my b.js"];
    let (_, _, error) = run_in(folder.path(), &arguments, "");
    assert!(error.contains(r#"`node ".\my b.js"`"#), "{error}");
}

#[test]
fn wildcards_are_expanded() {
    let folder = folder_of(&["a 1.in", "a 2.in", "a [12].in"].map(|name| (name, "0\n")));
    // One with a space comes in quotes.
    for (pattern, count) in [
        ("*.IN", 3),
        ("a ?.in", 2),
        ("a [12].in", 1),
        ("a [12].*", 1),
    ] {
        let (_, answers, _) = run_in(folder.path(), &["solve", "--game=jenga", pattern], "");
        let expected = "The tower never collapses\n".repeat(count);
        assert_eq!(answers, expected, "{pattern}");
    }
}
