# shellcheck shell=bash disable=SC2154
# BAPCtools must take each package in the newer format. It exits 1 on a warning too.
need_debian g++ latexmk lmodern texlive-latex-extra texlive-fonts-recommended texlive-science
need_python bapctools

for game in labyrinth wythoff jenga; do
  "$KIBITZER" generate --game "$game" --seed 1 --layout package --format 2025-09 --out "$scratch/bt/$game"
  for check in validate run pdf; do
    (cd "$scratch/bt/$game" && "$tools/python/bin/bt" "$check" --no-bar)
  done
done
