#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "solver/base/task.hpp"
#include "solver/model/difference.hpp"
#include "solver/model/test_set.hpp"

namespace tilesmith {

/// The smallest case of a set among those that catch a fault model.
struct FaultWitness {
    int model = 0;
    std::size_t case_index = 0;
    /// Of what the model prints on it, if that is known.
    std::optional<Difference> difference;
};

/// One for each model that is caught, with no difference yet. `catches` are those of each case.
std::vector<FaultWitness> smallest_witnesses(const TestSet& set, std::span<const Catches> catches);

/// Runs the models whose difference is not known. It stays so if a model is too slow, or fails only now and then.
void find_wrong_answers(std::span<FaultWitness> witnesses, const TestSet& set, const Task& task);

}  // namespace tilesmith
