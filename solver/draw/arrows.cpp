#include "solver/draw/arrows.hpp"

#include <algorithm>
#include <cstdint>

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
    for (const std::string_view set : {"^>v<", "^>V<", "URDL", "urdl", "NESW", "nesw"})
        if (variable.type == Type::character &&
            std::ranges::all_of(set, [&](char sign) { return is_among(sign, variable.choices); }))
            return Arrows{set[up], set[right], set[down], set[left]};
    return std::nullopt;
}

std::string_view paint_arrows(const Grid& grid, const Arrows& arrows, Random& style, Random& random) {
    if (grid.rows() == 1) return paint_moves(grid, arrows, style, random);
    constexpr std::array looks{"arrows along a snake", "arrows in one loop", "arrows along a spiral", "arrows in rings",
                               "arrows that merge"};
    const int family = style.below(looks.size());
    const bool is_transposed = style.one_in(2);
    const bool is_turned = style.one_in(2);
    const Size size = is_transposed ? Size{grid.cols(), grid.rows()} : grid.size();
    grid.fill([&](Cell cell) {
        if (is_transposed) cell = {cell.col, cell.row};
        if (is_turned) cell = {size.rows - 1 - cell.row, size.cols - 1 - cell.col};
        const bool merges_down = cell.col == size.cols - 1 || (cell.row < size.rows - 1 && random.one_in(2));
        const int way = family == 0   ? along_snake(cell, size)
                        : family == 1 ? along_loop(cell, size)
                        : family < 4  ? along_rings(cell, size, family == 2)
                        : merges_down ? down
                                      : right;
        const int turned = (way + (is_turned ? 2 : 0)) % 4;
        return arrows.at(is_transposed ? left - turned : turned);
    });
    return looks.at(family);
}

}  // namespace tilesmith::schema
