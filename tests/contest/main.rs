//! The contest problems, through the library and through the command.

mod conformance;
#[path = "contestant/main.rs"]
#[allow(dead_code, reason = "only the stress tests run it as a program")]
mod contestant;
mod deprecated;
mod labyrinth;
mod reading;
mod recipes;
mod refusals;
mod validation;
mod wythoff;

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
#[path = "../common/mod.rs"]
mod common;
#[cfg(feature = "cli")]
mod documents;
#[cfg(feature = "cli")]
mod files;
#[cfg(feature = "cli")]
mod known;
#[cfg(feature = "cli")]
#[path = "../common/outside.rs"]
mod outside;
#[cfg(feature = "cli")]
mod stress;

#[cfg(feature = "cli")]
use common::kibitzer;
use kibitzer::contest::{self, Case, Error, Game, Options, Recipe};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2004),
        failure_persistence: None,
        ..Config::default()
    }
}

fn generated(game: Game, seed: u64, kind: Option<&str>, count: Option<u64>) -> String {
    let mut recipe = Recipe::new(game, seed);
    (recipe.kind, recipe.count) = (kind.map(str::to_owned), count);
    let mut input = Vec::new();
    contest::generate(&recipe, &mut input).unwrap();
    String::from_utf8(input).unwrap()
}

/// The answer, or the error as `line:column: cause`.
fn solved_with(options: &Options, input: impl std::io::Read + Send) -> Result<String, String> {
    let mut answer = Vec::new();
    contest::solve(input, &mut answer, options, drop).map_err(placed)?;
    Ok(String::from_utf8(answer).unwrap())
}

fn solved(input: impl AsRef<[u8]>) -> Result<String, String> {
    solved_with(&Options::default(), input.as_ref())
}

/// Every case with its reason. This never takes a fast reader.
fn explained(input: impl AsRef<[u8]>) -> Result<Vec<Case>, String> {
    let mut cases = Vec::new();
    let keep = |case| {
        cases.push(case);
        Ok(())
    };
    contest::explain(input.as_ref(), &Options::default(), drop, keep).map_err(placed)?;
    Ok(cases)
}

fn placed(error: Error) -> String {
    match error {
        Error::Input(fault) => format!("{}:{}: {}", fault.line(), fault.column(), fault.cause()),
        other => panic!("not about the input: {other}"),
    }
}

/// The command's status, standard output and standard error, run in `folder`.
#[cfg(feature = "cli")]
fn run_in(folder: &std::path::Path, arguments: &[&str], input: &str) -> (i32, String, String) {
    let output = common::output(kibitzer(arguments).current_dir(folder), input);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[cfg(feature = "cli")]
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    run_in(env!("CARGO_MANIFEST_DIR").as_ref(), arguments, input)
}
