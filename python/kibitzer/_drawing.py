"""Flat shapes, as SVG for a notebook or as pixels for a video. Later shapes cover earlier ones."""

from dataclasses import dataclass, field
from html import escape
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

INK, PAPER = "#2b2b2b", "#fbf8f1"


class _Shape(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str
    is_round: bool


@dataclass
class Drawing:
    width: int
    height: int
    title: str
    _shapes: list[_Shape] = field(default_factory=list)
    _labels: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        # A notebook's own background may be dark.
        self.box(0, 0, self.width, self.height, PAPER)

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self._shapes.append(_Shape(x, y, width, height, colour, False))

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self._shapes.append(_Shape(x - radius, y - radius, 2 * radius, 2 * radius, colour, True))

    def label(
        self, x: float, y: float, text: object, colour: str = INK, anchor: str = "middle"
    ) -> None:
        """Labels lie over all shapes, and only SVG has them."""
        place = f'x="{x:g}" y="{y + 4:g}" text-anchor="{anchor}"'
        self._labels.append(f'<text {place} fill="{colour}">{escape(str(text))}</text>')

    def svg(self) -> str:
        shapes = "".join(
            f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" '
            f'rx="{width / 2 * is_round:g}" fill="{colour}"/>'
            for x, y, width, height, colour, is_round in self._shapes
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{self.height}" '
            f'viewBox="0 0 {self.width} {self.height}" font-family="sans-serif" font-size="12" '
            f'role="img"><title>{escape(self.title)}</title>{shapes}{"".join(self._labels)}</svg>'
        )

    def pixels(self) -> "NDArray[np.uint8]":
        """By row, column and red, green, blue."""
        import numpy as np  # Not above, since it would slow every `import kibitzer`.

        pixels = np.zeros((self.height, self.width, 3), np.uint8)
        for x, y, width, height, colour, is_round in self._shapes:
            area = pixels[round(y) : round(y + height), round(x) : round(x + width)]
            down, across = (np.arange(size) - (size - 1) / 2 for size in area.shape[:2])
            inside = np.hypot(down[:, None], across) <= width / 2 if is_round else ...
            area[inside] = tuple(bytes.fromhex(colour[1:]))
        return pixels
