#include "generator/suite/plan.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "generator/builtin_designers.hpp"
#include "generator/search/maker.hpp"
#include "solver/base/error.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/record_json.hpp"

namespace tilesmith {
namespace {

std::string sample_lines(const Plan& plan) {
    std::string lines;
    for (const TestCase& sample : plan.head.cases)
        lines += fmt::format("{}\n    {}", lines.empty() ? "" : ",", dump_json(board_json(sample.first().board)));
    return lines;
}

std::string group_lines(const Plan& plan) {
    std::string lines;
    for (const PlannedGroup& planned : plan.groups) {
        const bool is_whole = planned.group.name.empty();
        Json boards = Json::array();
        for (const TestCase& own : planned.own_cases) boards.push_back(board_json(own.first().board));
        lines +=
            fmt::format(R"({}
    {{
      "name": {},
      "points": {},
      "constraints": {},
      "depends": {},
      "cases": {},
      "boards": {}
    }})",
                        lines.empty() ? "" : ",", dump_json(is_whole ? "all" : planned.group.name),
                        is_whole ? 100 : planned.group.points, dump_json(constraints_json(planned.group.constraints)),
                        dump_json(planned.group.depends), planned.cases, dump_json(boards));
    }
    return lines;
}

/// A small board on which something happens. It is the same for every seed, as a statement's example is.
std::optional<TestCase> made_example(const Problem& problem, const Limits& limits) {
    constexpr int readable_side = 5;
    constexpr int boards_tried = 20;
    Target target = Target::scope(problem, designer_of(problem), limits.max_side, limits.narrow());
    target = target.with(Size{target.rows().clamp(readable_side), target.cols().clamp(readable_side)});
    target.any_outcome = false;
    if (why_out_of_reach(target)) return std::nullopt;
    // Hard enough to show the rules at work, and easy enough to follow by hand.
    constexpr int telling_score = 35;
    const auto distance = [](const Record& record) { return std::abs(record.score - telling_score); };
    Random random(0);
    std::optional<Record> best;
    for (int tries = 0; tries < boards_tried; ++tries)
        if (Attempt found = Maker(target).search(random);
            found.hit() && (!best || distance(found.record) < distance(*best)))
            best = std::move(found.record);
    if (!best) return std::nullopt;
    best->origin = "the statement";
    return TestCase{*best, true, "an example of the statement"};
}

/// A closed range. An open end is where the game's own limit is.
Range read_sides(const std::optional<std::string>& text, Range possible, int max_side, const std::string& label) {
    Range sides = text ? parse_range(*text, label) : Range{};
    if (sides.lo == 0) sides.lo = possible.lo;
    if (sides.hi == Range::unbounded) sides.hi = std::max(max_side, sides.lo);
    if (sides.empty() || (sides & possible) != sides)
        throw UsageError("{} must lie within {}, not {}", label, to_string(possible), text.value_or(""));
    return sides;
}

}  // namespace

void PlannedGroup::add_own_case(TestCase test) {
    test.group = group.name;
    own_cases.push_back(std::move(test));
    cases = std::max(cases, static_cast<int>(own_cases.size()));
}

bool Plan::holds(const Case& test) const {
    const auto is_same = [&](const TestCase& other) {
        return std::ranges::equal(other.records(), test.records(), {}, &Record::id, &Record::id);
    };
    const auto is_in = [&](const PlannedGroup& planned) { return std::ranges::any_of(planned.own_cases, is_same); };
    return std::ranges::any_of(head.cases, is_same) || std::ranges::any_of(kept_cases, is_same) ||
           std::ranges::any_of(groups, is_in);
}

Limits with_wanted_limits(const Problem& game, Limits limits, const WantedLimits& wanted) {
    if (!wanted.rows && !wanted.cols && !wanted.alphabet) return limits;
    if (wanted.rows || wanted.cols) {
        limits.rows = read_sides(wanted.rows, game.input.rows, limits.max_side, wanted.label + "rows");
        limits.cols = read_sides(wanted.cols, game.input.cols, limits.max_side, wanted.label + "cols");
        const int longest = std::max(limits.rows.hi, limits.cols.hi);
        if (wanted.has_max_side && longest > limits.max_side)
            throw UsageError("{0}rows and {0}cols reach {1}, but the limit on sides is {2}", wanted.label, longest,
                             limits.max_side);
        if (!wanted.has_max_side) limits.max_side = allowed_max_sides(game).clamp(longest);
    }
    if (wanted.alphabet)
        if (const Tiles tiles = parse_alphabet(game, *wanted.alphabet, wanted.alphabet_label);
            tiles.size() < game.input.alphabet.tiles.size())
            limits.alphabet = tiles.characters();
    if (const auto reason = why_out_of_reach(Target::scope(game, designer_of(game), limits.max_side, limits.narrow())))
        throw UsageError("{}", *reason);
    return limits;
}

std::vector<Group> Plan::subtasks() const {
    std::vector<Group> named;
    for (const PlannedGroup& planned : groups)
        if (!planned.group.name.empty()) named.push_back(planned.group);
    return named;
}

Plan standard_plan(const Problem& problem, const Limits& limits, int cases) {
    Plan plan{TestSet::of(problem)};
    plan.head.limits = limits;
    if (custom::has_problem_files(problem)) plan.head.cases = custom::read_samples(problem);
    for (const Instance& example : problem.examples)
        if (!limits.find_flaw(problem, example) && std::ssize(plan.head.cases) < cases / 2)
            plan.head.cases.push_back(
                {make_record(problem, example, "the statement"), true, "an example of the statement"});
    if (plan.head.cases.empty() && cases > 1 && !limits.narrow().conditions.empty())
        if (auto example = made_example(problem, limits)) plan.head.cases.push_back(std::move(*example));
    plan.groups.push_back({{}, std::max(cases - static_cast<int>(plan.head.cases.size()), 1)});
    return plan;
}

std::string plan_text(const Plan& plan) {
    const TestSet& head = plan.head;
    const std::string& alphabet = head.limits.alphabet;
    Json limits = limits_json(head.limits);
    if (plan.derives_time_limit) limits["time_ms"] = "auto";
    return fmt::format(
        R"({{
  "game": {},
  "title": {},
  "rules": {},
  "limits": {},{}
  "seed": {},
  "samples": [{}
  ],
  "groups": [{}
  ]
}}
)",
        dump_json(head.problem->name), dump_json(head.title), dump_json(rules_json(*head.problem)), dump_json(limits),
        alphabet.empty() ? "" : fmt::format("\n  \"alphabet\": {},", dump_json(alphabet)),
        dump_json(head.seed ? Json(std::to_string(*head.seed)) : Json()), sample_lines(plan), group_lines(plan));
}

}  // namespace tilesmith
