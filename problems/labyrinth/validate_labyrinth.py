"""Exits with 42 if standard input is a valid input, and with 43 if not."""

import re
import sys

SIDE = 7


def row_of(cards: int) -> str:
    """The pattern of an empty line and a row of cards."""
    bands = [r"\.[.|]\.", r"[.-]O[.-]", r"\.[.|]\."]
    return "\n" + "".join(f"{band}(?: {band}){{{cards - 1}}}\n" for band in bands)


def fault(text: str) -> str:
    coordinate = "(?:" + "|".join(str(n) for n in range(1, SIDE + 1)) + ")"
    game = re.compile(
        f"{coordinate}(?: {coordinate}){{3}}\n(?:{row_of(SIDE)}){{{SIDE}}}{row_of(1)}\n?"
    )
    at = 0
    while found := game.match(text, at):
        at = found.end()
    if text[at:] == "0 0 0 0\n":
        return ""
    line = text.count("\n", 0, at) + 1
    return f"line {line} begins neither a whole game nor the closing 0 0 0 0"


cause = fault(sys.stdin.buffer.read().decode("latin-1"))
print(cause, file=sys.stderr)
sys.exit(43 if cause else 42)
