#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solver/infer/guesses.hpp"
#include "solver/schema/expression_text.hpp"

namespace tilesmith::infer {

namespace {

using Tally = std::map<Number, std::int64_t>;

/// The guesses about one array or grid with few kinds of item.
class CellGuesser {
public:
    CellGuesser(const schema::Tree& tree, int variable, std::span<const schema::Input> boards)
        : tree_(tree), variable_(variable), boards_(boards) {
        for (const schema::Input& board : boards) {
            Tally& tally = tallies_.emplace_back();
            for (std::size_t index = 0; index < board[variable].size() && all_.size() <= most_kinds; ++index) {
                ++tally[board[variable][index]];
                ++all_[board[variable][index]];
            }
        }
    }

    std::vector<Draft::Promise> guess() && {
        if (all_.size() < 2 || all_.size() > most_kinds) return {};
        for (const auto& [symbol, count] : all_) guess_count(symbol);
        if (described_.sizes.size() != 2) return std::move(guesses_);
        guess_places();
        schema::for_each_node(tree_.lines, [&](const schema::Node& line) {
            for (const auto& [row, col] : cells_on(tree_, line))
                if (variable_ == tree_.first_grid()) guess_named_cell(row, col);
        });
        guess_regions();
        return std::move(guesses_);
    }

private:
    static constexpr std::size_t most_kinds = 64;

    /// The places in a board's grid that something is about.
    using Places = std::function<std::vector<std::size_t>(const schema::Input&, schema::Shape)>;

    void add(std::string condition, bool is_essential = false) {
        guesses_.push_back({std::move(condition), "in every test", is_essential});
    }

    std::string symbols_text(const std::set<Number>& symbols) const {
        schema::Symbols runs;
        for (const Number symbol : symbols) runs.push_back({symbol, symbol});
        return text_of(runs, described_.type, tree_);
    }

    std::int64_t count_on(std::size_t board, Number symbol) const {
        const auto found = tallies_[board].find(symbol);
        return found == tallies_[board].end() ? 0 : found->second;
    }

    void guess_count(Number symbol) {
        const std::string count = fmt::format("count({}, {})", name_, symbols_text({symbol}));
        Interval seen{schema::any_number.hi, 0};
        std::size_t items = 0;
        for (std::size_t board = 0; board < boards_.size(); ++board) {
            seen = {std::min(seen.lo, count_on(board, symbol)), std::max(seen.hi, count_on(board, symbol))};
            items += boards_[board][variable_].size();
        }
        // A mark is far rarer than the other items, and not just as rare as many of them.
        const bool is_mark = items >= std::max<std::size_t>(8, 2 * all_.size()) * seen.hi * boards_.size();
        const bool has_evidence = static_cast<double>(boards_.size()) >= expected_exceptions;
        if (seen.is_point() &&
            (is_mark ? seen.hi == 1 || has_evidence : has_evidence && items > 2 * seen.hi * boards_.size()))
            return add(fmt::format("{} == {}", count, seen.lo), /*is_essential=*/true);
        if (!has_evidence) return;
        for (int value = 0; value < std::ssize(tree_.variables); ++value) {
            if (!tree_.is_single(value) || !tree_.traits[value].is_named ||
                tree_.variables[value].type != schema::Type::number)
                continue;
            std::size_t board = 0;
            while (board < boards_.size() && boards_[board][value][0] == count_on(board, symbol)) ++board;
            if (board == boards_.size())
                return add(fmt::format("{} == {}", count, tree_.variables[value].name), /*is_essential=*/true);
        }
        if (seen.hi == 1 && is_mark) add(count + " <= 1");
        const auto has_one = [&](const Tally& tally) { return tally.contains(symbol) && tally.at(symbol) == 1; };
        const auto with_one = static_cast<double>(std::ranges::count_if(tallies_, has_one));
        if (seen.lo == 1 && with_one >= std::max(expected_exceptions, 0.1 * static_cast<double>(boards_.size())))
            add(count + " >= 1");
    }

    /// What stands at the places, if far more would be expected to. It leaves out what is `ruled_out` there already.
    std::optional<std::set<Number>> only_symbols_at(const Places& places,
                                                    const std::set<Number>& ruled_out = {}) const {
        std::set<Number> found;
        std::map<Number, double> expected;
        for (std::size_t board = 0; board < boards_.size(); ++board) {
            const schema::Column& cells = boards_[board][variable_];
            if (cells.size() == 0) continue;
            const std::vector<std::size_t> indexes = places(boards_[board], cells.shapes.front());
            for (const std::size_t index : indexes)
                if (index < cells.size()) found.insert(cells[index]);
            // One setter's habit can put a mark at the same place in one board, so no board counts for more than one.
            for (const auto& [symbol, count] : tallies_[board])
                expected[symbol] +=
                    std::min(1.0, static_cast<double>(count * std::ssize(indexes)) / static_cast<double>(cells.size()));
        }
        std::set<Number> allowed;
        bool is_telling = false;
        for (const auto& [symbol, count] : all_) {
            const bool is_missing =
                !found.contains(symbol) &&
                expected[symbol] >= std::min(expected_exceptions, 0.9 * static_cast<double>(boards_.size()) + 0.5);
            is_telling = is_telling || (is_missing && !ruled_out.contains(symbol));
            if (!is_missing) allowed.insert(symbol);
        }
        // Where one kind stands there in every board, no rare other kind is meant to.
        if (is_telling && found.size() == 1) return found;
        // Among many kinds, some are missing anywhere.
        constexpr std::size_t few_kinds = 8;
        return is_telling && !found.empty() && all_.size() <= few_kinds ? std::optional(allowed) : std::nullopt;
    }

    /// Returns the kinds that it rules out there, with those that are `ruled_out` already.
    std::set<Number> guess_cell(const std::string& cell, const Places& places, std::set<Number> ruled_out,
                                bool is_essential) {
        const auto symbols = only_symbols_at(places, ruled_out);
        if (!symbols) return ruled_out;
        if (symbols->size() == 1) add(fmt::format("{} == {}", cell, symbols_text(*symbols)), is_essential);
        for (const auto& [symbol, count] : all_)
            if (!symbols->contains(symbol) && ruled_out.insert(symbol).second && symbols->size() > 1)
                add(fmt::format("{} != {}", cell, symbols_text({symbol})), is_essential);
        return ruled_out;
    }

    static Places where(const std::function<bool(Number row, Number col, schema::Shape)>& is_place) {
        return [=](const schema::Input& /*board*/, schema::Shape shape) {
            std::vector<std::size_t> indexes;
            for (Number index = 0; index < shape.rows * shape.cols; ++index)
                if (is_place(index / shape.cols, index % shape.cols, shape)) indexes.push_back(index);
            return indexes;
        };
    }

    std::string last_index(int dimension) const {
        return text_of(described_.sizes[dimension], tree_) + (tree_.base == 0 ? "-1" : "");
    }

    void guess_places() {
        const auto is_outer = [](Number row, Number col, schema::Shape shape) {
            return row == 0 || col == 0 || row == shape.rows - 1 || col == shape.cols - 1;
        };
        std::set<Number> never_outside;
        if (const auto symbols = only_symbols_at(where(is_outer))) {
            add(fmt::format("border({}, {})", name_, symbols_text(*symbols)), symbols->size() == 1);
            for (const auto& [symbol, count] : all_)
                if (!symbols->contains(symbol)) never_outside.insert(symbol);
        }
        if (const auto symbols = only_symbols_at(where(std::not_fn(is_outer))))
            add(fmt::format("inside({}, {})", name_, symbols_text(*symbols)));

        // Each index is the first, the last or any, which gives the four corners and the four edges.
        const std::array<std::array<std::string, 3>, 2> indexes{
            {{std::to_string(tree_.base), last_index(0), "i"}, {std::to_string(tree_.base), last_index(1), "j"}}};
        const auto is_at = [](int choice, Number index, Number size) {
            return choice == 2 || index == (choice == 0 ? 0 : size - 1);
        };
        const auto guess_at = [&](int row_choice, int col_choice, const std::set<Number>& ruled_out) {
            const auto is_place = [=](Number row, Number col, schema::Shape shape) {
                return is_at(row_choice, row, shape.rows) && is_at(col_choice, col, shape.cols);
            };
            return guess_cell(fmt::format("{}[{}][{}]", name_, indexes[0].at(row_choice), indexes[1].at(col_choice)),
                              where(is_place), ruled_out, false);
        };
        const std::array never_in_row{guess_at(0, 2, never_outside), guess_at(1, 2, never_outside)};
        const std::array never_in_col{guess_at(2, 0, never_outside), guess_at(2, 1, never_outside)};
        for (const int row : {0, 1}) {
            for (const int col : {0, 1}) {
                std::set<Number> ruled_out = never_in_row.at(row);
                ruled_out.insert(never_in_col.at(col).begin(), never_in_col.at(col).end());
                guess_at(row, col, ruled_out);
            }
        }
        if (!schema::is_same(described_.sizes[0], described_.sizes[1])) return;
        guess_cell(name_ + "[i][i]", where([](Number row, Number col, schema::Shape /*shape*/) { return row == col; }),
                   {}, false);
    }

    void guess_named_cell(int row, int col) {
        const Places named = [&](const schema::Input& board, schema::Shape shape) {
            std::vector<std::size_t> indexes;
            for (std::size_t line = 0; line < board[row].size(); ++line)
                indexes.push_back((board[row][line] - tree_.base) * shape.cols + board[col][line] - tree_.base);
            return indexes;
        };
        const std::string cell = fmt::format("{}[{}][{}]", name_, tree_.variables[row].name, tree_.variables[col].name);
        if (!guess_cell(cell, named, {}, true).empty() ||
            static_cast<double>(boards_.size()) > 2 * expected_exceptions || !tree_.is_single(row))
            return;
        // A few boards prove nothing, but one cell that is named is mostly a start, and stands on the ground.
        add(fmt::format(
            "{} == {}", cell,
            symbols_text({described_.choices.empty() ? all_.begin()->first : described_.choices.front().lo})));
    }

    /// Scattered walls part a grid, so it is telling if what is not one kind of cell is never parted.
    void guess_regions() {
        for (const auto& [wall, count] : all_) {
            double crowded = 0;
            for (std::size_t board = 0; board < boards_.size(); ++board) {
                const auto cells = static_cast<std::int64_t>(boards_[board][variable_].size());
                crowded += 4 * count_on(board, wall) > cells && cells - count_on(board, wall) >= 10 ? 1 : 0;
            }
            std::set<Number> others;
            for (const auto& [symbol, times] : all_)
                if (symbol != wall) others.insert(symbol);
            if (crowded >= 2 * expected_exceptions) add(fmt::format("connected({}, {})", name_, symbols_text(others)));
        }
    }

    const schema::Tree& tree_;
    int variable_;
    const schema::Variable& described_ = tree_.variables[variable_];
    const std::string& name_ = described_.name;
    std::span<const schema::Input> boards_;
    std::vector<Tally> tallies_;  ///< By board.
    Tally all_;
    std::vector<Draft::Promise> guesses_;
};

}  // namespace

std::vector<Draft::Promise> guess_about_cells(const schema::Tree& tree, std::span<const schema::Input> boards) {
    std::vector<Draft::Promise> guesses;
    for (int variable = 0; variable < std::ssize(tree.variables); ++variable) {
        const schema::Variable& each = tree.variables[variable];
        if (each.repeat < 0 && (each.sizes.size() == 2 || each.is_packed) && !each.sizes.empty())
            std::ranges::move(CellGuesser(tree, variable, boards).guess(), std::back_inserter(guesses));
    }
    return guesses;
}

}  // namespace tilesmith::infer
