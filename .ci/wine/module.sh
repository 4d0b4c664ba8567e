# shellcheck shell=bash disable=SC2154
# The wheel, installed by a Windows Python and given the module's tests.
wheels=(dist/*-win_amd64.whl)
# NumPy 2 calls functions that Wine 8 lacks. Pip would choose colorama only when it runs on Windows.
pip download --quiet --dest "$scratch/for-windows" --only-binary :all: --platform win_amd64 \
  --python-version 3.11 "${wheels[0]}[rl]" 'numpy<2' pytest colorama

# Under Wine, Python takes only pipes for its standard streams.
piped() {
  : | wine "$@" 2>&1 | cat
}

piped python -m venv "$scratch/windows-python"
python=$scratch/windows-python/Scripts/python.exe
piped "$python" -m pip install --quiet --no-compile --no-index --find-links "$scratch/for-windows" \
  "${wheels[0]}[rl]" pytest
piped "$python" -m pytest --quiet -p no:cacheprovider
