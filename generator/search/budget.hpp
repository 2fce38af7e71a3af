#pragma once

#include <algorithm>
#include <cstdint>

#include "solver/base/work_meter.hpp"

namespace tilesmith {

/// The steps that a search on one thread may take. It is charged what the search estimates, or what the solvers have
/// counted meanwhile if that is more.
class Budget {
public:
    explicit Budget(std::int64_t steps) : steps_(steps) {}

    void spend(std::int64_t steps) { estimated_ += steps; }
    std::int64_t left() const { return steps_ - std::max(estimated_, meter_.read() / counted_work_per_step); }
    bool is_spent() const { return left() <= 0; }

private:
    static constexpr int counted_work_per_step = 150;

    std::int64_t steps_;
    std::int64_t estimated_ = 0;
    WorkMeter meter_;
};

}  // namespace tilesmith
