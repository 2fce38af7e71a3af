#include "tools/views/report/report.hpp"

namespace tilesmith {

ReportSection::ReportSection(TestSet head, int most_listed)
    : listed_(std::move(head)), most_listed_(most_listed), tally_(*listed_.problem) {
    listed_.cases.clear();
    limits_ = check_limits(listed_);
}

void ReportSection::add(const TestCase& each) {
    // Bounds the memory that a query for boards of the largest size takes.
    constexpr std::int64_t most_listed_cells = 50'000'000;
    tally_.add(each.first());
    note_reached_limits(each);
    if (std::ssize(listed_.cases) >= most_listed_ || listed_cells_ >= most_listed_cells) return;
    listed_cells_ += each.bulk();
    listed_.cases.push_back(each);
    notes.emplace_back();
}

void ReportSection::note_reached_limits(const TestCase& each) {
    const bool is_new_size = sizes_.insert({each.first().board.rows(), each.first().board.cols()}).second;
    if (!is_new_size && listed_.problem->input.is_plain()) return;
    const std::vector<LimitCheck> checks =
        check_limits({.problem = listed_.problem, .limits = listed_.limits, .cases = {each}});
    for (std::size_t index = 0; index < checks.size(); ++index) limits_[index].reached |= checks[index].reached;
}

}  // namespace tilesmith
