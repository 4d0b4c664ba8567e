//! `kibitzer serve` over HTTP. The page itself is tested in a browser, by web/tests.

#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
mod games;
mod safety;
mod server;
