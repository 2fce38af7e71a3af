#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "tests/bench/bench.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/targets.hpp"

namespace tilesmith::bench {
namespace {

/// The deals are shuffled here, since `generate` would pass over those that are not decided.
void solve_standard_deals() {
    constexpr int deals = 1000;
    const Problem& problem = test::game_of("shisen");
    const std::string tiles = problem.input.alphabet.tiles.characters();
    std::vector<double> times_ms;
    int decided = 0;
    int lost = 0;
    for (int deal = 0; deal < deals; ++deal) {
        Random random(1, deal);
        Record record{test::scattered_pairs(random, 8, 18, tiles + tiles, "."), &problem};
        times_ms.push_back(1000 * seconds([&] { problem.solver.solve({&record, 1}); }));
        const Outcome& outcome = record.outcome;
        decided += outcome.is_decided ? 1 : 0;
        lost += outcome.answer == impossible ? 1 : 0;
    }
    std::ranges::sort(times_ms);
    at_least("shisen, random standard deals decided", 100.0 * decided / deals, 99, "%",
             fmt::format("{} of {} are IMPOSSIBLE", lost, deals));
    at_most("the median time, with the metrics", times_ms[deals / 2], 10, " ms",
            fmt::format("mean {:.1f} ms, slowest {:.0f} ms",
                        std::accumulate(times_ms.begin(), times_ms.end(), 0.0) / deals, times_ms.back()));
}

void make_each_band() {
    constexpr int count = 20;
    for (const Band& band : bands) {
        const Target target = test::target_of("shisen").with("difficulty", band.name);
        figure(fmt::format("shisen, making a standard board that is {}", band.name),
               1000 * seconds([&] { test::boards_for(target, count); }) / count, " ms");
    }
}

const Section shisen_section("shisen", [] {
    solve_standard_deals();
    make_each_band();
});

}  // namespace
}  // namespace tilesmith::bench
