// By the Sprague-Grundy theorem, a sum of games is lost exactly if the xor of their values is 0.
// A square's value is the least number that is not the value of a square that it can move to.
// Those are the earlier squares of its row, column and diagonal, so each line keeps its values.
#include <bitset>
#include <iostream>

constexpr int BOARDS = 10;
constexpr int MAX = 100;

// No play from x,y is longer than x + y moves, so no value is greater.
std::bitset<2 * MAX + 1> rows[MAX + 1], columns[MAX + 1], diagonals[2 * MAX + 1];
int values[MAX + 1][MAX + 1];

int main() {
    for (int x = 0; x <= MAX; x++)
        for (int y = 0; y <= MAX; y++) {
            auto seen = rows[x] | columns[y] | diagonals[x - y + MAX];
            int value = 0;
            while (seen[value]) value++;
            values[x][y] = value;
            rows[x][value] = columns[y][value] = diagonals[x - y + MAX][value] = true;
        }
    int positions;
    std::cin >> positions;
    while (positions--) {
        int total = 0;
        for (int board = 0; board < BOARDS; board++) {
            int x, y;
            std::cin >> x >> y;
            total ^= values[x][y];
        }
        std::cout << (total ? 'W' : 'L') << (positions ? ' ' : '\n');
    }
}
