//! A contestant's solutions, right or with one named mistake: `contestant GAME [MISTAKE]`.
//!
//! They share nothing with the library, so the right ones are also its plain twins.

mod jenga;
mod jenga_weighed;
mod labyrinth;
mod wythoff;

use std::io::{Write, read_to_string, stdin, stdout};
use std::process::Command;
use std::time::Duration;

pub const MISTAKES: [(&str, &[&str]); 3] = [
    ("labyrinth", &labyrinth::MISTAKES),
    ("wythoff", &wythoff::MISTAKES),
    ("jenga", &jenga::MISTAKES),
];

/// Those of `MISTAKES`, and the ones that only a good test set finds.
pub fn every_mistake(game: &str) -> Vec<&'static str> {
    match game {
        "labyrinth" => [&labyrinth::MISTAKES, labyrinth::SUBTLE_MISTAKES].concat(),
        "wythoff" => [&wythoff::MISTAKES, wythoff::SUBTLE_MISTAKES].concat(),
        _ => [
            &jenga::MISTAKES,
            jenga::SUBTLE_MISTAKES,
            jenga_weighed::MISTAKES,
        ]
        .concat(),
    }
}

pub fn solve(game: &str, mistake: &str, input: &str) -> String {
    match game {
        "labyrinth" => labyrinth::solve(input, mistake),
        "wythoff" => wythoff::solve(input, mistake),
        _ if mistake.starts_with("weighs") => jenga_weighed::solve(input, mistake),
        _ => jenga::solve(input, mistake),
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args()
        .chain([String::new(), String::new()])
        .collect();
    let (game, mistake, log) = (&arguments[1], &arguments[2], &arguments[3]);
    if !log.is_empty() {
        let mut log = std::fs::File::options()
            .create(true)
            .append(true)
            .open(log)
            .unwrap();
        log.write_all(format!("{}\n", std::process::id()).as_bytes())
            .unwrap();
    }
    if mistake == "leaves-a-child" || mistake == "hangs-with-a-child" {
        let mut child = Command::new(&arguments[0]);
        child.args([game, "hangs", log]);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut child, 0);
        std::mem::forget(child.spawn().unwrap());
    }
    match mistake.as_str() {
        "hangs" | "hangs-with-a-child" => std::thread::sleep(Duration::from_secs(600)),
        "floods" => while stdout().write_all(&[b'W'; 4096]).is_ok() {},
        "never-reads" => println!("\x1b[31mno"),
        "extra-spaces" => println!("{} ", solve(game, "", &read_to_string(stdin()).unwrap())),
        _ => print!(
            "{}",
            solve(game, mistake, &read_to_string(stdin()).unwrap())
        ),
    }
}
