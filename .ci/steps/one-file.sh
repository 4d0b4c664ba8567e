# shellcheck shell=bash disable=SC2154
# The page as one file. The notices of its dependencies are left to the release checks.
scripts/dist draft-page
