#include "solver/draw/amounts.hpp"

#include <algorithm>
#include <bit>

namespace tilesmith::schema {
namespace {

constexpr Level few_levels = 8;

/// The number of a cell on the way that winds clockwise from the top left corner to the middle.
Wide place_in_spiral(Cell cell, Size size) {
    const int depth = std::min({cell.row, cell.col, size.rows - 1 - cell.row, size.cols - 1 - cell.col});
    const Wide rows = size.rows - 2 * depth;
    const Wide cols = size.cols - 2 * depth;
    const Wide along = cell.row - depth + cell.col - depth;
    const bool goes_out = cell.row == depth || cell.col == size.cols - 1 - depth;
    return size.area() - rows * cols + (goes_out ? along : 2 * (rows + cols - 2) - along);
}

}  // namespace

Amounts::Amounts(Random& style)
    : family_(style.one_in(4) ? Family::uniform : static_cast<Family>(style.below(static_cast<int>(Family::peak) + 1))),
      is_reversed_(style.one_in(2)),
      has_unit_steps_(style.one_in(2)),
      direction_(style.pick(std::array<Cell, 5>{{{1, 1}, {1, 1}, {1, -1}, {0, 1}, {1, 0}}})),
      variant_(style.below(3)) {
    for (std::uint64_t& share : shares_) share = style.next();
}

Level Amounts::ramp(Wide step, Wide steps, Level top) const {
    return static_cast<Level>(steps == 0 || (has_unit_steps_ && steps <= top) ? step : step * top / steps);
}

Level Amounts::unturned(Cell cell, Size size, Level top, Random& random) const {
    const Wide index = Wide{cell.row} * size.cols + cell.col;
    const Wide last = size.area() - 1;
    switch (family_) {
        case Family::uniform: return random.up_to(top);
        case Family::any_magnitude: return level_of_any_magnitude(top, random);
        case Family::equal: return variant_ > 0 ? 0 : part_of(top, shares_[0]);
        case Family::near_end: return random.up_to(std::min(top, variant_ == 0 ? 1 : few_levels));
        case Family::few: return part_of(top, shares_[random.below(2 + variant_)]);
        case Family::alternating: return (variant_ == 0 ? random.one_in(2) : (cell.row + cell.col) % 2 == 0) ? 0 : top;
        case Family::slope: {
            const int across = size.rows == 1 ? 1 : direction_.col;
            return ramp(direction_.row * cell.row + (across < 0 ? size.cols - 1 - cell.col : across * cell.col),
                        direction_.row * (size.rows - 1) + std::abs(across) * (size.cols - 1), top);
        }
        case Family::snake:
            return ramp(cell.row % 2 == 1 && variant_ > 0 ? index + size.cols - 1 - 2 * cell.col : index, last, top);
        case Family::spiral: return ramp(place_in_spiral(cell, size), last, top);
        case Family::ridge:
            return ramp(std::min(cell.row, size.rows - 1 - cell.row) + std::min(cell.col, size.cols - 1 - cell.col),
                        (size.rows - 1) / 2 + (size.cols - 1) / 2, top);
        case Family::shuffled: {
            constexpr Wide prime_above_any_area = 2'654'435'761;
            return ramp((index * prime_above_any_area + shares_[0]) % (last + 1), last, top);
        }
        case Family::peak: break;
    }
    const bool is_peak = variant_ == 0 ? index == 0 : variant_ == 1 ? index == last : index == size.cols - 1;
    return is_peak ? top : random.up_to(std::min(top, few_levels) / 2);
}

Level Amounts::level(Cell cell, Size size, Level top, Random& random) const {
    const Level level = unturned(cell, size, top, random);
    return is_reversed_ ? top - level : level;
}

std::string_view Amounts::look() const {
    constexpr std::array looks{"random",          "of all magnitudes", "all equal",     "near an end of its range",
                               "a few values",    "at both extremes",  "a slope",       "in snake order",
                               "in spiral order", "a ridge",           "spread evenly", "one extreme in a corner"};
    if (family_ == Family::equal && variant_ > 0) return is_reversed_ ? "all greatest" : "all least";
    return looks.at(static_cast<std::size_t>(family_));
}

Level part_of(Level top, std::uint64_t share) {
    __extension__ using Product = unsigned __int128;
    return static_cast<Level>(Product{share} * (Product{top} + 1) >> 64);
}

Level level_of_any_magnitude(Level top, Random& random) {
    const int dropped_bits = random.below(std::max<int>(std::bit_width(top), 1));
    return random.up_to(top >> dropped_bits);
}

Level telling_level(Level top, Random& random) {
    switch (random.below(9)) {
        case 0: return 0;
        case 1: return top;
        case 2: return top / 2;
        case 3:
        case 4: return random.up_to(std::min(top, few_levels));
        case 5: return level_of_any_magnitude(top, random);
        case 6: return top - std::min<Level>(top, random.between(1, 2));
        default: return random.up_to(top);
    }
}

}  // namespace tilesmith::schema
