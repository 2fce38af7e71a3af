#include "tools/library/tilesmith/tilesmith.hpp"

#include "generator/builtin_designers.hpp"
#include "generator/search/generate.hpp"
#include "generator/suite/suite.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/builtin_games.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {
namespace {

enum class Targets { refused, allowed };

Target target_from(const std::string& game, const Settings& settings, Targets targets) {
    const Problem& problem = game_named(game);
    std::vector<std::string> names = targets == Targets::allowed ? vocabulary(problem) : std::vector<std::string>{};
    for (const RuleOption& option : problem.rule_options) names.emplace_back(option.name);
    names.emplace_back("max-side");

    Rules rules;
    int max_side = problem.sides().hi;
    Constraints constraints;
    for (const auto& [name, value] : settings) {
        if (std::ranges::find(names, name) == names.end())
            throw UsageError("{} has no setting '{}' here{}", game, name, suggest_one_of(name, names));
        if (const RuleOption* const rule = problem.find_rule(name))
            rules[name] = parse_number(value, rule->allowed, name);
        if (name == "max-side") max_side = parse_number(value, allowed_max_sides(problem), name);
    }
    // In the vocabulary's order, as the program reads them.
    for (const std::string& name : vocabulary(problem))
        if (settings.contains(name)) constraints.add(problem, name, settings.at(name));

    Target target(with_rules(problem, rules), designer_of(problem));
    target.max_side = max_side;
    target.constraints = std::move(constraints);
    return target;
}

Board board_from(const std::vector<std::string>& rows) {
    if (rows.empty()) throw InputError("the board has no rows");
    std::string cells;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].size() != rows.front().size())
            throw InputError("row {} has {}, but row 1 has {}", index + 1, counted(std::ssize(rows[index]), "cell"),
                             rows.front().size());
        cells += rows[index];
    }
    return {static_cast<int>(rows.size()), static_cast<int>(rows.front().size()), std::move(cells)};
}

Puzzle puzzle_from(const Record& record) {
    Puzzle puzzle{.id = id_text(record.id()),
                  .text = input_text(record),
                  .answer = record.outcome.answer,
                  .score = record.score,
                  .difficulty = std::string(record.difficulty())};
    for (int row = 0; row < record.board.rows(); ++row) puzzle.board.emplace_back(record.board.row(row));
    const std::vector<Metric>& metrics = record.problem->metrics;
    for (std::size_t index = 0; index < metrics.size(); ++index)
        puzzle.metrics.emplace(metrics[index].name, static_cast<int>(record.outcome.metrics[index]));
    return puzzle;
}

}  // namespace

Puzzle v1::solve_board(const std::string& game, const std::vector<std::string>& board, const Settings& settings) {
    const Target scope = target_from(game, settings, Targets::refused);
    Board grid = board_from(board);
    if (const auto flaw = scope.problem->find_flaw(grid, scope.max_side))
        throw InputError("{}{}", flaw->place ? to_string(*flaw->place) + ": " : "", flaw->cause);
    return puzzle_from(make_record(*scope.problem, std::move(grid)));
}

std::vector<Puzzle> v1::generate_boards(const std::string& game, const Settings& settings, int count,
                                        std::uint64_t seed) {
    if (count < 1) throw UsageError("the count must be at least 1, not {}", count);
    std::vector<Puzzle> puzzles;
    generate(target_from(game, settings, Targets::allowed), {.seed = seed, .count = count},
             [&](Record&& record, std::string_view /*formatted*/) { puzzles.push_back(puzzle_from(record)); });
    return puzzles;
}

std::vector<SuiteCase> v1::generate_suite(const std::string& game, const Settings& settings, int cases,
                                          std::uint64_t seed) {
    if (!suite_sizes.contains(cases))
        throw UsageError("a suite has {} to {} cases, not {}", suite_sizes.lo, suite_sizes.hi, cases);
    const Target scope = target_from(game, settings, Targets::refused);
    Plan plan = standard_plan(*scope.problem, {.max_side = scope.max_side}, cases);
    plan.head.seed = seed;
    const Suite suite = make_suite(plan, *scope.designer, /*origin=*/"");

    std::vector<SuiteCase> result;
    for (const TestCase& each : suite.set.cases) {
        std::vector<std::string> catches;
        for (const int model : suite.catches[result.size()])
            catches.push_back(scope.problem->fault_models()[model].name);
        result.push_back({puzzle_from(each.first()), each.sample, each.purpose, std::move(catches)});
    }
    return result;
}

}  // namespace tilesmith
