# shellcheck shell=bash
# Installs what a step needs. What is not Debian's goes under $tools, and is kept between runs.
tools=${KIBITZER_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/kibitzer}
mkdir -p "$tools"
# Keeps the builder's name out of a program's messages.
anonymous="--remap-path-prefix=$HOME=~"
# Unlike the `gnu` target it takes nothing from GCC, and unlike `msvc` it builds on Linux.
export windows_target=x86_64-pc-windows-gnullvm

# Waits until no other lane installs with this tool, and holds it for the rest of the subshell.
take_turn() {
  exec 9>"$tools/$1.lock"
  # macOS has no flock command.
  python3 -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)'
}

need_debian() (
  take_turn apt
  dpkg --status "$@" >/dev/null 2>&1 && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq -o DPkg::Lock::Timeout=600 \
    --no-install-recommends "$@" >/dev/null
)

# Their commands are then in $tools/python/bin.
need_python() (
  take_turn pip
  [ -d "$tools/python" ] || python3 -m venv "$tools/python"
  "$tools/python/bin/pip" install --quiet --disable-pip-version-check "$@"
)

need_node() {
  [ -d web/node_modules ] || (cd web && npm ci --no-audit --no-fund)
}

# `need_conda FOLDER NAME=VERSION...` installs from conda-forge into $tools/FOLDER.
need_conda() (
  take_turn conda
  local prefix=$tools/$1 package
  shift
  mkdir -p "$prefix/conda-meta"
  for package; do
    compgen -G "$prefix/conda-meta/${package/=/-}*.json" >/dev/null ||
      micromamba install --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
  done
)

# Rust in $tools/cross/bin, with the standard library built for WebAssembly and 64-bit ARM, and
# its source for any other target.
need_cross_rust() {
  need_conda cross {rust,rust-src,rust-std-{wasm32-unknown-unknown,aarch64-unknown-linux-gnu}}=1.94.0
}

# Their builds for Windows, in $tools/windows.
need_windows_python_and_gcc() {
  CONDA_SUBDIR=win-64 CONDA_OVERRIDE_WIN=10 need_conda windows python=3.11 m2w64-gcc=5.3.0
}

# In $tools/about/bin. Only what matches the licences' texts is worth the time to optimise.
need_cargo_about() (
  take_turn about
  cargo install --quiet --locked --features cli --root "$tools/about" cargo-about@0.9.3 \
    --config=profile.release.{lto=false,opt-level=0} \
    --config=profile.release.package.{spdx,regex-automata}.opt-level=2
)

# The notices of Rust's library are read from its source.
has_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] && [ -d "$(rustc --print sysroot)/lib/rustlib/src" ]
}

# From here on, Cargo can build for this target: with the cross toolchain, if the usual one cannot.
use_target() {
  has_target "$1" && return
  need_cross_rust
  PATH=$tools/cross/bin:$PATH
  has_target "$1" || export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
}

use_maturin() {
  need_python maturin
  PATH=$tools/python/bin:$PATH
}

# Likewise `cargo-zigbuild` and `maturin --zig` can link for it.
use_zig() {
  use_target "$1"
  use_maturin
  need_python cargo-zigbuild
  # A standard library built here has no start-up code of its own, so Zig's is used.
  export RUSTFLAGS="$anonymous${CARGO_UNSTABLE_BUILD_STD:+ -C link-self-contained=no}"
}
