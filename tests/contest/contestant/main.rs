//! A contestant's solutions, right or with one named mistake: `contestant GAME [MISTAKE] [LOG]`.
//! Without arguments, the first two words of the file's name stand for them.
//!
//! They share nothing with the library, so the right ones are also its plain twins.

mod habits;
mod jenga;
mod jenga_weighed;
mod labyrinth;
mod wythoff;

use std::io::{read_to_string, stdin};
use std::process::Command;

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
    let mut arguments: Vec<String> = std::env::args().collect();
    if arguments.len() == 1 {
        let file = std::path::PathBuf::from(&arguments[0]);
        let words = file.file_stem().unwrap().to_str().unwrap().split(' ');
        arguments.extend(words.take(2).map(str::to_owned));
    }
    arguments.resize(4, String::new());
    let (game, mistake, log) = (&arguments[1], &arguments[2], &arguments[3]);
    let _lock = (!log.is_empty()).then(|| habits::sign(log));
    habits::indulge(mistake, |habit| {
        let mut child = Command::new(&arguments[0]);
        child.args([game, habit, log]);
        child
    });
    let answer = solve(game, mistake, &read_to_string(stdin()).unwrap());
    match mistake.as_str() {
        "extra-spaces" => println!("{answer} "),
        "one-cr" => print!("{}", answer.replace('\n', "\r\n")),
        "two-crs" => print!("{}", answer.replace('\n', "\r\r\n")),
        _ => print!("{answer}"),
    }
}
