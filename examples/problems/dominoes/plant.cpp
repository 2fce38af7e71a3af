// Lays a domino from each cell towards the side that it wishes for, where there is room. The other cells get pillars.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int n = 0, m = 0;
    std::cin >> n >> m;
    std::vector<std::string> floor(n, std::string(m, '#'));
    for (int r = 0; r < n; ++r) {
        std::string wishes;
        std::cin >> wishes;
        for (int c = 0; c < m; ++c) {
            const int nr = wishes[c] == 'D' ? r + 1 : r, nc = wishes[c] == 'R' ? c + 1 : c;
            if (wishes[c] != '#' && nr < n && nc < m && floor[r][c] == '#' && floor[nr][nc] == '#')
                floor[r][c] = floor[nr][nc] = '.';
        }
    }
    std::cout << n << ' ' << m << '\n';
    for (const std::string& row : floor) std::cout << row << '\n';
}
