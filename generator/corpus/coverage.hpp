#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "generator/corpus/corpus.hpp"
#include "generator/search/designer.hpp"
#include "solver/model/exposure.hpp"
#include "solver/model/test_set.hpp"

namespace tilesmith {

/// A case that a suite may take, and all that it would bring.
struct Candidate {
    TestCase test_case;
    Catches catches;
    /// Of those that were still wanted when it was made.
    std::vector<SlipId> slips;
    std::vector<int> not_tried;
    /// False for a sample, and for a case that the setter has given or kept.
    bool is_searched_for = false;

    const Record& record() const { return test_case.first(); }
};

Candidate as_candidate(const Entry& entry);

/// What the cases taken so far cover.
class Coverage {
public:
    /// `size` is the number of cases that there will be in the end.
    Coverage(const TestSet& head, const Designer& designer, int size);

    /// Finds what a case catches.
    Candidate weigh(TestCase test_case, const StopToken& stop) const;

    void add(const Candidate& candidate);
    /// What it would be if every entry were taken.
    Coverage with(const Corpus& corpus) const;
    /// For a case that every solution must pass to earn this group's points, though it is not in the group.
    void inherit(const Candidate& candidate);
    /// From now on, under half of the cases may be within the constraints of a narrower group.
    void keep_most_beyond(const Constraints& narrower);
    /// Keeps out a board that does not count here, but that the set has elsewhere.
    void exclude(const Record& record) { ids_.insert(record.id()); }

    bool has(const Record& record) const { return ids_.contains(record.id()); }
    /// Whether taking it would let one constant answer or cheap guess pass over 40% of the cases.
    bool rewards_guessing(const Record& record) const;

    /// Whether taking it would leave too few cases that are beyond the narrower group.
    bool is_too_narrow(const Record& record) const {
        return narrower_ && narrow_left_ <= 0 && narrower_->hold_for(record);
    }

    Size size_limit() const { return size_limit_; }
    const SlipTally& slips() const { return slips_; }
    int catches(int model) const { return catches_[model]; }
    bool has_small_catch(int model) const { return small_catches_[model] > 0; }
    bool has_band(std::string_view band) const { return bands_.contains(band); }

private:
    const Designer* designer_;
    Size size_limit_;
    int size_;
    std::optional<Constraints> narrower_;
    int narrow_left_ = 0;
    int most_guessed_;
    std::vector<int> catches_;
    std::vector<int> small_catches_;
    SlipTally slips_;
    std::map<std::string, int> guesses_;
    std::set<std::string_view> bands_;
    std::set<BoardId> ids_;
};

}  // namespace tilesmith
