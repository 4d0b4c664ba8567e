"""Exits with 42 if standard input is a valid input, and with 43 if not."""

import re
import sys

BOARDS = 10
MAX = 100


def is_coordinate(word: str) -> bool:
    return re.fullmatch("0|[1-9][0-9]{0,18}", word) is not None and int(word) <= MAX


def fault(text: str) -> str:
    count, *lines = text.split("\n")
    if not lines or lines.pop() != "":
        return "the last line must end with a line feed"
    if count != str(len(lines)):
        return "line 1 must be the number of lines after it"
    for number, line in enumerate(lines, 2):
        words = line.split(" ")
        if len(words) != 2 * BOARDS or not all(map(is_coordinate, words)):
            return f"line {number} must be {2 * BOARDS} numbers from 0 to {MAX}, parted by single spaces"
    return ""


cause = fault(sys.stdin.buffer.read().decode("latin-1"))
print(cause, file=sys.stderr)
sys.exit(43 if cause else 42)
