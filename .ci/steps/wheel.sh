# shellcheck shell=bash disable=SC2154
# The wheel, as somebody with Python and no Rust gets it.
python3 -m venv "$scratch/wheel"
(
  PATH=$scratch/wheel/bin:/usr/bin:/bin
  if command -v cargo; then exit 1; fi
  wheels=(dist/kibitzer_games-*-abi3-manylinux*.whl)
  pip install --quiet --only-binary :all: "${wheels[0]}[rl]" pytest
  for input in ../shared/cases/solve/*.in; do
    kibitzer solve "$input" 2>/dev/null | cmp - "${input%.in}.out"
  done
  for game in labyrinth wythoff jenga; do
    kibitzer stress --game "$game" --seed 1 --runs 20 -- \
      python -c "import kibitzer, sys; print(end=kibitzer.solve(sys.stdin.read(), '$game'))"
  done
  pytest --quiet -p no:cacheprovider
)
