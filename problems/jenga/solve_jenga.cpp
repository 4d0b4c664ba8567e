// The load on a level always bears down over its middle slot: crosswise levels are centred, the
// others hold only with their weight over that slot, and a lone block on top is outweighed by the
// full level under it. So a level holds exactly if it has its middle block or both side blocks,
// and laying a block on top never brings the tower down.
#include <iostream>
#include <map>
#include <set>

int main() {
    // Every level is full by the time that a block may leave it, so only the gaps matter.
    std::map<int, std::set<char>> gaps;
    int moves;
    std::cin >> moves;
    while (moves--) {
        int level, top;
        char taken, filled;
        std::cin >> level >> taken >> top >> filled;
        gaps[level].insert(taken);
        if (gaps[level].count('B') && gaps[level].size() > 1) {
            std::cout << "The tower collapses after removing " << level << taken << '\n';
            return 0;
        }
    }
    std::cout << "The tower never collapses\n";
}
