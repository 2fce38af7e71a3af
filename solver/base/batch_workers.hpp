#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "solver/base/in_order.hpp"

namespace tilesmith {

/// Works on boards in batches, since one board takes less time than handing it to a thread.
/// `work` runs on any thread; `consume` runs on the caller's, in the order in which the boards were added.
template <class Item, class Result>
class BatchWorkers {
public:
    BatchWorkers(int jobs, std::function<Result(std::vector<Item>&)> work, std::function<void(Result)> consume)
        : work_(std::move(work)), workers_(jobs, std::move(consume)) {}

    void add(Item item, std::int64_t cells) {
        constexpr int cells_per_batch = 1 << 16;
        constexpr std::int64_t least_cost = 128;  // What any board costs, however few its cells.
        batch_.push_back(std::move(item));
        if ((cost_ += std::max(cells, least_cost)) >= cells_per_batch) submit();
    }

    /// Consumes all that was added. More may be added afterwards.
    void drain() {
        if (!batch_.empty()) submit();
        workers_.finish();
    }

private:
    void submit() {
        cost_ = 0;
        workers_.submit([this, batch = std::exchange(batch_, {})]() mutable { return work_(batch); });
    }

    std::function<Result(std::vector<Item>&)> work_;
    std::vector<Item> batch_;
    std::int64_t cost_ = 0;
    InOrder<Result> workers_;
};

}  // namespace tilesmith
