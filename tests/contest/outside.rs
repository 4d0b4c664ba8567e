//! Cases with known answers in `../shared/cases`, where that folder exists.

use std::fs;
use std::path::{Path, PathBuf};

use crate::run_in;

fn cases(name: &str) -> Option<PathBuf> {
    Some(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../shared/cases")
            .join(name),
    )
    .filter(|folder| folder.is_dir())
}

#[test]
fn inputs_to_solve() {
    let Some(folder) = cases("solve") else { return };
    let paths = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    for input in paths.filter(|path| path.extension().is_some_and(|extension| extension == "in")) {
        let (status, stdout, stderr) = run_in(&folder, &["solve", input.to_str().unwrap()], "");
        assert_eq!(
            (status, stdout),
            (0, fs::read_to_string(input.with_extension("out")).unwrap()),
            "{input:?}: {stderr}"
        );
    }
}

#[test]
fn inputs_to_refuse() {
    let Some(folder) = cases("refuse") else {
        return;
    };
    for row in fs::read_to_string(folder.join("causes.tsv"))
        .unwrap()
        .lines()
        .skip(1)
    {
        let columns: Vec<&str> = row.split('\t').collect();
        let (status, _, stderr) = run_in(&folder, &["solve", columns[0]], "");
        assert!(
            status == 2 && stderr.contains(&format!("error: {}:{}:", columns[0], columns[1])),
            "{row}: {stderr}"
        );
    }
}
