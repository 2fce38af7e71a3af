#pragma once

#include <string>
#include <vector>

#include "solver/model/record.hpp"

namespace tilesmith {

/// About how much work some naive algorithm has on an input. The reference's own work does not show that.
struct NaiveCost {
    std::string name;  ///< What an input is like that has much of it.
    double amount = 0;
    int weight = 1;  ///< How many wrong and slow solutions are like that algorithm.
};

/// The same costs in the same order for every record of a described problem. It takes a fraction of a microsecond for
/// each item.
std::vector<NaiveCost> naive_costs(const Record& record);

}  // namespace tilesmith
