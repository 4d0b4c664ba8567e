# shellcheck shell=bash disable=SC2154
# The release files. Later steps test the static binary.
scripts/dist
KIBITZER=$PWD/dist/kibitzer
if readelf --program-headers "$KIBITZER" | grep INTERP; then exit 1; fi
holds_notices dist/kibitzer.html wasm-bindgen
"$KIBITZER" notices >"$scratch/notices"
holds_notices "$scratch/notices" matchit musl libunwind
python3 -m zipfile --extract dist/*-manylinux*.whl "$scratch/linux-wheel"
holds_notices "$scratch"/linux-wheel/*.dist-info/licenses/LICENSE-THIRD-PARTY numpy matchit musl
if grep -rlF "$PWD" dist/kibitzer{,.html} "$scratch/linux-wheel"; then exit 1; fi
