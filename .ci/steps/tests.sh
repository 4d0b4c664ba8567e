# shellcheck shell=bash disable=SC2154
# The README's command, and then the tests that need ../shared/cases or another language.
cargo test
cargo test --tests -- --ignored
