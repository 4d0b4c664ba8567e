# shellcheck shell=bash disable=SC2154
# The kernels' tests on 64-bit ARM, under emulation: NEON's answers, not its speed.
need_debian qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
need_cross_rust
PATH=$tools/cross/bin:$PATH \
  CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
  CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" \
  cargo test --locked --package kibitzer --lib --no-default-features \
  --target aarch64-unknown-linux-gnu --target-dir target/arm \
  --config profile.dev.opt-level=0 --config profile.dev.package.kibitzer.opt-level=1 \
  every_level_of_vectors | tee "$scratch/arm.log"
# A filter that matches nothing would pass.
grep -q 'vector::tests::every_level_of_vectors.* ok$' "$scratch/arm.log"
