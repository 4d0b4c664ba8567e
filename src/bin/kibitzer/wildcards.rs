//! The shells of Windows leave it to the program to expand `*.txt`.

use std::ffi::OsString;

/// The files that an argument matches, or else the argument. No name there can hold `*` or `?`,
/// so quotes do not matter; but it can hold brackets, so those are no wildcards.
pub fn expand(argument: OsString) -> Vec<OsString> {
    let pattern = argument.to_str().filter(|text| text.contains(['*', '?']));
    let any_case = glob::MatchOptions::default();
    let paths = pattern.and_then(|text| glob::glob_with(&text.replace('[', "[[]"), any_case).ok());
    let files = Vec::from_iter(paths.into_iter().flatten().flatten().map(OsString::from));
    match files.is_empty() {
        true => vec![argument],
        false => files,
    }
}
