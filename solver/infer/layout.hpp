#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/schema/tree.hpp"

namespace tilesmith::infer {

// Which line of an input holds what, with no names and no ranges yet. Each value and each array has a numbered slot.

using schema::Interval;
using schema::Number;

/// A count or a size, as a formula over the values in up to two slots.
struct Amount {
    enum class Form { constant, scaled, sum, product };

    Form form = Form::constant;
    Number offset = 0;
    int first = 0;
    int second = 0;
    Number factor = 1;  ///< Of a scaled one.

    /// `value_of` gives a slot's value, or nothing. The result is nothing if it is negative or absurdly large.
    std::optional<Number> evaluate(const std::function<std::optional<Number>(int)>& value_of) const;
    std::string text(std::span<const std::string> names) const;
    bool uses(int slot) const;
    bool operator==(const Amount&) const = default;
};

/// An optional keyword, some single words, and then perhaps an array, whose slot follows theirs.
struct LineForm {
    enum class Tail { none, spaced, packed };

    std::string keyword;
    int singles = 0;
    Tail tail = Tail::none;
    std::optional<Amount> size;  ///< Without one, the array takes the rest of the line.
    int first_slot = 0;

    int slots() const { return singles + (tail == Tail::none ? 0 : 1); }
    int tail_slot() const { return first_slot + singles; }
    bool operator==(const LineForm&) const = default;
};

/// One line, or a counted list of lines, each of one of the kinds.
struct Part {
    std::vector<LineForm> kinds;
    std::optional<Amount> count;
};

/// The last parts of a layout, again and again: so many times, or up to a closing line, or else to the end.
struct Block {
    std::size_t first_part = 0;
    std::optional<Amount> count;
    std::string closing_line;
};

struct Layout {
    std::vector<Part> parts;
    std::optional<Block> block;
    int slots = 0;

    /// Whether each turn of the block is a test case of its own, and not just a line or an item of the input.
    bool has_boards() const;
};

}  // namespace tilesmith::infer
