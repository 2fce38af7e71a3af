#include "generator/search/reach.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tilesmith {
namespace {

/// A term rises or falls with each metric, so its extremes lie at corners of the ranges.
Range points_at_corners(const ScoreTerm& term, const std::vector<Range>& ranges) {
    std::vector<int> used;
    for (int metric = 0; metric < std::ssize(ranges); ++metric)
        if (schema::uses(term.formula, metric)) used.push_back(metric);
    Range points{term.cap, 0};
    Metrics values(ranges.size());
    for (int corner = 0; corner < 1 << used.size(); ++corner) {
        for (std::size_t index = 0; index < used.size(); ++index)
            values[used[index]] = (corner >> index & 1) != 0 ? ranges[used[index]].hi : ranges[used[index]].lo;
        const int here = term.points(values);
        points = {std::min(points.lo, here), std::max(points.hi, here)};
    }
    return points;
}

}  // namespace

Reach::Reach(const Target& target, Size size) : target_(target), size_(size), metrics_(target.problem->metrics.size()) {
    for (int metric = 0; metric < std::ssize(target.problem->metrics); ++metric) {
        metrics_[metric] = target.constraints.metric(metric);
        if (metrics_[metric].empty())
            refuse(fmt::format("the conditions on {} contradict each other", target.problem->metrics[metric].name));
    }
    if (target.constraints.score().empty()) refuse("the conditions on the score contradict each other");
}

void Reach::limit(int metric, Range possible, std::string_view because) {
    if (refusal_) return;
    if ((metrics_[metric] & possible).empty())
        refuse(target_.problem->metrics[metric].name, possible, because);
    else
        metrics_[metric] &= possible;
}

void Reach::limit_score() {
    const Range wanted = target_.constraints.score();
    if (refusal_ || wanted.is_any()) return;
    // A metric may exceed the area, as a percentage does; only one with no bound is taken to count cells.
    std::vector<Range> ends = metrics_;
    for (Range& range : ends) {
        const int highest = range.hi == Range::unbounded ? size_.area() : range.hi;
        range = {std::min(range.lo, highest), std::max(range.lo, highest)};
    }
    Range possible{0, 0};
    for (const ScoreTerm& term : target_.problem->score.terms) {
        const Range points = points_at_corners(term, ends);
        possible = {possible.lo + points.lo, possible.hi + points.hi};
    }
    if ((possible & wanted).empty()) refuse("the score", possible, "the score follows from the metrics");
}

void Reach::refuse(std::string_view because) {
    if (!refusal_) refusal_ = because;
}

void Reach::refuse(std::string_view name, Range possible, std::string_view because) {
    std::string values = fmt::format("{} to {}", possible.lo, possible.hi);
    if (possible.lo == possible.hi) values = fmt::format("only {}", possible.lo);
    if (possible.hi == Range::unbounded) values = fmt::format("{} or more", possible.lo);
    refuse(possible.empty() ? std::string(because) : fmt::format("{}, so {} can be {}", because, name, values));
}

}  // namespace tilesmith
