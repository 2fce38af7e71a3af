// Matches the black cells of a chessboard with white ones, by augmenting paths.
#include <array>
#include <iostream>
#include <string>
#include <vector>

constexpr std::array<int, 4> row_steps{-1, 1, 0, 0};
constexpr std::array<int, 4> col_steps{0, 0, -1, 1};
const std::string sides = "UDLR";
int n, m;
std::vector<std::string> g;
std::vector<std::vector<bool>> seen;

bool find_partner(int r, int c) {
    for (int side = 0; side < 4; ++side) {
        const int nr = r + row_steps[side], nc = c + col_steps[side];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m || g[nr][nc] == '#' || seen[nr][nc]) continue;
        seen[nr][nc] = true;
        const auto taken = sides.find(g[nr][nc]);
        if (taken != std::string::npos && !find_partner(nr + row_steps[taken], nc + col_steps[taken])) continue;
        g[r][c] = sides[side];
        g[nr][nc] = sides[side ^ 1];
        return true;
    }
    return false;
}

int main() {
    std::cin >> n >> m;
    g.resize(n);
    for (std::string& row : g) std::cin >> row;
    for (int r = 0; r < n; ++r) {
        for (int c = r % 2; c < m; c += 2) {
            seen.assign(n, std::vector<bool>(m));
            if (g[r][c] == '.') find_partner(r, c);
        }
    }
    for (const std::string& row : g) std::cout << row << '\n';
}
