#include "generator/corpus/naive_costs.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <limits>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <utility>

#include "solver/draw/arrows.hpp"
#include "solver/draw/domain.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith {
namespace {

using schema::Items;
using schema::Number;

constexpr int common = 4;

/// A number of paths grows so fast that only its digits tell two apart.
double digits_of(double paths) {
    return std::ilogb(paths + 1);
}

std::map<Number, int> tally_of(const Items& items) {
    std::map<Number, int> tally;
    for (std::size_t index = 0; index < items.size(); ++index) ++tally[items[index]];
    return tally;
}

struct Flood {
    double area = 0;
    double depth = 0;
    double widest_frontier = 0;
    double shortest_paths = 0;
};

/// Breadth first. The cells that it reaches are marked in `seen`.
template <class IsOpen>
Flood flood_from(const Items& grid, std::size_t start, std::vector<bool>& seen, IsOpen is_open) {
    Flood flood;
    seen[start] = true;
    for (std::map<std::size_t, double> frontier{{start, 1}}; !frontier.empty(); ++flood.depth) {
        std::map<std::size_t, double> next;
        for (const auto& [cell, paths] : frontier) {
            flood.shortest_paths += paths;
            grid.for_each_neighbour(cell, [&, more = paths](std::size_t other) {
                if (!seen[other] && is_open(other)) next[other] += more;
            });
        }
        for (const auto& [cell, paths] : next) seen[cell] = true;
        flood.area += static_cast<double>(frontier.size());
        flood.widest_frontier = std::max(flood.widest_frontier, static_cast<double>(frontier.size()));
        frontier = std::move(next);
    }
    return flood;
}

/// Through the cells that hold `ground`, from a lone symbol if there is one. Such symbols are no obstacles.
Flood flood_through(const Items& grid, Number ground, const std::map<Number, int>& tally) {
    const auto is_lone = [&](std::size_t cell) { return tally.at(grid[cell]) == 1; };
    std::optional<std::size_t> start;
    for (std::size_t cell = grid.size(); cell-- > 0;)
        if (is_lone(cell) || (grid[cell] == ground && !(start && is_lone(*start)))) start = cell;
    std::vector<bool> seen(grid.size());
    return start
               ? flood_from(grid, *start, seen, [&](std::size_t cell) { return grid[cell] == ground || is_lone(cell); })
               : Flood{};
}

/// The sum, over all cells, of how far back the same symbol goes.
double lines_of_sight(const Items& grid, bool along_rows) {
    const auto cols = static_cast<std::size_t>(grid.shape.cols);
    const std::size_t step = along_rows ? 1 : cols;
    std::vector<double> runs(grid.size());
    for (std::size_t cell = step; cell < grid.size(); ++cell)
        if (grid[cell] == grid[cell - step] && (!along_rows || cell % cols > 0)) runs[cell] = runs[cell - step] + 1;
    return std::accumulate(runs.begin(), runs.end(), 0.0);
}

struct Walks {
    double steps = 0;
    /// The steps that a walk takes before it joins a loop, times the length of that loop.
    double ways_into_loops = 0;
};

/// Along the arrows, from a few cells.
Walks walks_in(const Items& grid, const schema::Arrows& arrows) {
    constexpr std::size_t starts = 8;
    const Size size{static_cast<int>(grid.shape.layers * grid.shape.rows), static_cast<int>(grid.shape.cols)};
    Walks walks;
    for (std::size_t start = 0; start < grid.size(); start += grid.size() / starts + 1) {
        std::vector<int> reached_at(grid.size());
        Cell cell{static_cast<int>(start) / size.cols, static_cast<int>(start) % size.cols};
        for (int step = 1; cell.row >= 0 && cell.col >= 0 && cell.row < size.rows && cell.col < size.cols; ++step) {
            const int index = cell.row * size.cols + cell.col;
            const auto* const arrow = std::ranges::find(arrows, grid[index]);
            if (reached_at[index] > 0) walks.ways_into_loops += (reached_at[index] - 1.0) * (step - reached_at[index]);
            if (arrow == arrows.end() || std::exchange(reached_at[index], step) > 0) break;
            cell = cell + directions.at(arrow - arrows.begin());
            ++walks.steps;
        }
    }
    return walks;
}

/// For a list of moves: how far they lead from the start, times how far they then come back, summed over both axes.
double way_out_and_back(const Items& moves, const schema::Arrows& arrows) {
    Cell place;
    Cell farthest;
    for (std::size_t move = 0; move < moves.size(); ++move) {
        if (const auto* const arrow = std::ranges::find(arrows, moves[move]); arrow != arrows.end())
            place = place + directions.at(arrow - arrows.begin());
        farthest = {std::max(farthest.row, place.row), std::max(farthest.col, place.col)};
    }
    return 1.0 * farthest.row * (farthest.row - place.row) + 1.0 * farthest.col * (farthest.col - place.col);
}

/// The comparisons that it takes to look for one array at every place of another, if each ends at a difference.
double near_matches(const Items& part, const Items& whole) {
    constexpr double most = 1e6;
    double comparisons = 0;
    const auto rows = [](const Items& items) { return items.shape.layers * items.shape.rows; };
    for (Number top = 0; top + rows(part) <= rows(whole); ++top) {
        for (Number left = 0; left + part.shape.cols <= whole.shape.cols && comparisons < most; ++left) {
            const auto over = [&](Number index) {
                return whole[(top + index / part.shape.cols) * whole.shape.cols + left + index % part.shape.cols];
            };
            Number same = 0;
            while (std::cmp_less(same, part.size()) && part[same] == over(same)) ++same;
            comparisons += static_cast<double>(same);
        }
    }
    return comparisons;
}

class CostList {
public:
    explicit CostList(const Record& record)
        : format_(record.problem->input), tree_(*format_.tree), input_(input_of(format_, record)) {}

    std::vector<NaiveCost> all() && {
        double values = 1;
        bool has_values = false;
        for (int variable = 0; variable < std::ssize(input_); ++variable) {
            const schema::Variable& described = tree_.variables[variable];
            const schema::Column& column = input_[variable];
            const schema::Traits& traits = tree_.traits[variable];
            if (!traits.is_named) continue;
            has_values |= tree_.is_single(variable) && !traits.is_size && traits.axis == schema::Traits::Axis::none;
            if (tree_.is_single(variable))
                values *= traits.is_size ? 1 : std::abs(static_cast<double>(column[0])) + 1;
            else if (variable == format_.grid)
                add_grid(described, {&column, 0, column.shapes.empty() ? schema::Shape{} : column.shapes.front()});
            else if (traits.axis == schema::Traits::Axis::none)
                add_items(described, {&column, 0, {1, 1, std::ssize(column)}});
        }
        costs_.push_back({"large values", values, common});
        // A naive loop may follow a line as far as a value allows.
        costs_.push_back({"long runs within reach", std::min(openness_, area_ * values), has_values ? 3 * common : 0});
        add_matches();
        schema::for_each_node(tree_.lines, std::bind_front(&CostList::add_ranges, this));
        add_revisits();
        for (NaiveCost& cost : costs_) cost.amount = std::min(cost.amount, std::numeric_limits<double>::max());
        return std::move(costs_);
    }

private:
    static bool has_amounts(const schema::Variable& variable) {
        return variable.type == schema::Type::number &&
               (variable.choices.empty() || schema::Domain(variable.choices, schema::any_number).is_wide());
    }

    void add_items(const schema::Variable& variable, const Items& items) {
        const std::map<Number, int> tally = tally_of(items);
        double sum = 0;
        double equal_pairs = 0;
        for (const auto& [item, count] : tally) {
            sum += static_cast<double>(item) * count;
            equal_pairs += static_cast<double>(count) * count;
        }
        costs_.push_back({"much variety in " + variable.name, static_cast<double>(tally.size())});
        costs_.push_back({"many repeats in " + variable.name, equal_pairs});
        if (const auto arrows = schema::find_arrows(variable); arrows && variable.sizes.size() < 2)
            costs_.push_back({"a long way out and back", way_out_and_back(items, *arrows), 2 * common});
        if (!has_amounts(variable)) return;
        costs_.push_back({"a large sum of " + variable.name, std::max(sum, 0.0), 2});
        costs_.push_back({"a very negative sum of " + variable.name, std::max(-sum, 0.0), 2});
    }

    void add_grid(const schema::Variable& cells, const Items& grid) {
        add_items(cells, grid);
        area_ = static_cast<double>(grid.size());
        const std::map<Number, int> tally = tally_of(grid);
        const schema::Domain symbols(cells.choices, tree_.traits[*format_.grid].widest);
        const auto arrows = schema::find_arrows(cells);
        for (const schema::Level level : {0, 1}) {
            const Flood flood = flood_through(grid, symbols.at(level), tally);
            const int weight = has_amounts(cells) || arrows ? 0 : level == 0 ? common : 1;
            costs_.push_back({"a deep flood", flood.depth * flood.area, 2 * weight});
            costs_.push_back({"a wide flood", flood.widest_frontier * flood.area, weight / 2});
            costs_.push_back({"many shortest paths", digits_of(flood.shortest_paths), weight});
        }
        add_regions(grid, tally);
        for (const bool along_rows : {true, false}) {
            costs_.push_back(
                {along_rows ? "long runs in rows" : "long runs in columns", lines_of_sight(grid, along_rows), 2});
            openness_ += costs_.back().amount;
        }
        if (arrows) {
            const Walks walks = walks_in(grid, *arrows);
            costs_.push_back({"long walks", walks.steps, 2 * common});
            costs_.push_back({"long ways into long loops", walks.ways_into_loops, 2 * common});
        }
        for (const int sign : {1, -1})
            if (has_amounts(cells)) add_descents(grid, sign);
    }

    void add_regions(const Items& grid, const std::map<Number, int>& tally) {
        std::vector<bool> seen(grid.size());
        double regions = 0;
        for (std::size_t cell = 0; cell < grid.size(); ++cell)
            if (!seen[cell] && ++regions > 0)
                flood_from(grid, cell, seen, [&](std::size_t other) { return grid[other] == grid[cell]; });
        std::vector<double> counts{0, 0};
        for (const auto& [symbol, count] : tally) counts.push_back(count);
        std::ranges::sort(counts, std::greater{});
        costs_.push_back({"many regions", regions, 2});
        costs_.push_back({"many pairs of two symbols", counts[0] * counts[1], 2});
    }

    void add_matches() {
        std::optional<int> earlier;
        for (int variable = 0; variable < std::ssize(input_); ++variable) {
            const schema::Variable& array = tree_.variables[variable];
            if (array.sizes.empty() || array.repeat >= 0) continue;
            const auto items = [&](int which) { return Items{&input_[which], 0, input_[which].shapes.front()}; };
            if (earlier && tree_.variables[*earlier].type == array.type &&
                tree_.variables[*earlier].sizes.size() == array.sizes.size())
                costs_.push_back(
                    {"many near matches",
                     near_matches(items(variable), items(*earlier)) + near_matches(items(*earlier), items(variable)),
                     3 * common});
            earlier = variable;
        }
    }

    /// With the sign -1, they climb.
    void add_descents(const Items& grid, int sign) {
        std::vector<std::size_t> order(grid.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::size_t cell) { return sign * grid[cell]; });
        std::vector<double> paths(grid.size() + 1, 1);
        std::vector<double> lengths(grid.size() + 1);
        for (const std::size_t cell : order)
            grid.for_each_neighbour(cell, [&](std::size_t other) {
                if (sign * grid[other] >= sign * grid[cell]) return;
                paths[cell] += paths[other];
                lengths[cell] = std::max(lengths[cell], lengths[other] + 1);
            });
        const std::string way = sign > 0 ? "down" : "up";
        costs_.push_back({"many ways " + way, digits_of(paths.front()), common});
        costs_.push_back({"a long way " + way, std::ranges::max(lengths), 2});
    }

    /// Updates at random places soon cut an open grid into small parts, but updates at the same few places do not.
    void add_revisits() {
        std::set<std::pair<int, int>> listed;
        schema::for_each_node(tree_.lines, [&](const schema::Node& line) {
            for (const auto& cell : cells_on(tree_, line))
                if (!tree_.is_single(cell.first)) listed.insert(cell);
        });
        if (listed.empty()) return;
        const schema::Column& rows = input_[listed.begin()->first];
        const schema::Column& cols = input_[listed.begin()->second];
        std::set<std::pair<Number, Number>> cells;
        for (std::size_t line = 0; line < std::min(rows.size(), cols.size()); ++line)
            cells.emplace(rows[line], cols[line]);
        constexpr std::size_t few_cells = 10;
        const double visits = static_cast<double>(rows.size()) / static_cast<double>(std::max(cells.size(), few_cells));
        costs_.push_back({"the same cells again and again in the open", visits * openness_, common});
    }

    /// The cells that the rectangles of a list cover. Where it has only one pair of bounds, their distance counts.
    void add_ranges(const schema::Node& line) {
        std::vector<std::pair<int, int>> bounds;
        const std::vector<std::pair<int, int>> cells = cells_on(tree_, line);
        if (cells.size() > 1) bounds = {{cells[0].first, cells[1].first}, {cells[0].second, cells[1].second}};
        for (const schema::Field& field : cells.size() > 1 ? std::vector<schema::Field>{} : line.fields)
            if (field.variable >= 0 && tree_.variables[field.variable].least.op == schema::Op::name)
                bounds.emplace_back(tree_.variables[field.variable].least.variable(), field.variable);
        if (bounds.empty()) return;
        std::size_t lines = input_[bounds[0].first].size();
        for (const auto& [low, high] : bounds) lines = std::min({lines, input_[low].size(), input_[high].size()});
        double total = 0;
        for (std::size_t index = 0; index < lines; ++index) {
            double size = 1;
            for (const auto& [low, high] : bounds)
                size *=
                    std::abs(static_cast<double>(input_[high][index]) - static_cast<double>(input_[low][index])) + 1;
            total += size;
        }
        costs_.push_back({"wide ranges", total, 2 * common});
    }

    const InputFormat& format_;
    const schema::Tree& tree_;
    schema::Input input_;
    std::vector<NaiveCost> costs_;
    // Of the first grid.
    double area_ = 0;
    double openness_ = 0;  ///< The total length of its lines of sight.
};

}  // namespace

std::vector<NaiveCost> naive_costs(const Record& record) {
    return CostList(record).all();
}

}  // namespace tilesmith
