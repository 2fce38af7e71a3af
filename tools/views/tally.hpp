#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "solver/model/problem.hpp"

namespace tilesmith {

/// What the score of a setter's problem is.
inline constexpr std::string_view score_without_terms =
    "the percentage of faults caught or, with no mutants, of one-cell changes that alter the answer";

struct Bin {
    Interval values;
    std::int64_t count = 0;

    bool operator==(const Bin&) const = default;
};

struct Histogram {
    std::string_view name;
    std::string_view help;
    std::vector<Bin> bins;
};

/// Counts over any number of boards of one game. Its memory grows with their distinct values only.
class Tally {
public:
    explicit Tally(const Problem& problem) : problem_(&problem), metrics_(problem.metrics.size()) {}

    void add(const Record& record);

    const Problem& problem() const { return *problem_; }
    std::int64_t total() const { return total_; }
    std::int64_t count_in(const Band& band) const;

    /// Of the score, each metric, the rows and the columns. Bins are 1, 2, 5, 10, 20, ... wide: the narrowest of
    /// which `most_bins` cover the values. The last bin ends at the largest value, but those of the score cover its
    /// whole scale. Needs at least one board.
    std::vector<Histogram> histograms(int most_bins) const;

private:
    using Counts = std::map<std::int64_t, std::int64_t>;

    static std::vector<Bin> binned(const Counts& counts, Interval span, int most_bins);

    const Problem* problem_;
    std::int64_t total_ = 0;
    Counts scores_;
    Counts rows_;
    Counts cols_;
    std::vector<Counts> metrics_;
};

}  // namespace tilesmith
