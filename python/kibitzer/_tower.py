"""A Jenga tower from the front and from the side."""

from typing import TYPE_CHECKING

from ._drawing import INK, Drawing

if TYPE_CHECKING:
    from .jenga import Analysis

_WIDE, _HIGH, _MARGIN = 30, 18, 44
_WOOD, _SIDE, _WINS, _TOPPLES = "#e3c08d", "#c9a26b", "#8fd19e", "#ef9a9a"


def draw(analysis: "Analysis") -> Drawing:
    levels, span = analysis.tower.split("/"), analysis.width * _WIDE
    verdict = "The tower stands." if analysis.standing else "The tower falls."
    key_x, ground = 3 * _MARGIN + 2 * span - 20, 30 + _HIGH * max(len(levels), 4)
    drawing = Drawing(key_x + 150, ground + 12, verdict)
    lefts = _MARGIN, 2 * _MARGIN + span
    colours = {
        choice.remove: _WINS if choice.win else _WOOD if choice.safe else _TOPPLES
        for choice in analysis.moves
    }
    for level, letters in enumerate(levels, 1):
        top = ground - _HIGH * level
        # Odd levels show their blocks' ends at the front, and even levels at the side.
        ends, length = lefts if level % 2 else lefts[::-1]
        drawing.label(_MARGIN - 8, top + _HIGH / 2, level, anchor="end")
        for letter in letters.strip("-"):
            left = ends + _WIDE * (ord(letter) - ord("A"))
            drawing.box(left, top, _WIDE - 1, _HIGH - 1, colours.get(f"{level}{letter}", _WOOD))
            drawing.label(left + _WIDE / 2, top + _HIGH / 2, letter)
        if letters != "-":
            drawing.box(length, top, span - 1, _HIGH - 1, _SIDE)

    joint = analysis.weakest_joint
    centre = joint.centre_of_gravity
    for left, name, at in zip(lefts, ("front", "side"), (centre.x, centre.y), strict=True):
        drawing.label(left + span / 2, 14, name)
        drawing.box(left - 8, ground, span + 16, 3, INK)
        drawing.disc(left + _WIDE * float(at), ground - _HIGH * joint.level, 4, INK)
    drawing.label(key_x, 14, verdict, anchor="start")
    key = [(_WINS, "taking it wins"), (_TOPPLES, "taking it topples")]
    key = [entry for entry in key if entry[0] in colours.values()]
    for row, (colour, meaning) in enumerate([(INK, "load on weakest joint"), *key]):
        drawing.disc(key_x + 5, 40 + 20 * row, 5, colour)
        drawing.label(key_x + 16, 40 + 20 * row, meaning, anchor="start")
    return drawing
