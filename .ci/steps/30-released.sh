# shellcheck shell=bash disable=SC2154
# The released command, tests and benchmarks must compile against today's library.
released=$scratch/released
mkdir "$released"
git archive 5bb2f13 | tar -x -C "$released"
cp Cargo.lock "$released"
echo '#![allow(missing_docs)] pub use today::*;' >"$released/src/lib.rs"
sed -i -e 's/^version = .*/version = "0.0.0"/' \
  -e "/^\[dependencies\]/a today = { package = \"kibitzer\", path = \"$PWD\", default-features = false }" \
  "$released/Cargo.toml"
cargo check --all-targets --manifest-path "$released/Cargo.toml" --target-dir target
