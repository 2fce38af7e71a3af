#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <optional>

#include "tools/export/cpp_code.hpp"
#include "tools/export/input_section.hpp"
#include "tools/export/joined_source.hpp"
#include "tools/export/programs.hpp"

// Writes an input format and a package's groups as the constants of assets/validator/settings.hpp.

namespace tilesmith {
namespace {

/// `variables` are the values or the metrics that the formula is over.
template <class Named>
std::string formula_code(const Formula& formula, const std::vector<Named>& variables) {
    if (formula.is_number()) return std::to_string(formula({}));
    return formula.write(
        {.variable = [&](int index) { return fmt::format("value({})", string_code(variables[index].name)); },
         .number = [](int number) { return fmt::format("Formula({})", number); }});
}

std::string bounded_code(std::string_view name, const Bounds& bounds, const InputFormat& format) {
    return fmt::format("{{{}, {}, {}}}", string_code(name), formula_code(bounds.lo, format.values),
                       formula_code(bounds.hi, format.values));
}

std::string repetition_code(std::string_view name, const Repetition& how, const Bounds& count,
                            const InputFormat& format) {
    return fmt::format("{}, Ending::{}, {}", bounded_code(name, count, format), to_string(how.ending),
                       string_code(how.closing_line));
}

std::string query_field_code(const QueryField& field, const InputFormat& format) {
    if (field.kind == QueryField::Kind::row) return R"({"a row", 1, value("rows")})";
    if (field.kind == QueryField::Kind::col) return R"({"a column", 1, value("cols")})";
    return bounded_code("a number", field.bounds, format);
}

Json format_settings(const InputFormat& format, int max_side) {
    const Alphabet& alphabet = format.alphabet;
    const auto symbol_code = [&](std::optional<Symbol> symbol) -> std::string {
        if (!symbol) return "";
        if (alphabet.has_numbers) return std::to_string(*symbol);
        return fmt::format("'{}{}'", *symbol == '\'' || *symbol == '\\' ? "\\" : "", alphabet.spell(*symbol));
    };
    CodeList values;
    for (const Value& value : format.values) values.push_back(bounded_code(value.name, value.bounds, format));
    CodeList tiles;
    for (const Range run : alphabet.tiles.runs())
        tiles.push_back(fmt::format("{{{}, {}}}", symbol_code(run.lo), symbol_code(run.hi)));
    const Queries queries = format.queries.value_or(Queries{});
    CodeList fields;
    for (const QueryField& field : queries.fields) fields.push_back(query_field_code(field, format));
    const SeveralBoards several = format.several.value_or(SeveralBoards{});
    const Bounds board_count = Bounds::of(format.widest(several.boards.count));
    return {
        {"boards", format.several ? repetition_code("the number of boards", several.boards, board_count, format) : ""},
        {"most_total_cells", several.total_cells.value_or(-1)},
        {"max_side", std::min(max_side, largest_side)},
        {"values", on_own_lines(values)},
        {"header", strings_code(format.header)},
        {"footer", strings_code(format.footer)},
        {"cells_are_numbers", fmt::to_string(alphabet.has_numbers)},
        {"cells_are_spaced", fmt::to_string(!format.separator.empty())},
        {"tiles", on_own_lines(tiles)},
        {"empty_cells", symbol_code(alphabet.empty)},
        {"obstacles", symbol_code(alphabet.obstacle)},
        {"copies_are_even", fmt::to_string(format.copies.rule == Copies::Rule::even)},
        {"exact_copies", format.copies.rule == Copies::Rule::exact ? format.copies.count : 0},
        {"tiles_are_settled", fmt::to_string(format.settled)},
        {"queries",
         format.queries ? repetition_code("the number of queries", queries.lines, queries.lines.count, format) : ""},
        {"query_fields", on_own_lines(fields)},
        {"query_cells_differ", fmt::to_string(queries.distinct)},
        {"query_cells_hold_tiles", fmt::to_string(queries.on_tiles)}};
}

/// The validator knows the format's values, and each metric that the problem's metrics.cpp names in quotes.
bool validator_knows(const Problem& problem, const std::string& name) {
    if (problem.input.index_of(name) < std::ssize(problem.input.values)) return true;
    return supplies(problem, "metrics.cpp") &&
           problem.assets.at("metrics.cpp").find(string_code(name)) != std::string::npos;
}

/// Empty if the validator cannot compute the score.
CodeList score_terms_code(const Problem& problem) {
    CodeList terms;
    for (const ScoreTerm& term : problem.score.terms) {
        for (int metric = 0; metric < std::ssize(problem.metrics); ++metric)
            if (term.formula.uses(metric) && !validator_knows(problem, problem.metrics[metric].name)) return {};
        terms.push_back(fmt::format("max(0, min({}, {}))", formula_code(term.formula, problem.metrics), term.cap));
    }
    return terms;
}

/// The name under which the validator knows what a numeric condition is about, if it can compute that.
std::optional<std::string> validator_quantity(const Problem& problem, const Condition& condition) {
    if (condition.quantity == Quantity::answer_text) return std::nullopt;
    if (condition.quantity == Quantity::score)
        return score_terms_code(problem).empty() ? std::nullopt : std::optional<std::string>("score");
    const std::string& name =
        condition.quantity == Quantity::metric ? problem.metrics[condition.metric].name : condition.name;
    return validator_knows(problem, name) ? std::optional(name) : std::nullopt;
}

Json group_settings(Package& package, bool can_solve) {
    const Problem& problem = package.problem();
    CodeList groups{"samples"};
    CodeList constraints;
    CodeList answers;
    CodeList required;
    for (const Subtask& subtask : package.subtasks) {
        groups.push_back(subtask.label);
        for (const std::size_t earlier : subtask.required)
            required.push_back(fmt::format("{{{}}}", strings_code({subtask.label, package.subtasks[earlier].label})));
        for (const Condition& condition : subtask.group.constraints.conditions) {
            if (condition.quantity == Quantity::answer_text && can_solve)
                answers.push_back(fmt::format("{{{}}}", strings_code({subtask.label, condition.value})));
            else if (const auto quantity = validator_quantity(problem, condition))
                constraints.push_back(fmt::format("{{{}, {}}}", string_code(subtask.label),
                                                  bounded_code(*quantity, Bounds::of(condition.range), problem.input)));
            else
                package.warn(
                    "the validator of {} cannot compute '{}', so it does not check --{} {} in the group '{}'; every "
                    "exported case meets it",
                    problem.name, condition.name, condition.name, condition.value, subtask.group.name);
        }
    }
    return {{"groups", strings_code(groups)},
            {"required_groups", on_own_lines(required)},
            {"constraints", on_own_lines(constraints)},
            {"required_answers", on_own_lines(answers)},
            {"score_terms", on_own_lines(score_terms_code(problem))}};
}

}  // namespace

std::string validator_source(Package& package, Protocol protocol) {
    const Problem& problem = package.problem();
    const bool can_solve = supplies(problem, "solution.hpp");
    const bool can_measure = supplies(problem, "metrics.cpp");
    JoinedSource source(problem);
    if (can_solve) source.add_own("solution.hpp");
    if (can_measure) source.add_own("metrics.cpp");
    if (protocol == Protocol::polygon) source.add_shared("testlib_if_supplied.hpp");
    Json settings{{"can_solve", can_solve}, {"can_measure", can_measure}};
    settings.update(validator_statuses(protocol));
    settings.update(format_settings(package.set.limits.narrow(problem.input), package.set.limits.max_side));
    settings.update(group_settings(package, can_solve));
    return source.add_shared("validator/main.cpp").render(settings);
}

}  // namespace tilesmith
