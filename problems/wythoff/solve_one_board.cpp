// Wythoff proved that the losing squares are (a, a + k) and their mirrors, with a = floor(k * phi),
// where phi is the golden ratio. A double would round it, so compare in integers: phi is the
// positive root of t * t = t + 1, and so a <= k * phi exactly if a * a <= a * k + k * k.
#include <algorithm>
#include <iostream>

bool at_most_k_phi(__int128 a, __int128 k) { return a * a <= a * k + k * k; }

int main() {
    int positions;
    std::cin >> positions;
    while (positions--) {
        long long x, y;
        std::cin >> x >> y;
        long long a = std::min(x, y), k = std::max(x, y) - a;
        bool lost = at_most_k_phi(a, k) && !at_most_k_phi(a + 1, k);
        std::cout << (lost ? 'L' : 'W') << (positions ? ' ' : '\n');
    }
}
