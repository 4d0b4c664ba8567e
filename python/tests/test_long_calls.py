"""Each call here would take minutes. A thread can interrupt one only if it releases the GIL."""

import signal
import threading

import kibitzer
import pytest
from kibitzer import labyrinth, wythoff

CORNERS = "".join("36c9"[(at * at // 7 + at // 5) % 4] for at in range(31 * 31))


@pytest.mark.parametrize(
    "call",
    [
        lambda: wythoff.sequence("diagonal", 100_001, "maharaja"),
        lambda: wythoff.analyze([(99_999, 100_000), (5, 5)], "maharaja"),
        lambda: kibitzer.solve("1\n99999 100000 5 5\n", rule="maharaja"),
        lambda: kibitzer.generate("labyrinth", 1, count=10**6),
        lambda: labyrinth.plan(f"{CORNERS}/3/2,2/31,31", time_limit=None, max_turns=64),
        lambda: labyrinth.match(["strong", "strong"], games=10**6),
        lambda: labyrinth.match(["strong", lambda view: view.moves[0]], games=10**6),
    ],
)
def test_ctrl_c_stops_it(call):
    timer = threading.Timer(0.2, signal.raise_signal, [signal.SIGINT])
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            call()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, previous)
