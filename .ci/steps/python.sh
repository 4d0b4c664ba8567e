# shellcheck shell=bash disable=SC2154
# The Python module, from a quick build: its own tests, and those of the last release.
need_python maturin
install -D "$KIBITZER" target/wheel-data/scripts/kibitzer
"$tools/python/bin/maturin" build --profile dev --out "$scratch/wheels"
python3 -m venv "$scratch/python"
git archive --prefix=released/ 1a31598 python/tests docs pyproject.toml samples examples | tar -x -C "$scratch"
(
  PATH=$scratch/python/bin:$PATH
  wheels=("$scratch"/wheels/*.whl)
  pip install --quiet --disable-pip-version-check "${wheels[0]}[rl]" pytest mypy
  pytest --quiet -p no:cacheprovider
  cd "$scratch/released" || exit
  # That case interrupts a call which was refused after seconds, and now is at once.
  pytest --quiet --deselect "python/tests/test_long_calls.py::test_ctrl_c_stops_it[<lambda>3]"
  stubtest kibitzer._native
)
