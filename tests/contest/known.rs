//! Cases with known answers in `../shared/cases`.

use std::fs;

use crate::outside::cases;
use crate::run_in;

#[test]
#[ignore = "needs ../shared/cases"]
fn inputs_to_solve() {
    let folder = cases("solve");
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
#[ignore = "needs ../shared/cases"]
fn inputs_to_refuse() {
    let folder = cases("refuse");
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

#[test]
#[ignore = "needs ../shared/cases"]
fn inputs_to_answer_or_report() {
    let folder = cases("reader");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let [file, want, answer, _why] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let (status, stdout, stderr) = run_in(&folder, &["solve", file], "");
        let is_quietly_right = status == 0 && stdout.trim_end() == answer && stderr.is_empty();
        let is_reported = stderr.contains(&format!(": {file}:"))
            && run_in(&folder, &["solve", "--strict", file], "").0 == 2;
        assert!(
            is_quietly_right || want == "report" && is_reported,
            "{row}: {stdout} {stderr}"
        );
    }
}
