#include <fmt/format.h>

#include <algorithm>

#include "tests/bench/bench.hpp"
#include "tests/support/round_trips.hpp"
#include "tests/support/targets.hpp"

namespace tilesmith::bench {
namespace {

double seconds_a_board(const std::string& description, int count) {
    return seconds([&] { test::boards_for(test::target_of(description), count); }) / count;
}

/// Times every `step`th value of one metric, and reports the slowest.
void sweep(const std::string& base, std::string_view metric, Range values, int step) {
    double slowest = 0;
    int slowest_value = 0;
    for (int value = values.hi; value >= values.lo; value -= step) {
        const double time = seconds_a_board(fmt::format("{} {}={}", base, metric, value), 4);
        if (time > slowest) std::tie(slowest, slowest_value) = std::pair(time, value);
    }
    at_most(fmt::format("{} {}={}", base, metric, to_string(values)), slowest * 1000, 100, " ms",
            fmt::format("the slowest is {}", slowest_value));
}

void time_targets() {
    const std::string block4 = "block4 rows=30 cols=30";
    sweep(block4, "rounds", {0, 224}, 1);
    sweep(block4, "answer", {6, 900}, 1);
    sweep(block4, "letters", {1, 26}, 1);
    sweep(block4, "overlaps", {0, 896}, 7);
    sweep(block4, "splits", {0, 183}, 1);
    sweep(block4, "splits", {184, 210}, 2);
    sweep(block4, "score", {8, 100}, 1);
    for (const std::string size : {"rows=4 cols=13", "rows=10 cols=10 obstacles=10", "rows=100 cols=100"}) {
        sweep("sichuan pairs=26 " + size, "depth", {1, 26}, 1);
        sweep("sichuan pairs=26 " + size, "stuck", {2, 26}, 1);
    }
    sweep("sichuan turns=2 pairs=26 rows=100 cols=100", "depth", {1, 26}, 1);
    sweep("sichuan rows=8 cols=8", "score", {3, 100}, 1);
    for (const std::string combination :
         {"block4 rows=30 cols=30 letters=2 rounds=224", "block4 rows=30 cols=30 letters=2 rounds=170..220",
          "block4 rows=20 cols=20 rounds=30 answer=200", "block4 rounds=10.. splits=5.. overlaps=10..",
          "sichuan turns=2 rows=4 cols=13 depth=26"})
        at_most(combination, seconds_a_board(combination, 20) * 1000, 1000, " ms");
    at_most("block4 rows=300 cols=300 rounds=10000",
            seconds_a_board("block4 max-side=300 rows=300 cols=300 rounds=10000", 2), 5, " s");
}

void ask_metrics_back() {
    constexpr int targets = 500;
    for (const Problem* game : all_games()) {
        std::vector<std::string> missed;
        for (int seed = 0; seed < targets; ++seed)
            if (const Target target = test::target_from_board(*game, seed); !test::is_met(target))
                missed.push_back(target.flags());
        at_least(fmt::format("{}: of {} targets taken from real boards, met", game->name, targets),
                 100 - 100.0 * static_cast<double>(missed.size()) / targets, 99, "%");
        for (const std::string& flags : missed) fmt::print("    missed {}\n", flags);
    }
}

const Section reach_section("reach", ask_metrics_back);
const Section target_section("targets", time_targets);

}  // namespace
}  // namespace tilesmith::bench
