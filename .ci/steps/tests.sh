# shellcheck shell=bash disable=SC2154
# The README's command, and then the tests that need ../shared/cases or another language.
cargo test
need_debian g++ openjdk-17-jdk-headless
cargo test --tests -- --ignored
