"""What the two environments share. docs/python.md has their actions and planes."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .. import _native
from .._errors import InputError
from . import _table
from ._boxed import Game, Turn

SHAPE = tuple(_native.SHAPE)
RENDER_MODES = ["ansi", "human", "rgb_array"]


def plane_space() -> spaces.Space[Any]:
    return spaces.Box(0, _native.HIGHEST, SHAPE, np.int8)


def checked_rounds(max_rounds: int | None) -> int:
    if max_rounds is not None and not max_rounds >= 1:
        raise InputError(f"max_rounds must be 1 or more, or None, not {max_rounds}")
    return max_rounds or _native.MAX_ROUNDS


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *RENDER_MODES):
        raise InputError('render_mode must be None, "ansi", "human" or "rgb_array"')
    return render_mode


class Playing:
    game: Game
    """The game in progress. It holds every player's goals, so it is not for an agent's eyes."""

    def move_of(self, action: int) -> str:
        """The move that a legal action stands for now."""
        return self.game._game.move_of(action)

    def action_of(self, move: str | Turn) -> int:
        """The action that stands for a legal move now."""
        return self.game._game.action_of(str(move))

    def _render(self, mode: str | None, seat: int) -> str | NDArray[np.uint8] | None:
        if mode == "rgb_array":
            return _table.draw(self.game.view(seat)).pixels()
        picture = self.game._game.picture(seat)
        if mode == "human":
            print(picture)
        return picture if mode == "ansi" else None
