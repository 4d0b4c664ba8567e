//! Permissions, links, named pipes and signals.

use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::{TABLE, write_table};
use crate::common::kibitzer;

#[test]
fn a_file_keeps_its_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("private.csv");
    fs::write(&path, "old").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
    assert_eq!(write_table(&path), Some(0));
    assert_eq!(fs::read_to_string(&path).unwrap(), TABLE);
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_link_is_written_through_whether_or_not_its_file_exists() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    fs::create_dir(at("far")).unwrap();
    symlink("far/next", at("link.csv")).unwrap();
    symlink("real", at("far/next")).unwrap();
    for _ in ["absent", "present"] {
        assert_eq!(write_table(&at("link.csv")), Some(0));
        assert!(at("link.csv").is_symlink() && at("far/next").is_symlink());
        assert_eq!(fs::read_to_string(at("far/real")).unwrap(), TABLE);
        fs::write(at("far/real"), "old").unwrap();
    }
    symlink("circle.csv", at("circle.csv")).unwrap();
    assert_eq!(write_table(&at("circle.csv")), Some(2));
}

#[test]
fn a_named_pipe_is_written_to() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pipe.csv");
    assert!(
        Command::new("mkfifo")
            .arg(&path)
            .status()
            .unwrap()
            .success()
    );
    let pipe = path.clone();
    let reader = std::thread::spawn(|| fs::read_to_string(pipe).unwrap());
    assert_eq!(write_table(&path), Some(0));
    assert!(path.metadata().unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), TABLE);
}

#[test]
fn a_signal_leaves_no_part_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    let arguments = "generate --game wythoff --seed 1 --count 100000000 --files 2 --out";
    let arguments: Vec<&str> = arguments.split(' ').chain([out]).collect();
    let mut child = kibitzer(&arguments).stderr(Stdio::null()).spawn().unwrap();
    let has_draft = || {
        let mut names = fs::read_dir(out)
            .unwrap()
            .map(|entry| entry.unwrap().file_name());
        names.any(|name| name.to_string_lossy().starts_with('.'))
    };
    while !has_draft() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    // SAFETY: this only sends a signal, to a child that has not been waited for.
    unsafe { libc::kill(child.id() as i32, libc::SIGTERM) };
    assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGTERM));
    assert!(!has_draft());
}
