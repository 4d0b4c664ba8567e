# shellcheck shell=bash disable=SC2154
# Clippy on the code and tests for Windows.
(
  # Criterion has some C to compile.
  use_zig "$windows_target"
  cargo-zigbuild clippy --locked --workspace --all-targets --target "$windows_target" \
    --config profile.dev.opt-level=0 -- -D warnings
)
