//! Test sets, packages and variants.

#[path = "../contest/contestant/main.rs"]
#[allow(dead_code, reason = "only the stress tests run it as a program")]
mod contestant;
mod kills;
mod packages;
mod variants;

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
#[path = "../common/mod.rs"]
mod common;

use kibitzer::contest::{JudgeFormat, Recipe, TestSet};

struct Test {
    name: String,
    input: String,
    answer: String,
}

fn default_set(recipe: &Recipe) -> Vec<Test> {
    let set = TestSet::plan(recipe, JudgeFormat::Oj, None).unwrap();
    assert_eq!(set.notes(), [""; 0]);
    let text = |file: &(String, Vec<u8>)| String::from_utf8(file.1.clone()).unwrap();
    let test = |pair: &[(String, Vec<u8>)]| Test {
        name: pair[0].0["01-".len()..].replace(".in", ""),
        input: text(&pair[0]),
        answer: text(&pair[1]),
    };
    set.in_memory(1 << 24)
        .unwrap()
        .chunks(2)
        .map(test)
        .collect()
}
