#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "generator/corpus/entry.hpp"

namespace tilesmith {

/// A count that may be the number of rounds: a metric, or the runs of a branch such as the head of the main loop.
struct Gauge {
    std::optional<int> metric;
    int branch = 0;

    std::int64_t operator()(const Entry& entry) const;
};

/// The metrics that the reference reports. If there are none, the branches whose counts grow most slowly over
/// `entries`.
std::vector<Gauge> choose_gauges(const Problem& problem, std::span<const Entry* const> entries);

}  // namespace tilesmith
