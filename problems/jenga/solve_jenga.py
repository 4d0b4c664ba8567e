"""A level holds the tower up exactly if it has its middle block or both side blocks.

Across a level, its slots span 0 to 1, 1 to 2 and 2 to 3. Each level above it that lies crosswise
has its weight at 1.5. Each that lies the same way has it between 1 and 2 while it holds, and only
the unfinished top can be further out. That is one block at most, at 0.5 or 2.5, and the full level
under it outweighs it. So the load is always strictly between 1 and 2: over the middle slot.

For the same reason, laying a block on top never brings the tower down.
"""

from collections import defaultdict


def play() -> str:
    levels = defaultdict(set, {level: set("ABC") for level in range(1, 19)})
    for _ in range(int(input())):
        taken, filled = input().split()
        left = levels[int(taken[:-1])]
        left.discard(taken[-1])
        if "B" not in left and left != {"A", "C"}:
            return f"The tower collapses after removing {taken}"
        levels[int(filled[:-1])].add(filled[-1])
    return "The tower never collapses"


print(play())
