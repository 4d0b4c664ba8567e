"""A call whose result would not fit is refused, and Python lives on."""

import subprocess
import sys

import pytest

SCRIPT = """
import resource
import numpy
import kibitzer
from kibitzer import wythoff

in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + (200 << 20),) * 2)
try:
    {call}
except (MemoryError, kibitzer.InputError) as error:
    print(type(error).__name__, error)
print(wythoff.losing(3).tolist())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
@pytest.mark.parametrize(
    ("call", "error"),
    [
        ('wythoff.losing(200000, "none+leap:0,1")', "MemoryError"),
        ('wythoff.losing(200000, "none+leap:0,1", value=1)', "MemoryError"),
        ("wythoff.losing(10**8)", "MemoryError"),
        ("wythoff.table(20000)", "MemoryError"),
        ('wythoff.sequence("diagonal", 100001)', "MemoryError"),
        ("wythoff.analyze([(99999, 100000), (1, 1)])", "MemoryError"),
        ('kibitzer.generate("wythoff", 1, count=10**8, kind="uniform")', "InputError"),
        ('kibitzer.generate("wythoff", 1, count=10**7)', "MemoryError"),
        ('kibitzer.generate("labyrinth", 1, count=10**6)', "MemoryError"),
        ('kibitzer.generate("jenga", 1, count=5 * 10**7)', "MemoryError"),
        ('kibitzer.solve("1\\n99999 100000 1 1")', "InputError"),
        ('kibitzer.check("1\\n99999 100000 1 1", "W")', "InputError"),
    ],
)
def test_it_is_refused(call, error):
    script = SCRIPT.format(call=call)
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    refusal, afterwards = printed.splitlines()
    assert refusal.startswith(error) and "past the limit" in refusal
    assert afterwards == "[[0, 0], [1, 2]]"
