"""Exits with 42 if standard input is a valid input, and with 43 if not."""

import re
import sys

SLOT = r"([1-9][0-9]*)([ABC])"


def fault(text: str) -> str:
    count, *lines = text.split("\n")
    if not lines or lines.pop() != "":
        return "the last line must end with a line feed"
    if count != str(len(lines)):
        return "line 1 must be the number of lines after it"
    levels = {str(level): set("ABC") for level in range(1, 19)}
    standing = True
    for played, line in enumerate(lines):
        move = re.fullmatch(f"{SLOT} {SLOT}", line)
        if not move:
            return f"line {played + 2} must be two slots, such as 17A 19B"
        if not standing:
            continue
        low, taken, high, filled = move.groups()
        top = 19 + played // 3
        if taken not in levels.get(low, ()) or int(low) >= top - 1:
            return f"line {played + 2} must take a block from below the highest full level"
        if high != str(top) or filled in levels.setdefault(high, set()):
            return f"line {played + 2} must fill a free slot of level {top}"
        levels[low].remove(taken)
        levels[high].add(filled)
        standing = "B" in levels[low] or len(levels[low]) == 2
    return ""


cause = fault(sys.stdin.buffer.read().decode("latin-1"))
print(cause, file=sys.stderr)
sys.exit(43 if cause else 42)
