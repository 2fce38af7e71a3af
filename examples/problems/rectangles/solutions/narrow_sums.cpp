// Wrong: its sums have only 32 bits.
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n = 0, m = 0, q = 0;
    std::cin >> n >> m >> q;
    std::vector<std::vector<int>> sums(n + 1, std::vector<int>(m + 1));
    for (int r = 1; r <= n; ++r) {
        for (int c = 1; c <= m; ++c) {
            std::cin >> sums[r][c];
            sums[r][c] += sums[r - 1][c] + sums[r][c - 1] - sums[r - 1][c - 1];
        }
    }
    while (q-- > 0) {
        int r1 = 0, c1 = 0, r2 = 0, c2 = 0;
        std::cin >> r1 >> c1 >> r2 >> c2;
        std::cout << sums[r2][c2] - sums[r1 - 1][c2] - sums[r2][c1 - 1] + sums[r1 - 1][c1 - 1] << '\n';
    }
}
