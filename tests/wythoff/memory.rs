//! Under a limit on the address space, each large job is refused and a small one still runs.

use std::process::Command;

use crate::common::output;

/// The status and standard error of a command that has 400 MB.
fn cramped(arguments: &str, input: &str) -> (Option<i32>, String) {
    let script = format!(r#"ulimit -v 400000 && exec "$0" {arguments}"#);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_kibitzer")]);
    let output = output(&mut shell, input);
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn what_would_not_fit_is_refused() {
    for arguments in [
        "wythoff table 100001",
        "wythoff sequence diagonal --count 100001",
        "wythoff losing --max-sum 100000000 --value 3",
        "wythoff analyze 99999,100000 1,1",
        "solve",
        "solve --json",
        "check - /dev/null",
        "stress --game wythoff --boards 100 --max 1000000000000000000 --rule nim \
         --kind uniform --count 100000 -- true",
    ] {
        let (status, error) = cramped(arguments, "1\n99999 100000 1 1\n");
        let is_named = error.contains("MiB at once, which is past the limit of the memory");
        assert!(status == Some(2) && is_named, "{arguments}: {error}");
    }
}

#[test]
fn a_failure_too_large_to_shrink_is_still_saved() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = format!(
        "stress --game wythoff --boards 100 --max 99 --kind uniform --count 50000 --out '{}' \
         -- true >&2",
        folder.path().display()
    );
    let (status, report) = cramped(&arguments, "");
    assert!(
        status == Some(1) && report.contains("too large to shrink"),
        "{report}"
    );
    let saved = std::fs::read_to_string(folder.path().join("failing.in")).unwrap();
    assert_eq!(saved.lines().count(), 50_001);
}

#[test]
fn what_fits_is_not() {
    let arguments = "wythoff losing --max-sum 4000000 --value 1 >/dev/null";
    assert_eq!(cramped(arguments, ""), (Some(0), String::new()));
}
