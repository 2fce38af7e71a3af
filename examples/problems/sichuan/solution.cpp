// Removes the smallest free letter again and again. A removal never blocks a pair, so this order is the first.
#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <vector>

struct Cell {
    int row, col;
};
std::vector<std::string> board;

// Whether the straight segment from a to b, ends included, holds only empty cells and this letter.
bool is_clear(Cell a, Cell b, char letter) {
    for (int r = std::min(a.row, b.row); r <= std::max(a.row, b.row); ++r)
        for (int c = std::min(a.col, b.col); c <= std::max(a.col, b.col); ++c)
            if (board[r][c] != '.' && board[r][c] != letter) return false;
    return true;
}

bool is_free(Cell a, Cell b, char letter) {
    for (const Cell corner : {Cell{a.row, b.col}, Cell{b.row, a.col}})
        if (is_clear(a, corner, letter) && is_clear(corner, b, letter)) return true;
    return false;
}

void report_frame() {
#ifdef TILESMITH
    std::cerr << "@frame\n";
    for (const std::string& row : board) std::cerr << row + '\n';
#endif
}

int main() {
    int rows = 0, cols = 0;
    std::cin >> rows >> cols;
    board.resize(rows);
    std::map<char, std::vector<Cell>> pairs;
    for (int r = 0; r < rows; ++r) {
        std::cin >> board[r];
        for (int c = 0; c < cols; ++c)
            if (board[r][c] != '.' && board[r][c] != '*') pairs[board[r][c]].push_back({r, c});
    }
    report_frame();
    std::string order;
    for (auto pair = pairs.begin(); pair != pairs.end();) {
        const auto& [letter, cells] = *pair;
        if (!is_free(cells[0], cells[1], letter)) {
            ++pair;
            continue;
        }
        for (const Cell cell : cells) board[cell.row][cell.col] = '.';
        order += letter;
        pairs.erase(pair);
        pair = pairs.begin();  // An earlier letter may be free now.
        report_frame();
    }
#ifdef TILESMITH
    std::cerr << "@removed " << order.size() << '\n';
#endif
    std::cout << (pairs.empty() ? order : "IMPOSSIBLE") << '\n';
}
