# shellcheck shell=bash disable=SC2154
# Each release's command, bindings, tests and benchmarks must compile against today's library.
for release in 5bb2f13 1a31598; do
  released=$scratch/$release
  mkdir "$released"
  git archive "$release" | tar -x -C "$released"
  cp Cargo.lock "$released"
  echo '#![allow(missing_docs)] pub use today::*;' >"$released/src/lib.rs"
  # The page's build tool has no use for the library, and takes long to check.
  rm -rf "$released/crates/wasm-glue"
  sed -i -e 's/^version\(.workspace\)\? = .*/version = "0.0.0"/' \
    -e '/^\[lints.rust\]/a deprecated = "allow"' \
    -e "/^\[dependencies\]/a today = { package = \"kibitzer\", path = \"$PWD\", default-features = false }" \
    "$released/Cargo.toml"
  cargo check --workspace --all-targets --manifest-path "$released/Cargo.toml" --target-dir target
done
