// There are few pushes and four ways to turn the spare, so try them all, each with a flood fill.
#include <array>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

constexpr int SIDE = 7;
// A square is row * SIDE + column, from 0. A card has a bit for each open side, in this order.
enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };
using Board = std::array<int, SIDE * SIDE>;

void read_row(int *cards, int count) {
    std::vector<std::string> words(3 * count);
    for (auto &word : words) std::cin >> word;
    for (int i = 0; i < count; i++) {
        auto &top = words[i], &middle = words[count + i], &bottom = words[2 * count + i];
        cards[i] = (top[1] == '|') * NORTH + (middle[2] == '-') * EAST +
                   (bottom[1] == '|') * SOUTH + (middle[0] == '-') * WEST;
    }
}

// Blanks each card that it visits, so that it visits none twice.
bool walks(Board &board, int at, int target) {
    if (at == target) return true;
    int card = std::exchange(board[at], 0);
    auto via = [&](int out, int in, int next) {
        return (card & out) && (board[next] & in) && walks(board, next, target);
    };
    return (at / SIDE > 0 && via(NORTH, SOUTH, at - SIDE)) ||
           (at / SIDE < SIDE - 1 && via(SOUTH, NORTH, at + SIDE)) ||
           (at % SIDE > 0 && via(WEST, EAST, at - 1)) ||
           (at % SIDE < SIDE - 1 && via(EAST, WEST, at + 1));
}

// Pushes `card` in at `entry`. The cards of that line each move on by `step`.
bool wins_by(Board board, int card, int piece, int target, int entry, int step) {
    int last = entry + (SIDE - 1) * step;
    if (target == last) return false;
    int start = piece, goal = target;
    for (int at = entry; at != last + step; at += step) {
        std::swap(card, board[at]);
        if (piece == at) start = at == last ? entry : at + step;
        if (target == at) goal = at + step;
    }
    return walks(board, start, goal);
}

int main() {
    int r1, c1, r2, c2;
    while (std::cin >> r1 >> c1 >> r2 >> c2 && r1 != 0) {
        Board board;
        int spare;
        for (int row = 0; row < SIDE; row++) read_row(&board[row * SIDE], SIDE);
        read_row(&spare, 1);
        int piece = (r1 - 1) * SIDE + c1 - 1, target = (r2 - 1) * SIDE + c2 - 1;
        bool won = false;
        for (int turns = 0; turns < 4; turns++, spare = (spare << 1 | spare >> 3) & 15) {
            auto by = [&](int entry, int step) { return wins_by(board, spare, piece, target, entry, step); };
            for (int line = 1; line < SIDE; line += 2)
                won = won || by(line, SIDE) || by((SIDE - 1) * SIDE + line, -SIDE) ||
                      by(line * SIDE, 1) || by(line * SIDE + SIDE - 1, -1);
        }
        std::cout << (won ? "You can win in one move.\n" : "Bad luck!\n");
    }
}
