// Breadth-first search from the start.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::array<std::pair<int, int>, 4> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

int main() {
    int n = 0, m = 0;
    std::cin >> n >> m;
    std::vector<std::string> g(n);
    for (std::string& row : g) std::cin >> row;
    std::vector<std::vector<int>> steps(n, std::vector<int>(m, -1));
    std::queue<std::pair<int, int>> open;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < m; ++c) {
            if (g[r][c] != 'S') continue;
            steps[r][c] = 0;
            open.emplace(r, c);
        }
    }
    int answer = -1;
    while (!open.empty()) {
        const auto [r, c] = open.front();
        open.pop();
        if (g[r][c] == 'G') answer = steps[r][c];
        for (const auto& [dr, dc] : directions) {
            const int nr = r + dr, nc = c + dc;
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || g[nr][nc] == '#' || steps[nr][nc] >= 0) continue;
            steps[nr][nc] = steps[r][c] + 1;
            open.emplace(nr, nc);
        }
    }
    std::cout << answer << '\n';
}
