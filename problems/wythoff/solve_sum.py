"""By the Sprague-Grundy theorem, a sum of games is lost exactly if the xor of their values is 0.

A square's value is the least number that is not the value of a square that it can move to. Those
squares are the earlier ones of its row, column and diagonal, so each such line keeps the set of
values that it has seen, as the bits of an integer.
"""

BOARDS = 10
MAX = 100


def values() -> list[list[int]]:
    table = [[0] * (MAX + 1) for _ in range(MAX + 1)]
    rows, columns, diagonals = [0] * (MAX + 1), [0] * (MAX + 1), [0] * (2 * MAX + 1)
    for x in range(MAX + 1):
        for y in range(MAX + 1):
            seen = rows[x] | columns[y] | diagonals[x - y + MAX]
            lowest_unseen = ~seen & (seen + 1)
            table[x][y] = lowest_unseen.bit_length() - 1
            rows[x] |= lowest_unseen
            columns[y] |= lowest_unseen
            diagonals[x - y + MAX] |= lowest_unseen
    return table


def main() -> None:
    table = values()
    answers = []
    for _ in range(int(input())):
        numbers = [int(word) for word in input().split()]
        total = 0
        for board in range(BOARDS):
            total ^= table[numbers[2 * board]][numbers[2 * board + 1]]
        answers.append("W" if total else "L")
    print(*answers)


main()
