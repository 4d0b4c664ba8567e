# shellcheck shell=bash disable=SC2154
# The command and the module, compiled for both of Apple's processors. Linking needs Apple's SDK.
need_cross_rust
need_conda cross rust-std-{x86_64,aarch64}-apple-darwin=1.94.0
PATH=$tools/cross/bin:$PATH RUSTFLAGS="-D warnings" \
  cargo build --locked --package={kibitzer,kibitzer-python} --target={x86_64,aarch64}-apple-darwin \
  --config=target.{x86_64,aarch64}-apple-darwin.linker=\"true\" --config=profile.dev.{opt-level=0,strip=false}
