#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "solver/model/board.hpp"

// A slip is a fault that a machine has listed: what goes wrong, where, when, how far, and on what shape of board.
// There are thousands for each game. They have no names, and only guide the choice of a suite's cases.
namespace tilesmith {

using SlipId = std::uint64_t;

/// Each part is an enum or a number below 1024.
template <class... Parts>
constexpr SlipId slip_id(Parts... parts) {
    constexpr int bits_per_part = 10;
    static_assert(sizeof...(parts) * bits_per_part < 64);
    SlipId id = 1;
    ((id = id << bits_per_part | static_cast<SlipId>(parts)), ...);
    return id;
}

enum class When { first_step, middle_step, last_step, any_step };

inline When when_of(int step, int steps) {
    return step == 0 ? When::first_step : step + 1 >= steps ? When::last_step : When::middle_step;
}

enum class BoardShape { square, tall, wide, thin_and_tall, thin_and_wide };

/// A thin board has a side of at most `thin_side`.
BoardShape shape_of_board(Size size, int thin_side);

/// How many of a set's cases catch each slip.
class SlipTally {
public:
    void add(const std::vector<SlipId>& slips);
    /// Of the first catch and the second. Real code differs from a slip in details, so that counts too.
    static constexpr std::array worths{4, 1};

    int catches(SlipId slip) const;
    /// What one more catch is worth: most for the first, and nothing once there are enough.
    int worth(SlipId slip) const;
    int worth(const std::vector<SlipId>& slips) const;

private:
    std::unordered_map<SlipId, int> catches_;
};

/// Collects the slips that change one board's answer, of those that a set still wants.
class SlipReport {
public:
    explicit SlipReport(const SlipTally& tally) : tally_(tally) {}

    bool wants(SlipId slip) const { return tally_.worth(slip) > 0; }
    void add(SlipId slip) {
        if (wants(slip)) slips_.push_back(slip);
    }

    /// In the steps of a search's budget.
    void spend(std::int64_t steps) { spent_ += steps; }
    std::int64_t spent() const { return spent_; }

    /// Each slip once.
    std::vector<SlipId> slips() &&;

private:
    const SlipTally& tally_;
    std::vector<SlipId> slips_;
    std::int64_t spent_ = 0;
};

}  // namespace tilesmith
