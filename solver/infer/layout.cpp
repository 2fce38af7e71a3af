#include "solver/infer/layout.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace tilesmith::infer {

std::optional<Number> Amount::evaluate(const std::function<std::optional<Number>(int)>& value_of) const {
    if (form == Form::constant) return offset;
    const std::optional<Number> a = value_of(first);
    const std::optional<Number> b = form == Form::scaled ? factor : value_of(second);
    constexpr Interval sensible{0, 2'000'000'000};
    if (!a || !b || !sensible.contains(*a) || !sensible.contains(*b)) return std::nullopt;
    const Number result = (form == Form::sum ? *a + *b : *a * *b) + offset;
    return result < 0 ? std::nullopt : std::optional(result);
}

std::string Amount::text(std::span<const std::string> names) const {
    if (form == Form::constant) return std::to_string(offset);
    if (form != Form::scaled) return names[first] + (form == Form::sum ? '+' : '*') + names[second];
    return fmt::format("{}{}{}", factor == 1 ? "" : fmt::format("{}*", factor), names[first],
                       offset == 0 ? "" : fmt::format("{:+}", offset));
}

bool Amount::uses(int slot) const {
    return form != Form::constant && (first == slot || (form != Form::scaled && second == slot));
}

bool Layout::has_boards() const {
    if (!block) return false;
    if (!block->count) return block->first_part == 0 && (parts.size() > 1 || parts.front().count);
    if (block->first_part != 1 || parts[1].kinds.front().first_slot != 1 || parts.front().count ||
        block->count != Amount{Amount::Form::scaled})
        return false;
    // A board cannot refer to the number of boards.
    return std::ranges::none_of(parts, [](const Part& part) {
        const auto refers = [](const LineForm& kind) { return kind.size && kind.size->uses(0); };
        return (part.count && part.count->uses(0)) || std::ranges::any_of(part.kinds, refers);
    });
}

}  // namespace tilesmith::infer
