//! Programs in folders with spaces and accents, named as this system's users name them.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::MAIN_SEPARATOR as SLASH;

use tempfile::TempDir;

use super::{PROGRAM, kibitzer, verdicts};
use crate::common::{self, KIBITZER, output};
use crate::run_in;

const CLASS: &str = "Zoë 宿題";

/// A folder that has these programs in `CLASS`. They are links, since on Linux a fresh copy cannot
/// run while another test's child holds it open.
fn class(programs: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let class = folder.path().join(CLASS);
    fs::create_dir(&class).unwrap();
    for (program, name) in programs {
        fs::hard_link(program, class.join(format!("{name}{EXE_SUFFIX}"))).unwrap();
    }
    folder
}

#[test]
fn a_bot_is_found() {
    let folder = class(&[(&KIBITZER, "bot")]);
    let bot = format!("{CLASS}{SLASH}bot{EXE_SUFFIX}");
    for (place, program) in [
        (CLASS, format!(".{SLASH}bot{EXE_SUFFIX}")),
        ("", format!("'{bot}'")),
        ("", format!("\"{}\"", folder.path().join(&bot).display())),
    ] {
        let bot = format!("cmd:{program} labyrinth bot greedy");
        let flags = ["--games=1", "--turn-time=600", "--json"];
        let arguments = [&["labyrinth", "match", "random", &bot][..], &flags].concat();
        let (_, result, errors) = run_in(&folder.path().join(place), &arguments, "");
        assert!(result.contains(r#""forfeits":[0,0]"#), "{bot}: {errors}");
    }
}

#[test]
fn a_bare_name_draws_advice() {
    let folder = class(&[(&PROGRAM, "mine")]);
    let (status, _, error) = kibitzer(&folder.path().join(CLASS), "stress --game jenga -- mine");
    assert!(status == 2 && error.contains("put ./"), "{error}");
}

#[test]
fn a_class_is_graded_and_leaves_nothing_behind() {
    let names = ["jenga floods", "jenga right año", "jenga writes-nowhere"];
    let folder = class(&names.map(|name| (PROGRAM.as_str(), name)));
    let at = |name: &str| folder.path().join(name);
    fs::write(at(CLASS).join("José.mine"), "").unwrap();
    fs::write(at("one.in"), "1\n1A 19A\n").unwrap();
    fs::create_dir(at("témp orary")).unwrap();
    let run = format!("--run=mine='.{SLASH}{CLASS}{SLASH}jenga right año' jenga right");
    let mut grade = common::kibitzer(&["grade", "one.in", CLASS, &run, "--json"]);
    grade.args(["--time-limit=60", "--shrink-time=0.001", "--feedback=nötes"]);
    grade.envs(["TMPDIR", "TMP"].map(|name| (name, at("témp orary"))));
    let lines = String::from_utf8(output(grade.current_dir(&folder), "").stdout).unwrap();
    let grades = Vec::from_iter(lines.lines().map(|line| line.parse().unwrap()));
    let expected = [&[][..], &["output-limit"], &[], &["crash"]];
    assert_eq!(Vec::from_iter(grades.iter().map(verdicts)), expected);
    assert_eq!(fs::read_dir(at("nötes")).unwrap().count(), 4);
    assert_eq!(fs::read_dir(at("témp orary")).unwrap().count(), 0);
}
