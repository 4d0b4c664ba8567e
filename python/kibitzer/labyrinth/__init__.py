"""Labyrinth: shortest plans, the boxed game, matches, and environments for learning.

>>> len(plan(puzzle(turns=3, seed=1))[0].turns)
3
>>> match(["greedy", lambda view: view.moves[0]], games=2, seed=1).wins
[2, 0]

A square is (row, column), from 1, or None for the spare card. A card is its open sides, such as
"NE". A move is "1,4:NS:3,5": where the card goes in, its open sides, and where the walk ends.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ._boxed import Game, PastTurn, Player, Turn, View
from ._matches import Bot, Elo, Tally, match
from ._plans import Advice, Plan, advise, plan, puzzle
from ._records import Review, ReviewedTurn, Summary, read_record, review

if TYPE_CHECKING:
    from ._environment import Environment
    from ._gym import GymEnvironment

__all__ = [
    "Advice",
    "Elo",
    "Game",
    "PastTurn",
    "Plan",
    "Player",
    "Review",
    "ReviewedTurn",
    "Summary",
    "Tally",
    "Turn",
    "View",
    "advise",
    "env",
    "gym_env",
    "match",
    "plan",
    "puzzle",
    "read_record",
    "review",
]


@contextmanager
def _needing(package: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as missing:
        missing.msg += f"; an environment needs the extra `rl`, or: pip install {package}"
        raise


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
    with _needing("pettingzoo"):
        from ._environment import Environment
    return Environment(players, children, max_rounds, render_mode)


def gym_env(
    opponents: Sequence[Bot] = ("strong",),
    *,
    children: bool = False,
    max_rounds: int | None = None,
    render_mode: str | None = None,
) -> "GymEnvironment":
    """One learner against one to three bots, as a Gymnasium environment with `action_masks()`.

    An opponent is a name or a function, as in `match`. The rest is as for `env`.
    """
    with _needing("gymnasium"):
        from ._gym import GymEnvironment
    return GymEnvironment(opponents, children, max_rounds, render_mode)
