//! Holds the documents to the real product.
//!
//! In a `console` block, each `$ kibitzer ...` line is run from the repository's root, and what it
//! prints must be the lines that follow. A line `[...]` stands for any lines. Commands may be
//! joined by `|`, and the first may be a `printf '...'`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::run;

fn documents() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = [root, &root.join("docs")]
        .map(|folder| fs::read_dir(folder).unwrap())
        .into_iter()
        .flatten();
    let paths = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

fn fits(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["[...]", rest @ ..] => (0..=actual.len()).any(|skipped| fits(rest, &actual[skipped..])),
        [line, rest @ ..] => actual.first() == Some(line) && fits(rest, &actual[1..]),
    }
}

/// What a terminal would show: standard error, then standard output.
fn shown(pipeline: &str) -> String {
    let (mut piped, mut errors) = (String::new(), String::new());
    for command in pipeline.split(" | ") {
        // Odd parts are within single quotes.
        let parts = command.split('\'').enumerate();
        let words: Vec<&str> = parts
            .flat_map(|(index, part)| {
                if index % 2 == 1 {
                    vec![part]
                } else {
                    part.split_whitespace().collect()
                }
            })
            .collect();
        match words[..] {
            ["printf", text] => piped = text.replace("\\n", "\n"),
            ["kibitzer", ref arguments @ ..] => (_, piped, errors) = run(arguments, &piped),
            _ => panic!("cannot run `{command}`"),
        }
    }
    errors + &piped
}

#[test]
fn console_examples_are_real() {
    let mut examples = 0;
    for (path, text) in documents() {
        for block in text.split("```console").skip(1) {
            for example in block.split("\n```").next().unwrap().split("\n$ ").skip(1) {
                let lines: Vec<&str> = example.trim_end().lines().map(str::trim_end).collect();
                let actual = shown(lines[0]);
                let actual_lines: Vec<&str> =
                    actual.trim_end().lines().map(str::trim_end).collect();
                assert!(
                    fits(&lines[1..], &actual_lines),
                    "{path:?}: `{}` prints\n{actual}",
                    lines[0]
                );
                examples += 1;
            }
        }
    }
    assert!(examples > 0);
}

#[test]
fn links_lead_somewhere() {
    for (path, text) in documents() {
        for link in text
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
        {
            assert!(
                link.contains("://") || path.with_file_name(link).exists(),
                "{path:?}: {link}"
            );
        }
    }
}
