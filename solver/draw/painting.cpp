#include "solver/draw/painting.hpp"

#include <algorithm>
#include <functional>

#include "solver/draw/amounts.hpp"
#include "solver/draw/arrows.hpp"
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

/// A search that gets stuck at the very start, or only at the very end, behaves unlike one that gets through.
/// Returns whether it has changed a cell.
bool block_corner(const Grid& grid, Number symbol, Random& trim) {
    const bool is_at_bottom = !trim.one_in(4);
    const bool is_at_right = is_at_bottom != trim.one_in(8);
    const int depth = std::min(trim.pick(std::array{1, 1, 2, 3, 6, 12}), (grid.rows() + grid.cols()) / 4 + 1);
    bool has_changed = false;
    for (int row = 0; row < std::min(depth, grid.rows()); ++row) {
        for (int col = 0; col < std::min(depth - row, grid.cols()); ++col) {
            const Cell cell{is_at_bottom ? grid.rows() - 1 - row : row, is_at_right ? grid.cols() - 1 - col : col};
            has_changed = has_changed || grid[cell] != symbol;
            grid.set(cell, symbol);
        }
    }
    return has_changed;
}

/// The latest other array of the same type that this one fits into.
std::optional<Items> find_model(const Canvas& canvas) {
    const Tree& tree = canvas.space.tree;
    for (int other = static_cast<int>(tree.variables.size()) - 1; other >= 0; --other) {
        if (other == canvas.variable || !canvas.outlook.is_known[other] || tree.variables[other].sizes.empty() ||
            tree.variables[other].type != tree.variables[canvas.variable].type)
            continue;
        const Items items = canvas.scope.items(other);
        if (items.shape.layers * items.shape.rows >= canvas.grid.rows() && items.shape.cols >= canvas.grid.cols())
            return items;
    }
    return std::nullopt;
}

/// The cell of the model that each cell repeats, and what that looks like.
std::pair<std::function<Cell(Cell)>, std::string> way_to_copy(Size size, Random& style) {
    const auto [rows, cols] = size;
    const int down = static_cast<int>(part_of(rows - 1, style.next()));
    const int across = static_cast<int>(part_of(cols - 1, style.next()));
    switch (style.below(8)) {
        case 0:
        case 1:
            return {[=](Cell cell) {
                        return Cell{(cell.row + down) % size.rows, (cell.col + across) % size.cols};
                    },
                    "a shifted copy"};
        case 2: return {[=](Cell cell) { return Cell{cell.row, size.cols - 1 - cell.col}; }, "a mirrored copy"};
        case 3:
            if (rows == cols)
                return {[=](Cell cell) { return Cell{size.rows - 1 - cell.col, cell.row}; }, "a turned copy"};
    }
    return {std::identity{}, "a copy"};
}

/// Of the model's first or last corner. A difference comes where a comparison would see it last, or anywhere.
std::string paint_copy(const Canvas& canvas, const Items& model, const Domain& domain) {
    const Grid& grid = canvas.grid;
    const Number start = canvas.style.one_in(2)
                             ? 0
                             : static_cast<Number>(model.size()) - (grid.rows() - 1) * model.shape.cols - grid.cols();
    const auto [source_of, look] = way_to_copy(grid.size(), canvas.style);
    grid.fill([&, &source = source_of](Cell cell) {
        const auto [row, col] = source(cell);
        return canvas.domain.nearest(model[start + row * model.shape.cols + col]);
    });
    const int way = canvas.style.below(5);
    if (way == 0 || way == 4) return look;
    const int index = way == 1   ? canvas.random.below(grid.area())
                      : way == 2 ? grid.area() - 1
                                 : grid.index_of({grid.rows() - 1, grid.cols() / 2});
    grid.set(index, domain.at(grid[index] == domain.at(0) ? domain.top() : 0));
    return "nearly " + look;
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

std::string paint(const Canvas& canvas, const Style& style) {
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

    const bool copies = canvas.style.percent(45);
    if (const auto model = copies ? find_model(canvas) : std::nullopt) return paint_copy(canvas, *model, domain);
    const bool has_order = variable.type == Type::number && canvas.domain.is_wide();
    if (const auto arrows = find_arrows(variable); arrows && canvas.style.one_in(3))
        return std::string(paint_arrows(grid, *arrows, canvas.style, canvas.random));
    std::string look;
    if (canvas.style.percent(has_order ? 30 : domain.is_wide() ? 85 : 100) || !style.kinds.is_any()) {
        look = paint_symbols(grid, draw_palette(domain, style.kinds, canvas.style), canvas.style, canvas.random);
    } else {
        const Amounts amounts(canvas.style);
        const Size size = grid.size();
        grid.fill([&](Cell cell) { return domain.at(amounts.level(cell, size, domain.top(), canvas.random)); });
        look = amounts.look();
    }
    if (domain.top() == 0 || !style.kinds.is_any() || !canvas.trim.one_in(4)) return look;
    const bool is_least = canvas.trim.one_in(has_order ? 2 : 6);
    if (!block_corner(grid, domain.at(is_least ? 0 : has_order ? domain.top() : 1), canvas.trim)) return look;
    return look + (grid.rows() == 1 ? " with one end filled in" : " with a corner filled in");
}

}  // namespace tilesmith::schema
