#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "generator/search/target.hpp"
#include "solver/base/random.hpp"
#include "solver/base/task.hpp"
#include "solver/format/supply.hpp"
#include "solver/model/record.hpp"

namespace tilesmith {

/// An endless, seeded supply of distinct boards to try a solution on, in the order most likely to give a small
/// counter-example soon: tiny boards, small ones, a whole suite, and then ever more of all sizes.
class TrialBoards {
public:
    /// Throws an InputError if no board is within the scope.
    TrialBoards(const Target& scope, std::uint64_t seed, const Task& task = {});

    /// Smallest first. It is empty only if the constraints leave hardly any boards.
    std::vector<Record> next_batch();
    /// Up to `count` new boards on which the model fails: small ones, as far as those can expose it.
    std::vector<Record> exposing(const FaultModel& model, int count);

private:
    int usual_side() const { return std::min(scope_.max_side, scope_.problem->sides().hi); }
    std::vector<Record> designed_batch();
    /// Random, constructed and fault-exposing boards in turn.
    std::vector<Record> assorted(int side, int count);
    std::vector<Record> suite_boards(int max_side);

    /// For a problem whose rules only its reference knows. What needs its mutants comes after all that is cheap.
    std::vector<Record> guided_batch(int turn);
    std::vector<Record> generated();
    std::vector<Record> drawn(std::int64_t side, int count);
    std::vector<Record> within_scope(std::vector<Record> found) const;

    Target scope_;
    std::optional<Supply> supply_;
    Random random_;
    Task task_;
    int batches_ = 0;
    int side_reached_ = usual_side();
    std::set<BoardId> given_;
};

}  // namespace tilesmith
