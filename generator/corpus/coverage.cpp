#include "generator/corpus/coverage.hpp"

#include <algorithm>

#include "generator/search/designer.hpp"
#include "generator/search/fault_search.hpp"
#include "generator/search/recipe_search.hpp"
#include "solver/base/hash.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith {
namespace {

/// A guess that passes more of the cases earns real points on a judge that scores by case.
constexpr int most_guessed_percent = 40;

/// A name for each way of guessing that gets this board right.
std::vector<std::string> right_guesses(const Record& record, const Designer& designer) {
    std::vector<std::string> names{"always " + Hash().add(record.outcome.answer).text()};
    if (!designer.cheap_guesses) return names;
    const std::vector<std::string> guesses = designer.cheap_guesses(record.board);
    for (std::size_t index = 0; index < guesses.size(); ++index)
        if (record.problem->accepts(record, record.outcome.answer, guesses[index]))
            names.push_back("guess " + std::to_string(index));
    return names;
}

int count_in(const std::map<std::string, int>& counts, const std::string& key) {
    const auto found = counts.find(key);
    return found == counts.end() ? 0 : found->second;
}

}  // namespace

Candidate as_candidate(const Entry& entry) {
    return {{Case(entry)}, entry.findings.catches, entry.slips};
}

Coverage::Coverage(const TestSet& head, const Designer& designer, int size)
    : designer_(&designer),
      size_limit_(head.largest_size()),
      size_(size),
      most_guessed_(std::max(static_cast<int>(std::int64_t{size} * most_guessed_percent / 100), 1)),
      catches_(head.problem->fault_models().size()),
      small_catches_(catches_.size()) {}

Candidate Coverage::weigh(TestCase test_case, const StopToken& stop) const {
    const FileView file = test_case.records();
    FaultFindings findings = std::move(try_faults({&file, 1}, size_limit_, stop).front());
    std::vector<SlipId> slips = slips_of(test_case.first(), *designer_, slips_);
    return {std::move(test_case), std::move(findings.catches), std::move(slips), std::move(findings.not_tried)};
}

void Coverage::add(const Candidate& candidate) {
    inherit(candidate);
    for (const std::string& guess : right_guesses(candidate.record(), *designer_)) ++guesses_[guess];

    if (narrower_ && narrower_->hold_for(candidate.record())) --narrow_left_;
}

Coverage Coverage::with(const Corpus& corpus) const {
    Coverage all = *this;
    for (const EntryPointer& entry : corpus.entries())
        if (!all.has(*entry)) all.add(as_candidate(*entry));
    return all;
}

void Coverage::inherit(const Candidate& candidate) {
    for (const int model : candidate.catches) {
        ++catches_[model];
        if (is_small(candidate.record(), *designer_)) ++small_catches_[model];
    }
    slips_.add(candidate.slips);
    bands_.insert(candidate.record().difficulty());
    exclude(candidate.record());
}

void Coverage::keep_most_beyond(const Constraints& narrower) {
    narrower_ = narrower;
    narrow_left_ = (size_ - 1) / 2;
}

bool Coverage::rewards_guessing(const Record& record) const {
    return std::ranges::any_of(right_guesses(record, *designer_),
                               [&](const std::string& guess) { return count_in(guesses_, guess) >= most_guessed_; });
}

}  // namespace tilesmith
