// Answers each query by a breadth-first search in which one step is a whole straight segment.
#include <array>
#include <iostream>
#include <utility>
#include <vector>

constexpr int max_turns = 2;
constexpr int empty_cell = 0;
constexpr std::array<std::pair<int, int>, 4> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
int rows, cols;
std::vector<std::vector<int>> board;

bool inside(int r, int c) {
    return r >= 0 && r < rows && c >= 0 && c < cols;
}

bool linked(int r1, int c1, int r2, int c2) {
    if (board[r1][c1] == empty_cell || board[r1][c1] != board[r2][c2]) return false;
    std::vector<std::vector<bool>> seen(rows, std::vector<bool>(cols));
    std::vector<std::pair<int, int>> ends{{r1, c1}};
    for (int turns = 0; turns <= max_turns; ++turns) {
        std::vector<std::pair<int, int>> next;
        for (const auto& [from_r, from_c] : ends) {
            for (const auto& [dr, dc] : directions) {
                for (int r = from_r + dr, c = from_c + dc; inside(r, c); r += dr, c += dc) {
                    if (r == r2 && c == c2) return true;
                    if (board[r][c] != empty_cell) break;
                    // A segment may cross a cell that an earlier one has reached.
                    if (!seen[r][c]) next.emplace_back(r, c);
                    seen[r][c] = true;
                }
            }
        }
        ends = std::move(next);
    }
    return false;
}

int main() {
    std::cin >> rows >> cols;
    board.assign(rows, std::vector<int>(cols));
    for (auto& row : board)
        for (int& cell : row) std::cin >> cell;
    int queries = 0;
    std::cin >> queries;
    int links = 0;
    while (queries-- > 0) {
        int r1 = 0, c1 = 0, r2 = 0, c2 = 0;
        std::cin >> r1 >> c1 >> r2 >> c2;
        const bool yes = linked(r1 - 1, c1 - 1, r2 - 1, c2 - 1);
        if (yes) ++links;
        std::cout << (yes ? "YES" : "NO") << '\n';
    }
#ifdef TILESMITH
    std::cerr << "@links " << links << '\n';
#endif
}
