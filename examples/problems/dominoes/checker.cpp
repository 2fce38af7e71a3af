// Takes the files of the input, the output and the answer. Exits with 0 if the output covers the floor, and else
// with 1.
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

int refuse(const std::string& cause) {
    std::cerr << cause << '\n';
    return 1;
}

int main(int /*argc*/, char** argv) {
    std::ifstream input(argv[1]), output(argv[2]);
    int n = 0, m = 0;
    input >> n >> m;
    std::vector<std::string> floor(n), cover(n);
    for (int r = 0; r < n; ++r) {
        input >> floor[r];
        if (!(output >> cover[r]) || cover[r].size() != floor[r].size())
            return refuse("a row is missing or has another length");
    }
    if (std::string more; output >> more) return refuse("there is text after the last row");
    const auto holds = [&](int r, int c, char side) {
        return r >= 0 && r < n && c >= 0 && c < m && cover[r][c] == side;
    };
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < m; ++c) {
            const bool is_half =
                (holds(r, c, 'U') && holds(r - 1, c, 'D')) || (holds(r, c, 'D') && holds(r + 1, c, 'U')) ||
                (holds(r, c, 'L') && holds(r, c - 1, 'R')) || (holds(r, c, 'R') && holds(r, c + 1, 'L'));
            if (floor[r][c] == '#' ? !holds(r, c, '#') : !is_half)
                return refuse("row " + std::to_string(r + 1) + " is wrong in column " + std::to_string(c + 1));
        }
    }
}
