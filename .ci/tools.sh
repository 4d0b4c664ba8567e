# shellcheck shell=bash
# Installs what a step needs. What is not Debian's goes under $tools, and is kept between runs.
tools=${KIBITZER_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/kibitzer}
mkdir -p "$tools"

# Waits until no other lane installs with this tool, and holds it for the rest of the subshell.
take_turn() {
  exec 9>"$tools/$1.lock"
  flock 9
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

# Rust in $tools/cross/bin, with the standard library built for WebAssembly and 64-bit ARM, and
# its source for any other target.
need_cross_rust() (
  take_turn rust
  [ -d "$tools/cross/lib/rustlib/src" ] && return
  micromamba create --yes --quiet --prefix "$tools/cross" --channel conda-forge rust=1.94.0 \
    rust-src=1.94.0 rust-std-wasm32-unknown-unknown=1.94.0 rust-std-aarch64-unknown-linux-gnu=1.94.0
)
