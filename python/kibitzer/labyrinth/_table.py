"""The boxed game as one player sees it."""

from typing import TYPE_CHECKING

from .._drawing import INK, PAPER, Drawing

if TYPE_CHECKING:
    from ._boxed import Square, View

_CARD, _PATH, _MARGIN = 48, 20, 24
_SEATS = "#c62828", "#1565c0", "#2e7d32", "#7b3fa0"
_WALL, _FIXED_WALL, _FLOOR, _GOAL = "#a89f8c", "#857c69", "#fffdf7", "#f9c513"
_SPARE = _MARGIN + 8.5 * _CARD, _MARGIN + _CARD / 2
_ARMS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def _centre(square: "Square | None") -> tuple[float, float]:
    if square is None:
        return _SPARE
    return _MARGIN + _CARD * (square[1] - 0.5), _MARGIN + _CARD * (square[0] - 0.5)


def _card(drawing: Drawing, square: "Square | None", sides: str) -> None:
    x, y = _centre(square)
    is_fixed = square is not None and square[0] % 2 == square[1] % 2 == 1
    half, arm = _CARD / 2 - 1, (_CARD - _PATH) / 2
    drawing.box(x - half, y - half, 2 * half, 2 * half, _FIXED_WALL if is_fixed else _WALL)
    for across, down in [(0, 0), *(_ARMS[side] for side in sides)]:
        drawing.box(x + across * arm - _PATH / 2, y + down * arm - _PATH / 2, _PATH, _PATH, _FLOOR)


def draw(view: "View") -> Drawing:
    drawing = Drawing(512, 384, f"Labyrinth, as seat {view.seat} sees it")
    for row, cards in enumerate(view.cards, 1):
        drawing.label(_MARGIN / 2, _centre((row, 1))[1], row)
        drawing.label(_centre((1, row))[0], _MARGIN / 2, row)
        for column, sides in enumerate(cards, 1):
            _card(drawing, (row, column), sides)
    _card(drawing, None, view.spare)
    drawing.label(_SPARE[0], _MARGIN / 2, "spare")
    for goal in view.goals:
        drawing.disc(*_centre(goal), 12, INK)
        drawing.disc(*_centre(goal), 11, _GOAL)
    for letter, square in view.treasures.items():
        drawing.label(*_centre(square), letter)

    left = _MARGIN + 7.5 * _CARD
    for seat, player in enumerate(view.players):
        # Each seat has its own corner of a card, so that all can share one with a treasure.
        across, down = _centre(player.piece)
        on_card = across + (-14, 14, 14, -14)[seat], down + (-14, 14, -14, 14)[seat]
        for x, y in on_card, (left, 110 + 26 * seat):
            drawing.disc(x, y, 10, PAPER)
            drawing.disc(x, y, 9, _SEATS[seat])
            drawing.label(x, y, seat, PAPER)
        drawing.label(left + 16, 110 + 26 * seat, f"{player.remaining} to find", anchor="start")
    drawing.disc(left, 230, 9, _GOAL)
    drawing.label(left + 16, 230, f"goal of seat {view.seat}", anchor="start")
    if view.barred:
        drawing.label(left - 9, 256, "no push at {},{}".format(*view.barred), anchor="start")
    return drawing
