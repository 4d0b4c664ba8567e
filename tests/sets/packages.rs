//! What importers need of a package, and what a set records of itself.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use kibitzer::contest::{Game, JudgeFormat, Recipe, SetRecord, TestSet};

fn package(recipe: &Recipe, format: JudgeFormat) -> BTreeMap<String, String> {
    let set = TestSet::plan(recipe, format, Some(3)).unwrap();
    let files = set.in_memory(1 << 24).unwrap().into_iter();
    files
        .map(|(path, bytes)| (path, String::from_utf8(bytes).unwrap()))
        .collect()
}

fn record(recipe: &Recipe, format: JudgeFormat) -> SetRecord {
    let (set, mut bytes) = (TestSet::plan(recipe, format, None).unwrap(), Vec::new());
    set.record().write(&mut bytes, |_| Ok(io::empty())).unwrap();
    SetRecord::read(&bytes).unwrap()
}

#[test]
fn the_web_statement_has_no_latex_left_and_shows_the_sample() {
    for &game in Game::ALL {
        let page = &package(&Recipe::new(game, 1), JudgeFormat::Package)["problem.html"];
        assert!(!page.contains(['\\', '$', '{', '}', '~', '@']), "{page}");
        assert!(page.contains(game.sample()) && page.contains("Time limit: 2 s"));
    }
}

#[test]
fn each_version_has_the_time_limit_and_letter_case_where_it_looks() {
    let recipe = Recipe::new(Game::Jenga, 1);
    let legacy = package(&recipe, JudgeFormat::Package);
    assert_eq!(legacy["domjudge-problem.ini"], "timelimit=2\n");
    assert!(legacy["problem.yaml"].contains("validator_flags: case_sensitive"));
    let newer = package(&recipe, JudgeFormat::Package2025);
    assert!(newer["problem.yaml"].starts_with("problem_format_version: 2025-09\n"));
    assert!(newer["problem.yaml"].contains("time_limit: 2\n"));
    assert!(newer["data/secret/test_group.yaml"].contains("case_sensitive"));
    let statement = &legacy["problem_statement/problem.en.tex"];
    assert_eq!(&newer["statement/problem.en.tex"], statement);
    for (path, text) in legacy.iter().chain(&newer) {
        assert!(!path.ends_with(".py") || text.starts_with("#!"), "{path}");
        assert!(!text.contains("license: permission"));
    }
}

#[test]
fn a_set_records_its_problem() {
    let mut recipe = Recipe::new(Game::Wythoff, 1);
    (recipe.variant.boards, recipe.variant.max) = (Some(2), Some(30));
    for rule in ["nim", "r-wythoff:2", "wythoff"] {
        recipe.variant.rule = Some(rule.parse().unwrap());
        let read = record(&recipe, JudgeFormat::Oj);
        assert_eq!((read.game, read.time_limit), (Game::Wythoff, None));
        assert_eq!(read.variant, recipe.variant);
    }
    let mut recipe = Recipe::new(Game::Labyrinth, 1);
    recipe.variant.size = Some(15);
    let read = record(&recipe, JudgeFormat::Package);
    assert_eq!(read.time_limit, Some(Duration::from_secs(5)));
}

#[test]
fn a_record_that_cannot_be_trusted_is_refused() {
    for (text, cause) in [
        (r#"{"version":2,"game":"jenga"}"#, "later release"),
        (r#"{"version":2,"new":1}"#, "later release"),
        (r#"{"version":1,"game":"jenga","size":9}"#, "not for jenga"),
        (r#"{"version":1,"game":"wythoff","bords":1}"#, "bords"),
        ("", "line 1"),
    ] {
        let refusal = SetRecord::read(text.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}
