"""Jenga: whether a tower stands, exactly, and who wins with perfect play.

>>> analyze(levels=18).win
False
>>> analyze(tower="ABC/A/ABC").weakest_joint.margin
Fraction(-1, 2)

A block is a level and a letter, such as "6B". Lengths are in block widths.
"""

from dataclasses import dataclass
from fractions import Fraction

from . import _native, _tower
from ._results import Result, load


@dataclass(frozen=True, repr=False)
class Move(Result):
    """Takes one block and puts it on top."""

    from_: str
    to: str


@dataclass(frozen=True, repr=False)
class Choice(Result):
    """What comes of taking one block."""

    remove: str
    safe: bool
    win: bool | None
    moves_left: int | None


@dataclass(frozen=True, repr=False)
class Point(Result):
    """A place on a level, from the tower's front left corner."""

    x: Fraction
    y: Fraction


@dataclass(frozen=True, repr=False)
class Support(Result):
    """The rectangle on which a level rests."""

    x: tuple[int, int]
    y: tuple[int, int]


@dataclass(frozen=True, repr=False)
class Joint(Result):
    """The top of `level`, and the `load` of blocks above it. It holds if `margin` is 0 or more."""

    level: int
    load: int
    centre_of_gravity: Point
    support: Support | None
    margin: Fraction | None


@dataclass(frozen=True, repr=False)
class Force(Result):
    """How hard a block presses on another, or on the table, in block weights."""

    block: str
    on: str | None
    force: Fraction
    at: Point


@dataclass(frozen=True, repr=False)
class Motion(Result):
    """How a block starts to move as the tower falls."""

    block: str
    rise: Fraction
    slope_x: Fraction
    slope_y: Fraction


@dataclass(frozen=True, repr=False)
class Certificate(Result):
    """The `forces` that hold a tower up, or a `motion` by which it falls."""

    forces: list[Force] | None
    motion: list[Motion] | None


@dataclass(frozen=True, repr=False)
class Collapse(Result):
    """The move that brought the tower down, `after` "removing" or "placing" `block`."""

    move: int
    after: str
    block: str
    joint: Joint


@dataclass(frozen=True, repr=False)
class Blunder(Result):
    """A move that threw away a win."""

    move: int
    played: Move
    better: Move


@dataclass(frozen=True, repr=False)
class Analysis(Result):
    """As `kibitzer jenga analyze --json`. The last three are None unless a game was given."""

    standing: bool
    win: bool | None
    moves_left: int | None
    best_move: Move | None
    moves: list[Choice]
    tower: str
    width: int
    rules: str
    weakest_joint: Joint
    certificate: Certificate | None
    played: int | None
    collapse: Collapse | None
    blunders: list[Blunder] | None

    def picture(self) -> str:
        """`tower` and its weakest joint in plain text, as `jenga analyze --tower` draws them."""
        return _native.jenga_picture(self.tower, self.width, self.rules == "house")

    def _repr_svg_(self) -> str:
        return _tower.draw(self).svg()


def analyze(
    game: str | bytes | None = None,
    *,
    levels: int | None = None,
    tower: str | None = None,
    width: int = 3,
    house_rule: bool = False,
) -> Analysis:
    """Analyzes a tower after the moves of `game`, a text in the contest's format, if any.

    The tower starts as `levels` full levels, 18 by default, or as `tower`, such as "ABC/B/AC".
    Under the house rule, any level but the top may be touched.
    """
    return load(Analysis, _native.jenga_analyze(game, levels, tower, width, house_rule))
