#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "generator/corpus/entry.hpp"
#include "solver/model/limit_goals.hpp"

namespace tilesmith {

/// Something that one input can be the best at.
struct Feature {
    enum class Kind : std::uint8_t {
        nearness,  ///< To the scope's constraints.
        limit,
        generator,
        largest,
        smallest,
        most_of_metric,
        least_of_metric,
        largest_answer,
        longest_answer,
        varied_answer,
        kind_of_answer,
        threshold,
        fault,
        most_of_branch,
        rare_branch,
        design
    };

    Kind kind = Kind::nearness;
    int subject = 0;  ///< Which metric, branch or fault.
    int scale = 0;

    std::uint64_t key() const {
        return std::uint64_t{static_cast<unsigned>(subject)} << 16U | scale << 8U | static_cast<int>(kind);
    }
};

/// Inputs compete with others of about their size, since a suite needs strong ones of every size.
inline constexpr int scales = 5;
int scale_of(const Instance& instance);

/// Calls `visit` with each feature of a valid entry, and with how good it is at that. Higher is better.
void for_each_feature(const Entry& entry, std::span<const LimitGoal> goals,
                      const std::function<void(Feature, std::int64_t)>& visit);

}  // namespace tilesmith
