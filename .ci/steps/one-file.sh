# shellcheck shell=bash disable=SC2154
# The page as one file.
scripts/dist page
