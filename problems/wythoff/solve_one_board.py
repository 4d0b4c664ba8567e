"""Wythoff proved that the losing squares are (a, a + k) and their mirrors, with a = floor(k * phi).

Here phi is the golden ratio, (1 + sqrt(5)) / 2. A float would round it, so use the integer square
root: k * phi = (k + sqrt(5 * k * k)) / 2, and rounding the root down first changes nothing.
"""

from math import isqrt


def is_lost(x: int, y: int) -> bool:
    k = abs(x - y)
    return min(x, y) == (k + isqrt(5 * k * k)) // 2


positions = [[int(word) for word in input().split()] for _ in range(int(input()))]
print(*("L" if is_lost(x, y) else "W" for x, y in positions))
