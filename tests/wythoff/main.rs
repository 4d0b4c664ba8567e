//! Wythoff's game against plain twins, known figures and the outside cases.

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
#[path = "../common/mod.rs"]
mod common;
mod deprecated;
mod known;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod memory;
#[path = "../common/outside.rs"]
mod outside;
mod plain;
mod stopping;
mod sums;
mod tables;
mod text;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1907),
        failure_persistence: None,
        ..Config::default()
    }
}
