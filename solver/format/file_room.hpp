#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/model/input_format.hpp"

namespace tilesmith {

/// What the limits on a whole file leave for further boards: their count, the totals, and the bytes.
class FileRoom {
public:
    /// What one board takes of each limit.
    using Load = std::vector<std::int64_t>;

    explicit FileRoom(const InputFormat& format);

    Load load_of(const Instance& instance) const;
    /// How many more such boards fit.
    std::int64_t copies_of(const Load& load) const;
    std::int64_t copies_of(const Instance& instance) const { return copies_of(load_of(instance)); }
    void take(const Load& load, std::int64_t copies = 1);

private:
    const InputFormat* format_;
    Load left_;
};

/// Whether these boards make one valid file, as far as the format goes.
bool fit_in_one_file(const InputFormat& format, std::span<const Instance> boards);

}  // namespace tilesmith
