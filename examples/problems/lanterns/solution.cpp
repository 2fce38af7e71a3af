#include <string>
#include <vector>

// For each cell, the length of the open run of its row that it is in.
std::vector<std::vector<int>> runs_in_rows(const std::vector<std::string>& g) {
    std::vector<std::vector<int>> runs;
    for (const std::string& row : g) {
        std::vector<int> run(row.size());
        const int m = static_cast<int>(row.size());
        for (int c = 0; c < m; ++c)
            if (row[c] == '.') run[c] = c > 0 ? run[c - 1] + 1 : 1;
        for (int c = m - 2; c >= 0; --c)
            if (row[c] == '.' && row[c + 1] == '.') run[c] = run[c + 1];
        runs.push_back(run);
    }
    return runs;
}

std::vector<int> solution(const std::vector<std::string>& g, const std::vector<std::vector<int>>& places) {
    std::vector<std::string> turned(g[0].size());
    for (const std::string& row : g)
        for (std::size_t c = 0; c < row.size(); ++c) turned[c] += row[c];
    const auto across = runs_in_rows(g);
    const auto down = runs_in_rows(turned);
    std::vector<int> lit;
    lit.reserve(places.size());
    for (const std::vector<int>& place : places)
        lit.push_back(across[place[0]][place[1]] + down[place[1]][place[0]] - 1);
    return lit;
}
