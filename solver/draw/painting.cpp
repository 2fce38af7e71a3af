#include "solver/draw/painting.hpp"

#include <algorithm>

#include "solver/draw/amounts.hpp"
#include "solver/draw/symbol_families.hpp"

namespace tilesmith::schema {
namespace {

/// Setters list the ground and the wall first, so that order is mostly kept.
std::vector<Number> draw_palette(const Domain& domain, Range wanted, Random& style) {
    constexpr Level most_kinds = 255;
    const Range possible{1, static_cast<int>(std::min(domain.top(), most_kinds)) + 1};
    const Range kinds = (possible & wanted).empty() ? possible : possible & wanted;
    // With two to five kinds, equal symbols meet often but not everywhere.
    const int count = style.one_in(4) ? kinds.lo + static_cast<int>(telling_level(kinds.hi - kinds.lo, style))
                                      : kinds.clamp(style.one_in(3) ? 2 : style.between(2, 6));
    std::vector<Number> palette;
    for (int kept = std::min(count, style.pick(std::array{0, 1, 2, 2})); std::ssize(palette) < kept;)
        palette.push_back(domain.at(palette.size()));
    while (std::ssize(palette) < count) {
        Level level = style.one_in(4) ? domain.top() : style.up_to(domain.top());
        while (std::ranges::count(palette, domain.at(level)) > 0) level = level == 0 ? domain.top() : level - 1;
        palette.push_back(domain.at(level));
    }
    return palette;
}

/// The latest other array of the same shape and type.
std::optional<Items> find_model(const Canvas& canvas) {
    const Tree& tree = canvas.space.tree;
    for (int other = static_cast<int>(tree.variables.size()) - 1; other >= 0; --other)
        if (other != canvas.variable && canvas.outlook.is_known[other] && !tree.variables[other].sizes.empty() &&
            tree.variables[other].type == tree.variables[canvas.variable].type &&
            canvas.scope.items(other).shape == canvas.grid.items().shape)
            return canvas.scope.items(other);
    return std::nullopt;
}

}  // namespace

Domain domain_for_scale(std::span<const Interval> choices, Interval range, const Style& style, Random& own_style) {
    constexpr Number largest_small_side = 32;
    const bool keeps_all = own_style.one_in(4);
    if (keeps_all || style.side > largest_small_side || !choices.empty()) return {choices, range};
    const Wide middle = range.clamp(0);
    return {choices,
            {static_cast<Number>(std::max<Wide>(range.lo, middle - 2 * style.side)),
             static_cast<Number>(std::min<Wide>(range.hi, middle + 2 * style.side))}};
}

std::string_view paint(const Canvas& canvas, const Style& style) {
    const Variable& variable = canvas.space.tree.variables[canvas.variable];
    const Grid& grid = canvas.grid;
    if (grid.area() == 0) return "empty";
    const Symbols rare = rare_symbols(canvas);
    const Symbols common = rare.empty() ? variable.choices : canvas.domain.without(rare);
    if (const Domain all(common, canvas.domain.range()); style.is_uniform && style.kinds.is_any()) {
        grid.fill([&](Cell /*cell*/) { return all.at(canvas.random.up_to(all.top())); });
        return "random";
    }
    const Domain domain = domain_for_scale(common, canvas.domain.range(), style, canvas.style);

    const bool copies = canvas.style.one_in(3);
    if (const auto model = copies ? find_model(canvas) : std::nullopt) {
        for (int index = 0; index < grid.area(); ++index) grid.set(index, canvas.domain.nearest((*model)[index]));
        const int changes = canvas.style.below(3);
        for (int left = changes; left > 0; --left) {
            const int index = canvas.random.below(grid.area());
            grid.set(index, domain.at(canvas.random.up_to(domain.top())));
        }
        return changes == 0 ? "a copy" : "nearly a copy";
    }

    constexpr Level most_plain_symbols = 3;
    const bool has_order = variable.type == Type::number && canvas.domain.top() > most_plain_symbols;
    if (canvas.style.percent(has_order ? 30 : 90) || !style.kinds.is_any())
        return paint_symbols(grid, draw_palette(domain, style.kinds, canvas.style), canvas.style, canvas.random);
    const Amounts amounts(canvas.style);
    const Size size = grid.size();
    grid.fill([&](Cell cell) { return domain.at(amounts.level(cell, size, domain.top(), canvas.random)); });
    return amounts.look();
}

}  // namespace tilesmith::schema
