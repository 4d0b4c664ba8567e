//! Runs the command as a user would.

use std::io::{Seek, Write};
use std::process::{Command, Output};
use std::sync::LazyLock;

/// The one that Cargo built, unless `KIBITZER` names another, such as a release file.
pub static KIBITZER: LazyLock<String> = LazyLock::new(|| {
    std::env::var("KIBITZER").unwrap_or(env!("CARGO_BIN_EXE_kibitzer").to_owned())
});

/// The command with these arguments, in the repository's root.
pub fn kibitzer(arguments: &[&str]) -> Command {
    let mut command = Command::new(&*KIBITZER);
    command
        .args(arguments)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env_remove("CLICOLOR_FORCE");
    command
}

/// Runs it on `input`, which is a file so that a command that never reads breaks no pipe.
pub fn output(command: &mut Command, input: &str) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).output().unwrap()
}
