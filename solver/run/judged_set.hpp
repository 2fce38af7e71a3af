#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "solver/model/problem.hpp"
#include "solver/model/test_set.hpp"
#include "solver/run/run.hpp"

namespace tilesmith::run {

/// How a group's points follow from those of its cases, of which a failed one has none.
enum class Aggregation { least, sum, greatest };

/// What a judge's package makes of one case.
struct Marking {
    /// Which of the later cases count as failed if this one fails.
    enum class Failure { costs_nothing_else, ends_group, ends_judging };

    double points = 0;  ///< If its group has an Aggregation.
    Failure failure = Failure::costs_nothing_else;
};

/// Whether an output is right, given the input and the answer.
using Rule = std::function<Ruling(const std::string& input, std::string_view expected, std::string_view given)>;

/// One input file with its answer.
struct JudgedCase {
    std::string name;
    bool sample = false;
    std::string group;
    /// None if the set has no game.
    std::vector<Record> boards;
    std::string answer;
    /// The file itself, where a program is to get that and not the boards as we would write them. Cases that share it
    /// have one answer too, and are run once.
    std::shared_ptr<const std::string> own_input;
    Marking marking;

    static JudgedCase of(const TestCase& test, std::string name);
    std::string input() const;
};

/// What solutions are judged on. Unlike a TestSet, it need not have a game.
struct JudgedSet {
    /// Null if the cases are only files.
    const Problem* problem = nullptr;
    Limits limits;
    std::vector<Group> groups;
    std::vector<JudgedCase> cases;
    /// By group, with "" for the cases in none. Any other group gives all of its points or none.
    std::map<std::string, Aggregation> aggregations;
    /// For a set with no game. Without one, the words must be equal.
    Rule rule;
    IoFiles io;

    /// The cases are named by their numbers.
    static JudgedSet of(const TestSet& set);
};

}  // namespace tilesmith::run
