// Removes large groups and lets the tiles fall until nothing changes, and counts the rounds.
#include <iostream>
#include <string>
#include <utility>
#include <vector>

constexpr int rows = 12;
constexpr int cols = 6;
constexpr int group_size = 4;  // A group of at least this many tiles vanishes.
constexpr char empty_cell = '.';
std::vector<std::string> board;

// Empties the group of this colour at (r, c), and lists its cells.
void take_group(int r, int c, char colour, std::vector<std::pair<int, int>>& group) {
    if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] != colour) return;
    board[r][c] = empty_cell;
    group.emplace_back(r, c);
    take_group(r - 1, c, colour, group);
    take_group(r + 1, c, colour, group);
    take_group(r, c - 1, colour, group);
    take_group(r, c + 1, colour, group);
}

bool remove_groups() {
    bool removed = false;
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < cols; ++c) {
            const char colour = board[r][c];
            if (colour == empty_cell) continue;
            std::vector<std::pair<int, int>> group;
            take_group(r, c, colour, group);
            if (static_cast<int>(group.size()) >= group_size) {
                removed = true;
            } else {
                for (const auto& [y, x] : group) board[y][x] = colour;  // Too small: put it back.
            }
        }
    }
    return removed;
}

void let_fall() {
    for (int c = 0; c < cols; ++c) {
        int lowest_free = rows - 1;
        for (int r = rows - 1; r >= 0; --r)
            if (board[r][c] != empty_cell) std::swap(board[r][c], board[lowest_free--][c]);
    }
}

void report_frame() {
#ifdef TILESMITH
    std::cerr << "@frame\n";
    for (const std::string& row : board) std::cerr << row + '\n';
#endif
}

int main() {
    board.resize(rows);
    for (std::string& row : board) std::cin >> row;
    report_frame();
    int rounds = 0;
    while (remove_groups()) {
        let_fall();
        ++rounds;
        report_frame();
    }
#ifdef TILESMITH
    std::cerr << "@rounds " << rounds << '\n';
#endif
    std::cout << rounds << '\n';
}
