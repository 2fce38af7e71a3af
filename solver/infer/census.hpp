#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/task.hpp"
#include "solver/infer/layout.hpp"

namespace tilesmith::infer {

/// A description can list this many.
inline constexpr std::size_t most_words = 1000;

/// How far the items of one slot go.
struct Spread {
    Interval numbers = schema::no_numbers;
    /// Of a single word, or of an array.
    Interval lengths = schema::no_numbers;
};

/// All that one slot holds in the inputs.
struct SlotCensus : Spread {
    std::int64_t items = 0;
    bool are_numbers = true;
    bool are_characters = true;
    std::map<char, std::int64_t> characters;
    /// It ends with one more than a description can list.
    std::set<std::string> words;
};

struct Census {
    std::vector<SlotCensus> slots;
    /// By board, and then by slot.
    std::vector<std::vector<Spread>> boards;
    Interval turns = schema::no_numbers;  ///< Of the block.
};

/// The layout must read every input.
Census take_census(const Layout& layout, std::span<const std::string_view> inputs, const StopToken& stop);

}  // namespace tilesmith::infer
