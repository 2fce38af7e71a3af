#pragma once

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <string>

#include "generator/builtin_designers.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"
#include "tools/export/export.hpp"
#include "tools/export/formats/all_formats.hpp"

namespace tilesmith::test {

/// A board of any game, as its designer draws or constructs it.
inline Board lively_board(const Problem& problem, Random& random, int max_side) {
    const Designer& designer = designer_of(problem);
    const Target target = designer.complete(Target::scope(problem, designer, max_side));
    for (;;) {
        const Reach reach = reach_of(target, any_size(target, random));
        if (reach.refusal()) continue;
        // Little happens on most uniform boards, but constructed ones are seldom IMPOSSIBLE.
        const Instance made = random.one_in(2) ? designer.draw(reach, random) : designer.build(reach, 0, random);
        if (!problem.find_flaw(made, max_side) && outcome_of(problem, made).is_decided) return made.board;
    }
}

/// Two samples, then three cases in each of the groups "small" (30 points, at most 4 rows) and "large" (70), in turns.
inline TestSet grouped_set(const Problem& problem) {
    TestSet set = TestSet::of(problem, "demo-1");
    set.groups = {{"small", 30, Constraints().add(problem, "rows", "..4")}, {"large", 70}};
    Random random(7);
    while (set.cases.size() < 8) {
        const std::size_t index = set.cases.size();
        const bool is_small = index % 2 == 0;
        Board board = lively_board(problem, random, is_small ? 4 : 12);
        if (board.area() < 9 || (!is_small && board.rows() <= 4)) continue;
        const std::string group = index < 2 ? "" : is_small ? "small" : "large";
        set.cases.push_back(
            {make_record(problem, board, "a test"), index < 2, fmt::format("purpose {}", index), group});
    }
    return set;
}

/// grouped_set, with a group between its two: "large" (60 points, at least 5 rows) depends on "middle" (10), which
/// holds case 4 and depends on "small".
inline TestSet dependent_set(const Problem& problem) {
    TestSet set = grouped_set(problem);
    set.groups = {set.groups[0],
                  {"middle", 10, {}, {"small"}},
                  {"large", 60, Constraints().add(problem, "rows", "5.."), {"middle"}}};
    set.cases[3].group = "middle";
    return set;
}

inline TestSet without_groups(TestSet set) {
    set.groups.clear();
    for (TestCase& each : set.cases) each.group.clear();
    return set;
}

/// What a format makes of a set, in memory.
inline Package packaged(const TestSet& set, std::string_view format, const std::string& language = "en") {
    Package package(set, "demo", language);
    format_named(format).write(package);
    return package;
}

inline YAML::Node yaml_in(const Package& package, const std::string& file) {
    return YAML::Load(package.files.at(file).bytes());
}

inline std::string warnings_of(const Package& package) {
    std::string all;
    for (const std::string& warning : package.warnings) all += warning + '\n';
    return all;
}

inline void export_to(const Sandbox& box, const std::string& out, const TestSet& set, std::string_view format,
                      bool force = false, const std::vector<std::string>& solutions = {}) {
    ExportOptions options{.destination = {box.path(out), force}, .format = &format_named(format)};
    for (const std::string& name : solutions) options.solutions.push_back(box.path(name));
    export_set(set, options, {});
}

inline std::vector<const Problem*> games_under_all_rules(const Problem& problem) {
    std::vector<Rules> choices{{}};
    for (const RuleOption& option : problem.rule_options) {
        std::vector<Rules> longer;
        for (const Rules& rules : choices)
            for (int value = option.allowed.lo; value <= option.allowed.hi; ++value)
                longer.emplace_back(rules)[option.name] = value;
        choices = longer;
    }
    std::vector<const Problem*> games;
    games.reserve(choices.size());
    for (const Rules& rules : choices) games.push_back(&with_rules(problem, rules));
    return games;
}

/// The oldest standard that a supported judge compiles with.
inline const std::string strict_compiler = "c++ -std=c++14 -Wall -Wextra -Werror ";

}  // namespace tilesmith::test
