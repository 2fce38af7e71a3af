#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "generator/custom/exploration.hpp"

namespace tilesmith {

/// A part of a search that has a budget and random numbers of its own, so that it may run on any thread.
struct Strand {
    Target scope;
    std::function<std::vector<Prospect>(Prober&)> work;
};

/// Gives each strand the next stream of one seed.
class StrandRunner {
public:
    StrandRunner(std::uint64_t seed, const Task& task) : seed_(seed), task_(task) {}

    Prober next_prober(const Target& scope, std::int64_t budget);

    /// Runs the strands side by side, each with this budget, and returns all that they find, in their order.
    std::vector<Prospect> run(std::string_view progress_unit, std::int64_t budget, const std::vector<Strand>& strands);

    /// Of all the strands so far.
    const Refusals& refusals() const { return refusals_; }

private:
    std::uint64_t seed_;
    const Task& task_;
    std::uint64_t streams_ = 0;
    Refusals refusals_;
};

}  // namespace tilesmith
