//! `kibitzer serve` over HTTP. The page itself is tested in a browser, by web/tests.

#![cfg(feature = "cli")]

mod games;
mod safety;
mod server;
