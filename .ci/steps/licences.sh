# shellcheck shell=bash disable=SC2154
# Each dependency, for any system and for the tests too, must have a licence that deny.toml allows.
need_conda checkers cargo-deny=0.19.0
"$tools/checkers/bin/cargo-deny" --workspace --locked check licenses
