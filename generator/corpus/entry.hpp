#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "generator/search/designer.hpp"
#include "solver/draw/style.hpp"
#include "solver/model/exposure.hpp"
#include "solver/model/trace.hpp"

namespace tilesmith {

/// How readily an answer changes with one item of the input. Where it does, a wrong step anywhere tends to show.
struct Sensitivity {
    int percent = 0;
    /// What the cells held whose change altered the answer.
    std::set<Symbol> symbols;
    /// Where those cells were: each corner and each edge has a number, and another if the cell was empty.
    std::set<int> places;
};

/// One of the boards that a designer who knows the rules has made for a search.
struct Design {
    Role role = Role::spare;
    int number = 0;

    /// The most important come first.
    int key() const {
        constexpr int bits_of_number = 16;
        return static_cast<int>(role) << bits_of_number | number;
    }
};

/// An input on which the reference has had a quick run, and all that a search has learnt of it.
struct Entry : Record {
    std::vector<BranchCount> branches;
    std::int64_t cost = 0;
    /// How far it is from the scope's constraints, but for those on the score; `unbounded` if it is no valid input.
    int distance = Range::unbounded;

    /// How it came about, such as "g is a spiral".
    std::string look;
    /// For one that a survey has had built at full size: its place among those, and what it is good at.
    std::optional<int> rank;
    std::string merit;
    /// If it is just as it was drawn.
    std::optional<schema::Style> style;
    /// The place of the setter's generator that printed it, and all the boards of that file if there are several.
    std::optional<int> generator;
    std::shared_ptr<const std::vector<Instance>> file;
    /// If one step in one of its values changes the answer: that value.
    std::optional<std::int64_t> threshold;
    std::optional<Design> design;

    /// Until it is weighed, only some faults have been tried on it, or none.
    FaultFindings findings;
    Sensitivity sensitivity;
    /// Of those that were still wanted when it was made.
    std::vector<SlipId> slips;
    bool is_weighed = false;

    bool is_valid() const { return distance != Range::unbounded; }
    bool is_in_scope() const { return distance == 0; }
};

using EntryPointer = std::shared_ptr<const Entry>;

}  // namespace tilesmith
