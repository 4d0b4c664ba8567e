# shellcheck shell=bash disable=SC2154
# The release files. Later steps test the static binary.
scripts/dist
KIBITZER=$PWD/dist/kibitzer
if readelf --program-headers "$KIBITZER" | grep INTERP; then exit 1; fi
