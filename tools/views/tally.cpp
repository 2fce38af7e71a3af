#include "tools/views/tally.hpp"

#include <algorithm>

#include "solver/draw/domain.hpp"

namespace tilesmith {
namespace {

/// Rounds down, since a setter's metric may be negative.
std::int64_t bin_of(std::int64_t value, std::int64_t width) {
    return value / width - (value % width < 0 ? 1 : 0);
}

std::int64_t bin_width(Interval span, int most_bins) {
    constexpr std::int64_t widest = 1'000'000'000'000'000'000;
    for (std::int64_t power = 1;; power *= 10)
        for (const std::int64_t width : {power, 2 * power, 5 * power})
            if (width == 5 * widest || bin_of(span.hi, width) - most_bins < bin_of(span.lo, width)) return width;
}

}  // namespace

void Tally::add(const Record& record) {
    ++total_;
    ++scores_[record.score];
    ++rows_[record.board.rows()];
    ++cols_[record.board.cols()];
    for (std::size_t index = 0; index < metrics_.size(); ++index) ++metrics_[index][record.outcome.metrics[index]];
}

std::int64_t Tally::count_in(const Band& band) const {
    std::int64_t sum = 0;
    for (const auto& [score, count] : scores_)
        if (band.scores.contains(score)) sum += count;
    return sum;
}

std::vector<Bin> Tally::binned(const Counts& counts, Interval span, int most_bins) {
    const std::int64_t width = bin_width(span, most_bins);
    const std::int64_t first = bin_of(span.lo, width);
    std::vector<Bin> bins;
    for (schema::Wide start = schema::Wide{first} * width; start <= span.hi; start += width)
        bins.push_back({{static_cast<std::int64_t>(std::max<schema::Wide>(start, schema::any_number.lo)),
                         static_cast<std::int64_t>(std::min<schema::Wide>(start + width - 1, span.hi))}});
    for (const auto& [value, count] : counts) bins[bin_of(span.clamp(value), width) - first].count += count;
    return bins;
}

std::vector<Histogram> Tally::histograms(int most_bins) const {
    // The top score shares the last bin, which spares it one of its own.
    const int top_score = bands.back().scores.hi;
    std::vector<Histogram> all{
        {"score", problem_->score.terms.empty() ? score_without_terms : "how much reasoning a board takes",
         binned(scores_, {0, top_score - 1}, most_bins)}};
    all.front().bins.back().values.hi = top_score;

    const auto include = [&](std::string_view name, std::string_view help, const Counts& counts) {
        all.push_back({name, help, binned(counts, {counts.begin()->first, counts.rbegin()->first}, most_bins)});
    };
    const std::vector<Metric>& metrics = problem_->metrics;
    for (std::size_t index = 0; index < metrics.size(); ++index)
        include(metrics[index].name, metrics[index].help, metrics_[index]);
    if (!problem_->input.grid) return all;
    include("rows", "the number of rows", rows_);
    include("cols", "the number of columns", cols_);
    return all;
}

}  // namespace tilesmith
