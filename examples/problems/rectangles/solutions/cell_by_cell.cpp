// Right, but too slow: adds up each rectangle anew.
#include <iostream>
#include <vector>

int main() {
    int n = 0, m = 0, q = 0;
    std::cin >> n >> m >> q;
    std::vector<std::vector<long long>> a(n, std::vector<long long>(m));
    for (auto& row : a)
        for (long long& cell : row) std::cin >> cell;
    while (q-- > 0) {
        int r1 = 0, c1 = 0, r2 = 0, c2 = 0;
        std::cin >> r1 >> c1 >> r2 >> c2;
        long long sum = 0;
        for (int r = r1 - 1; r < r2; ++r)
            for (int c = c1 - 1; c < c2; ++c) sum += a[r][c];
        std::cout << sum << '\n';
    }
}
