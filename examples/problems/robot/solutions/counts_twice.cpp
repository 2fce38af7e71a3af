// Wrong: does not mark the first cell, and so counts it again when the robot comes back.
#include <iostream>
#include <string>
#include <vector>

int main() {
    int n = 0, m = 0, r = 0, c = 0, k = 0;
    std::cin >> n >> m;
    std::vector<std::string> g(n);
    for (std::string& row : g) std::cin >> row;
    std::string s;
    std::cin >> r >> c >> k >> s;
    --r;
    --c;
    int dr = -1, dc = 0, visited = 1;
    for (const char command : s) {
        const int old_dr = dr;
        if (command == 'L') {
            dr = -dc;
            dc = old_dr;
        } else if (command == 'R') {
            dr = dc;
            dc = -old_dr;
        } else if (r + dr >= 0 && r + dr < n && c + dc >= 0 && c + dc < m && g[r + dr][c + dc] != '#') {
            r += dr;
            c += dc;
            if (g[r][c] == '.') ++visited;
            g[r][c] = 'o';
        }
    }
    std::cout << r + 1 << ' ' << c + 1 << ' ' << visited << '\n';
}
