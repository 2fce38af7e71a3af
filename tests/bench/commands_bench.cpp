#include <fmt/format.h>

#include <stdexcept>
#include <string>

#include "tests/bench/bench.hpp"
#include "tests/support/sandbox.hpp"

namespace tilesmith::bench {
namespace {

/// The greatest sum on a way from the first cell to the last, in a type that may be too narrow.
std::string best_way_in(const std::string& type) {
    return "using Sum = " + type + R"(;
#include <algorithm>
#include <iostream>
#include <vector>
int main() {
    std::ios::sync_with_stdio(false);
    int n, m;
    std::cin >> n >> m;
    std::vector<Sum> best(m + 1);
    for (int row = 0; row < n; row++)
        for (int col = 1, amount; col <= m && std::cin >> amount; col++)
            best[col] = std::max(best[col], best[col - 1]) + amount;
    std::cout << best[m] << '\n';
}
)";
}

void time_commands(int side) {
    test::Sandbox box;
    box.write("p/problem.json", fmt::format(R"({{"solution": "right.cpp", "input": {{"lines": ["n m", "a[n][m]"],
        "values": {{"n m": "1..{}", "a": "1..999999999"}}}}}})",
                                            side));
    box.write("p/right.cpp", best_way_in("long long"));
    box.write("narrow.cpp", best_way_in("int"));
    fmt::print("  {0}×{0} numbers of up to nine digits, in processor time\n", side);
    for (const char* const words : {"suite ./p --seed 1 --set s --out cases", "generate ./p --count 10 --seed 1",
                                    "hack ./p narrow.cpp --seed 1", "judge cases p/right.cpp", "audit ./p cases",
                                    "export ./p --set s --to kattis --out p.zip", "report --set s --out report.html"}) {
        const double before = processor_seconds_of_children();
        const test::Result result = box.run(fmt::format("XDG_CACHE_HOME=$PWD/cache tilesmith {}", words));
        // `hack` and `audit` exit with 1 when they find something.
        if (result.status > 1 || result.err.starts_with("error")) throw std::runtime_error(result.err);
        const std::string_view command = words;
        figure(fmt::format("  {}", command.substr(0, command.find(' '))), processor_seconds_of_children() - before,
               " s");
        at_most("    its peak memory", static_cast<double>(result.peak_kib) / 1000, 500, " MB");
    }
}

const Section command_section("commands", [] {
    for (const int side : {10, 1000}) time_commands(side);
});

}  // namespace
}  // namespace tilesmith::bench
