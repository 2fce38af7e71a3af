#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/range.hpp"
#include "solver/model/outcome.hpp"
#include "solver/schema/assets/arithmetic.hpp"
#include "solver/schema/tree.hpp"

namespace tilesmith {

struct ScoreTerm {
    std::string name;
    std::string text;            ///< As it was written.
    schema::Expression formula;  ///< Its variables are the problem's metrics.
    int cap = 0;

    /// `metrics` is a list of any whole numbers.
    std::int64_t value(const auto& metrics) const {
        return schema::Calculator().evaluate(
            formula, [&](const schema::Expression& metric) -> std::int64_t { return metrics[metric.variable()]; });
    }
    int points(const auto& metrics) const { return static_cast<int>(std::clamp<std::int64_t>(value(metrics), 0, cap)); }
};

/// How hard a board is, from 0 to 100: the terms' caps add up to that.
struct Score {
    std::vector<ScoreTerm> terms;

    /// A term as people write it.
    struct Written {
        std::string name;
        std::string formula;  ///< In the metrics' names.
        int cap = 0;
    };
    static Score parse(const std::vector<Written>& written, const std::vector<Metric>& metrics);

    int operator()(const auto& metrics) const {
        int total = 0;
        for (const ScoreTerm& term : terms) total += term.points(metrics);
        return total;
    }
    /// "min(7 × rounds, 63) + min(overlaps, 10)"
    std::string text() const;
};

struct Band {
    std::string_view name;
    Range scores;
};

inline constexpr std::array<Band, 4> bands{
    {{"easy", {0, 24}}, {"medium", {25, 49}}, {"hard", {50, 74}}, {"expert", {75, 100}}}};

constexpr std::string_view difficulty_of(int score) {
    for (const Band& band : bands)
        if (score <= band.scores.hi) return band.name;
    return bands.back().name;
}

}  // namespace tilesmith
