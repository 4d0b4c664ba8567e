"""Times the module beside the command, a search's calls, and the environment beside Connect Four.

Usage: speed.py [--released PYTHON] [BINARY]...   Needs `pettingzoo[classic]`.
PYTHON has an earlier build of the module, whose table is raced. Each BINARY's start-up is timed.
"""

import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import kibitzer
import numpy as np
from kibitzer.labyrinth import Game
from pettingzoo.classic.connect_four import connect_four

COMMAND = Path(sysconfig.get_path("scripts")) / "kibitzer"


def medians(rounds: int, *jobs: Callable[[], object]) -> list[float]:
    """Milliseconds for each job. They take turns, so that all meet the same noise."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            taken.append(1000 * (time.perf_counter() - start))
    return [statistics.median(taken) for taken in times]


def compare(name: str, rounds: int, ours: Callable[[], object], peer: Callable[[], object]) -> None:
    own, other = medians(rounds, ours, peer)
    print(f"{name}: {own:.1f} ms beside {other:.1f} ms, {own / other:.2f} x its time")


def run(*arguments: object, out: Path) -> None:
    with out.open("wb") as file:
        subprocess.run([str(each) for each in arguments], stdout=file, check=True)


def step(env: Any, steps: int) -> None:
    """Plays at random, as PettingZoo's own examples do."""
    env.reset(seed=1)
    for agent in env.possible_agents:
        env.action_space(agent).seed(1)
    for _ in range(steps):
        observation, _, ended, cut_short, _ = env.last()
        if ended or cut_short:
            env.reset()
            observation = env.last()[0]
        env.step(env.action_space(env.agent_selection).sample(observation["action_mask"]))


def search_calls() -> None:
    """Each call's mean over every position of ten games."""
    games = []
    for seed in range(10):
        game = Game(2, seed)
        while game.winner is None:
            games.append(game.copy())
            game.play(kibitzer.labyrinth.advise(game, "greedy").turn)
    views, moves = [game.view() for game in games], [game.moves()[0] for game in games]
    calls: dict[str, Callable[[int], object]] = {
        "moves": lambda at: games[at].moves(),
        "goal_moves": lambda at: games[at].goal_moves(),
        "copy": lambda at: games[at].copy(),
        "copy and play": lambda at: games[at].copy().play(moves[at]),
        "sample": lambda at: Game.sample(views[at], at),
        "view": lambda at: games[at].view(),
    }
    jobs = (partial(call_on_each, call, len(games)) for call in calls.values())
    for name, taken in zip(calls, medians(21, *jobs), strict=True):
        print(f"{name}: {1000 * taken / len(games):.1f} µs")


def call_on_each(call: Callable[[int], object], count: int) -> None:
    for at in range(count):
        call(at)


def table_beside(released: str) -> None:
    """Each run is the first call in a new process."""
    script = (
        "import time, zlib, numpy, kibitzer; start = time.perf_counter()\n"
        "table = kibitzer.wythoff.table(10_000)\n"
        "print(1000 * (time.perf_counter() - start), zlib.crc32(table))"
    )
    pythons = [sys.executable, released] * 9
    runs = [subprocess.check_output([python, "-c", script]).split() for python in pythons]
    assert len({checksum for _, checksum in runs}) == 1
    own, other = (statistics.median(float(taken) for taken, _ in runs[at::2]) for at in (0, 1))
    print(f"table(10000): {own:.1f} ms, released {other:.1f} ms, {other / own:.1f} times as fast")


def main(folder: Path) -> None:
    binaries = sys.argv[1:]
    if binaries[:1] == ["--released"]:
        _, released, *binaries = binaries
        table_beside(released)
    search_calls()
    out, saved, source = folder / "out", folder / "table.npy", folder / "input"
    write_table = partial(run, COMMAND, "wythoff", "table", 10_000, "--out", saved, out=out)
    compare("table(10000)", 7, partial(kibitzer.wythoff.table, 10_000), write_table)
    assert np.array_equal(kibitzer.wythoff.table(10_000), np.load(saved))

    for game, count in ("labyrinth", 100_000), ("wythoff", 3_000_000):
        text = kibitzer.generate(game, 1, count=count)
        source.write_text(text)
        solve = partial(run, COMMAND, "solve", source, out=out)
        compare(f"solve, {count:,} {game} cases", 11, partial(kibitzer.solve, text), solve)
        assert kibitzer.solve(text) == out.read_text()

    ours, peer = (
        partial(step, env, 5_000) for env in (kibitzer.labyrinth.env(), connect_four.env())
    )
    compare("5,000 steps of the environment", 5, ours, peer)

    starts = medians(201, *(partial(run, binary, "--version", out=out) for binary in binaries))
    for binary, taken in zip(binaries, starts, strict=True):
        print(f"{binary} --version: {taken:.2f} ms")


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
