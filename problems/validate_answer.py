"""Exits with 42 if standard input has the form of an answer, and with 43 if not."""

import re
import sys

ANSWER = rb"@ANSWER@"

sys.exit(42 if re.fullmatch(ANSWER, sys.stdin.buffer.read()) else 43)
