// Wrong: lays each domino to the right if it can, and never takes one back.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int n = 0, m = 0;
    std::cin >> n >> m;
    std::vector<std::string> g(n);
    for (std::string& row : g) std::cin >> row;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < m; ++c) {
            if (g[r][c] != '.') continue;
            if (c + 1 < m && g[r][c + 1] == '.') {
                g[r][c] = 'R';
                g[r][c + 1] = 'L';
            } else if (r + 1 < n && g[r + 1][c] == '.') {
                g[r][c] = 'D';
                g[r + 1][c] = 'U';
            }
        }
        std::cout << g[r] << '\n';
    }
}
