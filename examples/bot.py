"""A Labyrinth bot that ends each turn as near to a goal as it can. docs/bots.md has the protocol.

kibitzer labyrinth match random "cmd:python3 examples/bot.py"
"""

import json
import sys


def steps_left(move: str, goal: list[int] | None) -> int:
    """Rows plus columns from where the move ends to where its push leaves the goal."""
    entry, _card, end = move.split(":")
    entry_row, entry_column = map(int, entry.split(","))
    row, column = goal or (entry_row, entry_column)  # A goal on the spare goes in with it.
    if goal and entry_row in (1, 7) and column == entry_column:
        row += 1 if entry_row == 1 else -1
    if goal and entry_column in (1, 7) and row == entry_row:
        column += 1 if entry_column == 1 else -1
    if not (1 <= row <= 7 and 1 <= column <= 7):
        return 99  # It is pushed off the board.
    end_row, end_column = map(int, end.split(","))
    return abs(end_row - row) + abs(end_column - column)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        moves, goals = message["moves"], message["goals"]
        _, best = min((steps_left(move, goal), move) for move in moves for goal in goals)
        print(json.dumps({"move": best}), flush=True)
