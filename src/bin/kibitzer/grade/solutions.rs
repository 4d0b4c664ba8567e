//! Finds the solutions among the files and folders that are given.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::judge::Languages;
use crate::{child, files, terminal};

const MAX_SOLUTIONS: usize = 10_000;
pub const NEITHER: &str =
    "neither a program nor in a known language; --run EXT=COMMAND adds a language";

/// Each once, in the order given, and within a folder by name.
pub fn find(given: &[PathBuf], languages: &Languages) -> anyhow::Result<Vec<PathBuf>> {
    let (mut solutions, mut skipped) = (Vec::new(), Vec::new());
    for path in given {
        // A file that is named is never passed over: its row says what is wrong with it.
        let is_solution = |file: &PathBuf| {
            file == path || languages.of(file).is_some() || child::is_program(file)
        };
        let (found, others): (Vec<_>, Vec<_>) =
            files::under(path)?.into_iter().partition(is_solution);
        solutions.extend(found);
        skipped.extend(others);
    }
    let mut seen = BTreeSet::new();
    solutions.retain(|file| seen.insert(std::path::absolute(file).unwrap_or(file.clone())));
    terminal::warn_of_files(&format!("left out as {NEITHER}"), &skipped);
    anyhow::ensure!(
        !solutions.is_empty(),
        "there is no solution in {}",
        given[0].display()
    );
    anyhow::ensure!(
        solutions.len() <= MAX_SOLUTIONS,
        "the solutions are past the limit of 10,000"
    );
    Ok(solutions)
}
