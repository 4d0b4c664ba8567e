# shellcheck shell=bash disable=SC2154
# Format, lints and documentation of the Rust.
cargo fmt --all --check
cargo fmt --check --manifest-path .fuzz/Cargo.toml
cargo clippy --locked --workspace --all-targets -- -D warnings
cargo clippy --locked --all-targets --no-default-features -- -D warnings
cargo clippy --locked --manifest-path .fuzz/Cargo.toml --target-dir target -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps
