# shellcheck shell=bash disable=SC2154
# A judge's own tool must accept each package: statement, validator, data and every solution.
need_debian g++ pypy3 tidy dvisvgm texlive-luatex texlive-latex-extra texlive-fonts-recommended texlive-plain-generic
need_python problemtools

g++ -std=c++17 -Wall -Wextra -Werror -fsyntax-only problems/*/*.cpp

packages=$scratch/packages
for game in labyrinth wythoff jenga; do
  "$KIBITZER" generate --game "$game" --seed 1 --layout package --out "$packages/$game"
done
# The one variant with programs of its own.
"$KIBITZER" generate --game wythoff --boards 1 --max 100000 --seed 1 --layout package --out "$packages/oneboard"
printf '%s\0' "$packages"/* | xargs -0 -n 1 -P "$(nproc)" "$tools/python/bin/verifyproblem" --werror

python3 tests/sets/validators.py "$KIBITZER" "$packages"/{labyrinth,wythoff,jenga}
