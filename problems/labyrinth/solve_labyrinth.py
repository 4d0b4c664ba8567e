"""There are few pushes and four ways to turn the spare, so try them all, each with a flood fill."""

import sys
from collections.abc import Iterator

SIDE = 7
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # north, east, south, west

Square = tuple[int, int]
Card = list[bool]  # which sides are open, in the order of STEPS


def read_row(words: Iterator[str], cards: int) -> list[Card]:
    tops, middles, bottoms = ([next(words) for _ in range(cards)] for _ in range(3))
    return [
        [top[1] == "|", middle[2] == "-", bottom[1] == "|", middle[0] == "-"]
        for top, middle, bottom in zip(tops, middles, bottoms)
    ]


def lines() -> Iterator[list[Square]]:
    """For each push, the squares from where the spare goes in to where a card drops off."""
    for even in range(2, SIDE, 2):
        row = [(even, along) for along in range(1, SIDE + 1)]
        column = [(along, even) for along in range(1, SIDE + 1)]
        yield from (row, row[::-1], column, column[::-1])


def reach(board: dict[Square, Card], start: Square) -> set[Square]:
    seen, waiting = {start}, [start]
    while waiting:
        here = waiting.pop()
        for side, (down, right) in enumerate(STEPS):
            there = (here[0] + down, here[1] + right)
            if there not in board or there in seen:
                continue
            if board[here][side] and board[there][side - 2]:
                seen.add(there)
                waiting.append(there)
    return seen


def wins(board: dict[Square, Card], spare: Card, piece: Square, target: Square) -> bool:
    for line in lines():
        if target == line[-1]:
            continue
        # The last square leads to the first, as it does for the piece.
        moved = dict(zip(line, line[1:] + line[:1]))
        pushed = {**board, **{to: board[square] for square, to in moved.items()}}
        for turns in range(4):
            pushed[line[0]] = spare[turns:] + spare[:turns]
            if moved.get(target, target) in reach(pushed, moved.get(piece, piece)):
                return True
    return False


def main() -> None:
    words = iter(sys.stdin.read().split())
    while True:
        piece, target = ((int(next(words)), int(next(words))) for _ in range(2))
        if piece == (0, 0):
            return
        rows = [read_row(words, SIDE) for _ in range(SIDE)]
        board = {(r, c): card for r, row in enumerate(rows, 1) for c, card in enumerate(row, 1)}
        [spare] = read_row(words, 1)
        print("You can win in one move." if wins(board, spare, piece, target) else "Bad luck!")


main()
