//! Plans, puzzles, the boxed game and its bots.

mod bots;
mod boxed;
mod commands;
#[cfg(feature = "cli")]
#[path = "../common/mod.rs"]
mod common;
mod encoding;
#[cfg(feature = "cli")]
#[path = "../common/outside.rs"]
mod outside;
mod pictures;
mod plain;
mod plans;
mod positions;
mod puzzles;
mod review;
mod sampling;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    }
}
