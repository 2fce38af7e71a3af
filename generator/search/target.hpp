#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "solver/base/task.hpp"
#include "solver/model/constraints.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith {

struct Designer;

enum class Method { construct, random };

/// What a board must be, and how hard to look for it.
struct Target {
    static constexpr int standard_budget = 1'000'000;

    Target(const Problem& of, const Designer& built_by)
        : problem(&of), designer(&built_by), max_side(of.standard_max_side), alphabet(of.input.alphabet.tiles) {}

    /// The target that any board within a set's limit and a group's constraints meets, solvable or not.
    static Target scope(const Problem& problem, const Designer& designer, int max_side, Constraints constraints = {});

    const Problem* problem;
    const Designer* designer;
    Constraints constraints;
    int max_side;
    Tiles alphabet;  ///< The tiles to draw from.
    Method method = Method::construct;
    /// Those of the Designer::options that are given.
    std::map<std::string, int, std::less<>> options;
    /// A fault model of the problem that the board must expose.
    const FaultModel* kills = nullptr;
    /// Lifts what a game takes for granted unless it is told otherwise, such as that a board is solvable.
    bool any_outcome = false;
    /// The search steps that one board may take. A step is about one solve of a small board.
    int budget = standard_budget;
    /// Every search for this target, or for one that is made from it, ends by an exception when this says so.
    StopToken stop;

    Range rows() const { return constraints.rows() & problem->input.rows & Range::at_most(max_side); }
    Range cols() const { return constraints.cols() & problem->input.cols & Range::at_most(max_side); }
    bool allows(Size size) const { return rows().contains(size.rows) && cols().contains(size.cols); }
    /// The constraints, and what `max_side` and `alphabet` add to them.
    Constraints all_constraints() const;
    std::optional<int> option(std::string_view name) const;

    /// This target and one more condition.
    Target with(std::string_view name, std::string_view value) const;
    Target with(std::string_view name, Range range) const { return with(name, to_string(range)); }
    Target with(std::string_view name, int value) const { return with(name, Range::exactly(value)); }
    Target with(Size size) const { return with("rows", size.rows).with("cols", size.cols); }

    Target stopped_by(StopToken token) const;

    /// The flags that say what a board must be.
    std::string flags() const;
    /// The command that asks for this target, without a seed.
    std::string command() const;
};

/// Reads an alphabet such as "ABX" or "A-F". Throws a UsageError for a character that is no tile of the problem.
Tiles parse_alphabet(const Problem& problem, std::string_view text, std::string_view label = "--alphabet");

}  // namespace tilesmith
