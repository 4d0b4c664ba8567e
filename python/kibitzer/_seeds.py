"""Seeds for calls that are given none."""

import random


def given_or_fresh(seed: int | None) -> int:
    """A fresh one comes from `random`, so that `random.seed` makes a whole script repeat."""
    return random.getrandbits(48) if seed is None else seed
