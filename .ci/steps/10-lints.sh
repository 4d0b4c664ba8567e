# shellcheck shell=bash disable=SC2154
# Format, lints, types and documentation, in every language.
cargo fmt --all --check
cargo fmt --check --manifest-path .fuzz/Cargo.toml
cargo clippy --locked --workspace --all-targets -- -D warnings
cargo clippy --locked --all-targets --no-default-features -- -D warnings
cargo clippy --locked --manifest-path .fuzz/Cargo.toml --target-dir target -- -D warnings
RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps

need_node
(cd web && npm run lint && npm run typecheck)

need_python ruff==0.17.8 mypy==2.5.0 maturin numpy pettingzoo
"$tools/python/bin/ruff" check
"$tools/python/bin/ruff" format --check
"$tools/python/bin/mypy" python/{kibitzer,backend,benches} examples problems

need_debian shellcheck
shellcheck --external-sources .ci/run .ci/*.sh .ci/steps/*.sh scripts/*
