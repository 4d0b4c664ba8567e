"""Labyrinth: shortest plans, the boxed game, matches, and an environment for learning.

>>> len(plan(puzzle(turns=3, seed=1))[0].turns)
3
>>> match(["greedy", lambda view: view.moves[0]], games=2, seed=1).wins
[2, 0]

A square is (row, column), from 1, or None for the spare card. A card is its open sides, such as
"NE". A move is "1,4:NS:3,5": where the card goes in, its open sides, and where the walk ends.
"""

from typing import TYPE_CHECKING

from ._boxed import Game, PastTurn, Player, View
from ._matches import Elo, Tally, match
from ._plans import Advice, Plan, Turn, advise, plan, puzzle

if TYPE_CHECKING:
    from ._environment import Environment

__all__ = [
    "Advice",
    "Elo",
    "Game",
    "PastTurn",
    "Plan",
    "Player",
    "Tally",
    "Turn",
    "View",
    "advise",
    "env",
    "match",
    "plan",
    "puzzle",
]


def env(
    players: int = 2,
    *,
    children: bool = False,
    max_rounds: int | None = None,
    render_mode: str | None = None,
) -> "Environment":
    """The boxed game as a PettingZoo AEC environment, with action masks and hidden goals.

    It needs the extra `rl`. A game is cut short after `max_rounds` turns each, 1,000 by default.
    """
    try:
        from ._environment import Environment
    except ModuleNotFoundError as missing:
        missing.msg += "; env() needs the extra `rl`, or: pip install pettingzoo"
        raise
    return Environment(players, children, max_rounds, render_mode)
