"""Holds each package's validator to `kibitzer validate`, on its own inputs with small damage.

Usage: validators.py KIBITZER PACKAGE..., where each package's folder is named for its game.
"""

import contextlib
import io
import random
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

PIECES = [text.encode() for text in ["", "", *" \n\r\t\xa001789ABCD.-|O"]]


def accepts(validator, text):
    sys.stdin = io.TextIOWrapper(io.BytesIO(text))
    try:
        with contextlib.redirect_stderr(io.StringIO()):
            runpy.run_path(validator)
    except SystemExit as end:
        return {42: True, 43: False}[end.code]
    raise AssertionError("the validator gave no verdict")


def damaged(text, dice):
    at = dice.choice(
        [
            dice.randrange(len(text)),
            dice.randrange(min(len(text), 12)),
            len(text) - dice.randrange(3),
        ]
    )
    return text[:at] + dice.choice(PIECES) + text[at + dice.randrange(2) :]


def main(kibitzer, *packages):
    dice = random.Random(1)
    for package in map(Path, packages):
        originals = [
            path.read_bytes()
            for path in sorted(package.glob("data/*/*.in"))
            if path.stat().st_size < 7000
        ]
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, str(number)) for number in range(1000)]
            for path in paths:
                path.write_bytes(damaged(dice.choice(originals), dice))
            command = [kibitzer, "validate", "--game", package.name, *paths]
            verdicts = subprocess.run(
                command, capture_output=True, text=True, check=False
            ).stdout.splitlines()
            valid = [": valid " in verdict for verdict in verdicts]
            assert 0 < sum(valid) < len(paths) == len(valid)
            for path, is_valid in zip(paths, valid, strict=True):
                text = path.read_bytes()
                assert accepts(str(package / "input_validators/validate.py"), text) == is_valid, (
                    text
                )
        print(
            f"{package.name}: both validators accept the same {sum(valid)} of {len(paths)} inputs"
        )


main(*sys.argv[1:])
