#include "solver/draw/tile_mending.hpp"

#include <map>
#include <set>

#include "solver/draw/amounts.hpp"

namespace tilesmith::schema {
namespace {

/// The fewest tiles of a kind that can come or go together.
std::size_t step_of(const Expression& rule) {
    return rule.operands[0].number == 0 ? 2 : rule.operands[0].number;
}

std::vector<int> places_of_tiles(const Grid& grid, const Expression& rule) {
    std::vector<int> places;
    for (int index = 0; index < grid.area(); ++index)
        if (is_among(grid[index], rule.symbols)) places.push_back(index);
    return places;
}

}  // namespace

void deal_tiles(const Grid& grid, const Expression& rule, const Domain& domain, Random& random) {
    const Symbols allowed = domain.without(domain.without(rule.symbols));
    if (allowed.empty()) return;
    const Domain tiles(allowed, any_number);
    const std::size_t step = step_of(rule);
    for (int index = 0; places_of_tiles(grid, rule).size() < std::min<std::size_t>(step, grid.area()); ++index)
        grid.set(random.below(grid.area()), tiles.at(0));
    std::vector<int> places = places_of_tiles(grid, rule);
    random.shuffle(places);
    const bool is_exact = rule.operands[0].number > 0;
    const Level most = std::min<Level>(tiles.top(), places.size() / step - (places.size() >= step ? 1 : 0));
    const Level top = is_exact ? most : telling_level(most, random);
    const Level first = random.up_to(tiles.top() - top);
    Level level = 0;
    for (std::size_t placed = 0; placed < places.size(); ++placed) {
        if (placed % step == 0) level = is_exact ? std::min<Level>(placed / step, top) : random.up_to(top);
        grid.set(places[placed], tiles.at(first + level));
    }
}

void mend_copies(const Grid& grid, const Expression& rule, const Domain& domain) {
    const std::size_t step = step_of(rule);
    const bool is_exact = rule.operands[0].number > 0;
    std::map<Number, std::vector<int>> places;
    for (const int index : places_of_tiles(grid, rule)) places[grid[index]].push_back(index);
    std::vector<int> surplus;
    std::set<Number> taken;
    for (auto& [kind, indexes] : places) {
        for (; !indexes.empty() && (is_exact ? indexes.size() != step : indexes.size() % 2 == 1); indexes.pop_back())
            surplus.push_back(indexes.back());
        if (!indexes.empty()) taken.insert(kind);
    }
    std::span<const int> left = surplus;
    const Domain tiles(rule.symbols, any_number);
    const bool has_empty = rule.operands.size() > 1;
    for (Level next = 0; !has_empty && left.size() >= step; left = left.subspan(step)) {
        while (is_exact && next <= tiles.top() && taken.contains(tiles.at(next))) ++next;
        if (next > tiles.top()) break;
        const Number kind = is_exact ? tiles.at(next++) : grid[left.front()];
        for (const int index : left.first(step)) grid.set(index, kind);
    }
    if (const Symbols blanks = domain.without(rule.symbols); !blanks.empty())
        for (const int index : left) grid.set(index, blanks.front().lo);
}

void let_tiles_fall(const Grid& grid, const Expression& rule) {
    const Number empty = rule.operands[0].number;
    for (int col = 0; col < grid.cols(); ++col) {
        for (int row = grid.rows() - 1, floor = row; row >= 0; --row) {
            const Number symbol = grid[Cell{row, col}];
            if (symbol == empty) continue;
            if (!is_among(symbol, rule.symbols)) floor = row;
            grid.set(Cell{row, col}, empty);
            grid.set(Cell{floor--, col}, symbol);
        }
    }
}

}  // namespace tilesmith::schema
