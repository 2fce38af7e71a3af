#include "solver/draw/arrows.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>

#include "solver/draw/domain.hpp"

namespace tilesmith::schema {
namespace {

/// Places in `directions`.
enum Way : std::uint8_t { up, right, down, left };

Way along_snake(Cell cell, Size size) {
    const bool goes_right = cell.row % 2 == 0;
    return cell.col == (goes_right ? size.cols - 1 : 0) ? down : goes_right ? right : left;
}

/// A snake, with the first column as the way back.
Way along_loop(Cell cell, Size size) {
    if (cell.col == 0) return cell.row == 0 ? right : up;
    if (cell.row == size.rows - 1) return left;
    return along_snake({cell.row, cell.col - 1}, {size.rows, size.cols - 1});
}

/// A snake through the upper half, and a loop through the lower.
Way into_loop(Cell cell, Size size) {
    const int top = size.rows - (size.rows + 2) / 4 * 2;
    return cell.row < top ? along_snake(cell, size)
                          : along_loop({cell.row - top, cell.col}, {size.rows - top, size.cols});
}

/// Clockwise. Each ring leads into the next, or else is closed.
Way along_rings(Cell cell, Size size, bool is_spiral) {
    const int depth = std::min({cell.row, cell.col, size.rows - 1 - cell.row, size.cols - 1 - cell.col});
    if (cell.row == depth && cell.col < size.cols - 1 - depth) return right;
    if (cell.col == size.cols - 1 - depth && cell.row < size.rows - 1 - depth) return down;
    if (cell.col > depth) return left;
    return is_spiral && cell.row == depth + 1 ? right : up;
}

/// Random moves stay near their start. These get far, or pass the same cells again and again.
std::string_view paint_moves(const Grid& moves, const Arrows& arrows, Random& style, Random& random) {
    struct Route {
        std::string_view look;
        int quarter_turns;  ///< After each leg.
        int first_leg;
        int growth;  ///< Of every other leg.
    };
    const int count = moves.area();
    const int laps = style.between(2, 8);
    const Route route = style.pick(std::array{Route{"moves far out and back", 2, count / 2 + 1, 0},
                                              Route{"moves round one large square", 1, count / 4 + 1, 0},
                                              Route{"moves round and round", 1, count / 4 / laps + 1, 0},
                                              Route{"moves to and fro", 2, count / 2 / laps + 1, 0},
                                              Route{"moves along a spiral", 1, 1, 1}});
    const int stray_percent = style.pick(std::array{0, 0, 1, 20});
    int way = style.pick(std::array{right, right, down, down, up, left});
    // Setters put the start at the top left, so the second leg should not lead into the wall behind it.
    const int turn = way == down ? 4 - route.quarter_turns : route.quarter_turns;
    for (int move = 0, leg = 0; move < count; ++leg, way = (way + turn) % 4)
        for (int steps = route.first_leg + leg / 2 * route.growth; steps > 0 && move < count; --steps)
            moves.set(move++, arrows.at(random.percent(stray_percent) ? random.below(4) : way));
    return route.look;
}

}  // namespace

std::optional<Arrows> find_arrows(const Variable& variable) {
    // A whole alphabet has these letters too.
    constexpr Level most_symbols = 12;
    if (variable.choices.empty() || Domain(variable.choices, any_number).top() >= most_symbols) return std::nullopt;
    for (const std::string_view set : {"^>v<", "^>V<", "URDL", "urdl", "NESW", "nesw"})
        if (variable.type == Type::character &&
            std::ranges::all_of(set, [&](char sign) { return is_among(sign, variable.choices); }))
            return Arrows{set[up], set[right], set[down], set[left]};
    return std::nullopt;
}

std::string_view paint_arrows(const Grid& grid, const Arrows& arrows, Random& style, Random& random) {
    if (grid.rows() == 1) return paint_moves(grid, arrows, style, random);
    struct Family {
        std::string_view look;
        std::function<Way(Cell, Size)> way_at;
    };
    const auto merging = [&](Cell cell, Size size) {
        return cell.col == size.cols - 1 || (cell.row < size.rows - 1 && random.one_in(2)) ? down : right;
    };
    const Family family = style.pick(
        std::array{Family{"arrows along a snake", along_snake}, Family{"arrows in one loop", along_loop},
                   Family{"arrows along a snake into a loop", into_loop},
                   Family{"arrows along a spiral", [](Cell cell, Size size) { return along_rings(cell, size, true); }},
                   Family{"arrows in rings", [](Cell cell, Size size) { return along_rings(cell, size, false); }},
                   Family{"arrows that merge", merging}});
    const bool is_transposed = style.one_in(2);
    const bool is_turned = style.one_in(2);
    const Size size = is_transposed ? Size{grid.cols(), grid.rows()} : grid.size();
    grid.fill([&](Cell cell) {
        if (is_transposed) cell = {cell.col, cell.row};
        if (is_turned) cell = {size.rows - 1 - cell.row, size.cols - 1 - cell.col};
        const int turned = (family.way_at(cell, size) + (is_turned ? 2 : 0)) % 4;
        return arrows.at(is_transposed ? left - turned : turned);
    });
    return family.look;
}

}  // namespace tilesmith::schema
