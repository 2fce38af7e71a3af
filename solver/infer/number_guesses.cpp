#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "solver/draw/ends.hpp"
#include "solver/infer/guesses.hpp"

namespace tilesmith::infer {

namespace {

class NumberGuesser {
public:
    NumberGuesser(const schema::Tree& tree, std::span<const schema::Input> boards) : tree_(tree), boards_(boards) {}

    std::vector<Draft::Promise> guess() && {
        schema::for_each_node(tree_.lines, [&](const schema::Node& line) {
            std::vector<int> singles;
            for (const schema::Field& field : line.fields) {
                if (field.variable < 0 || tree_.variables[field.variable].type != schema::Type::number) continue;
                const schema::Variable& each = tree_.variables[field.variable];
                if (each.sizes.empty() && !each.is_measured) singles.push_back(field.variable);
                if (!each.sizes.empty() || each.repeat >= 0) guess_about_items(field.variable);
            }
            for (std::size_t second = 0; second < singles.size(); ++second)
                for (std::size_t first = 0; first < second; ++first) guess_order(singles[first], singles[second]);
            guess_about_pairs(singles);
        });
        return std::move(guesses_);
    }

private:
    const std::string& name(int variable) const { return tree_.variables[variable].name; }
    void add(std::string condition) { guesses_.push_back({std::move(condition), "in every test"}); }

    /// How many numbers lie between its least and its greatest item.
    static double room_of(const schema::Column& column) {
        const Interval extent = schema::extent_of(column);
        return extent.empty() ? 1 : static_cast<double>(extent.hi) - static_cast<double>(extent.lo) + 1;
    }

    /// How many pairs of items would be equal by chance, where each board has so much `room`.
    double expected_collisions(int variable, const std::function<double(const schema::Input&)>& room) const {
        double expected = 0;
        for (const schema::Input& board : boards_) {
            const auto items = static_cast<double>(board[variable].size());
            expected += std::min(2.0, items * (items - 1) / 2 / room(board));
        }
        return expected;
    }

    void guess_about_items(int variable) {
        const schema::Variable& each = tree_.variables[variable];
        if (!each.sizes.empty() && each.repeat >= 0) return;
        if (expected_collisions(variable, [&](const schema::Input& board) { return room_of(board[variable]); }) >=
            expected_exceptions)
            add(fmt::format("distinct({})", name(variable)));
        const auto is_varied = [&](const schema::Input& board) {
            return board[variable].size() > 2 && room_of(board[variable]) > 2;
        };
        if (static_cast<double>(std::ranges::count_if(boards_, is_varied)) < expected_exceptions / 2) return;
        if (each.sizes.size() < 2) add(fmt::format("sorted({})", name(variable)));
        if (each.sizes.size() == 2 && schema::is_same(each.sizes[0], each.sizes[1]))
            add(fmt::format("{0}[i][j] == {0}[j][i]", name(variable)));
    }

    /// Two numbers are in order only by chance if their ranges barely overlap.
    void guess_order(int first, int second) {
        std::array<std::int64_t, 3> times{};  // Below, equal and above.
        std::array<std::vector<Number>, 2> numbers;
        for (const schema::Input& board : boards_) {
            for (std::size_t line = 0; line < board[first].size(); ++line) {
                const Number a = numbers[0].emplace_back(board[first][line]);
                const Number b = numbers[1].emplace_back(board[second][line]);
                ++times.at(a < b ? 0 : a == b ? 1 : 2);
            }
        }
        const auto [below, equal, above] = times;
        const double ties = expected_ties(first, second);
        const bool is_strict = equal == 0 && ties >= expected_exceptions / 2;
        if (below > 0 && above > 0) {
            if (equal == 0 && ties >= expected_exceptions) add(fmt::format("{} != {}", name(first), name(second)));
            return;
        }
        if (below + above == 0 || schema::uses(tree_.variables[second].most, first)) return;
        // Each number is paired with that of another line, to see how often they would be out of order.
        double exceptions = 0;
        for (std::size_t line = 0; line < numbers[0].size(); ++line) {
            const Number a = numbers[0][line];
            const Number b = numbers[1][(line + 1 + line % 3) % numbers[1].size()];
            exceptions += (below > 0 ? a > b : a < b) ? 1 : 0;
        }
        if (exceptions >= expected_exceptions * (tree_.is_single(first) ? 2 : 1))
            add(fmt::format("{} {} {}", name(below > 0 ? first : second),
                            is_strict ? "<" : "<=", name(below > 0 ? second : first)));
    }

    /// How often two numbers of a line would be equal by chance.
    double expected_ties(int first, int second) const {
        double expected = 0;
        for (const schema::Input& board : boards_)
            if (board[first].size() > 1 &&
                !(schema::extent_of(board[first]) & schema::extent_of(board[second])).empty())
                expected += std::min(2.0, static_cast<double>(board[first].size()) /
                                              std::max(room_of(board[first]), room_of(board[second])));
        return expected;
    }

    /// Two numbers side by side are often a cell, whether or not a grid is drawn.
    void guess_about_pairs(const std::vector<int>& singles) {
        for (std::size_t place = 0; place + 1 < singles.size(); ++place) {
            const int row = singles[place];
            const int col = singles[place + 1];
            const auto cells = [&](const schema::Input& board) { return room_of(board[row]) * room_of(board[col]); };
            if (singles.size() <= 3 && expected_collisions(row, cells) >= expected_exceptions)
                add(fmt::format("distinct({}, {})", name(row), name(col)));
            if (place + 3 >= singles.size()) continue;
            double expected = 0;
            for (const schema::Input& board : boards_)
                expected +=
                    board[row].size() > 1 ? std::min(2.0, static_cast<double>(board[row].size()) / cells(board)) : 0;
            if (expected >= expected_exceptions)
                add(fmt::format("{} != {} or {} != {}", name(row), name(singles[place + 2]), name(col),
                                name(singles[place + 3])));
        }
    }

    const schema::Tree& tree_;
    std::span<const schema::Input> boards_;
    std::vector<Draft::Promise> guesses_;
};

}  // namespace

std::vector<Draft::Promise> guess_about_numbers(const schema::Tree& tree, std::span<const schema::Input> boards) {
    return NumberGuesser(tree, boards).guess();
}

}  // namespace tilesmith::infer
