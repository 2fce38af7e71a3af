// Removes 2x2 squares and lets the tiles fall until nothing changes, and counts the tiles removed.
#include <iostream>
#include <string>
#include <utility>
#include <vector>

constexpr char empty_cell = '.';
int rows, cols;
std::vector<std::string> board;

// Returns the number of tiles removed. Squares may overlap, so it looks for them in a copy.
int remove_squares() {
    const std::vector<std::string> before = board;
    int removed = 0;
    for (int r = 0; r + 1 < rows; ++r) {
        for (int c = 0; c + 1 < cols; ++c) {
            const char tile = before[r][c];
            if (tile == empty_cell) continue;
            if (before[r][c + 1] != tile || before[r + 1][c] != tile || before[r + 1][c + 1] != tile) continue;
            for (int y = r; y <= r + 1; ++y) {
                for (int x = c; x <= c + 1; ++x) {
                    if (board[y][x] != empty_cell) ++removed;
                    board[y][x] = empty_cell;
                }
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
    std::cin >> rows >> cols;
    board.resize(rows);
    for (std::string& row : board) std::cin >> row;
    report_frame();
    int total = 0;
    int rounds = 0;
    while (const int removed = remove_squares()) {
        total += removed;
        let_fall();
        ++rounds;
        report_frame();
    }
#ifdef TILESMITH
    std::cerr << "@rounds " << rounds << '\n';
#endif
    std::cout << total << '\n';
}
