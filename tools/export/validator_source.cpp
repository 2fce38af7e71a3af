#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <optional>

#include "solver/schema/expression_text.hpp"
#include "tools/export/cpp_code.hpp"
#include "tools/export/joined_source.hpp"
#include "tools/export/programs.hpp"
#include "tools/export/schema_code.hpp"

// Writes an input format and a package's groups as the constants of assets/validator/settings.hpp.

namespace tilesmith {
namespace {

/// The validator knows each metric that the problem's metrics.cpp names in quotes.
bool validator_knows(const Problem& problem, const std::string& name) {
    return supplies(problem, "metrics.cpp") &&
           problem.assets.at("metrics.cpp").find(string_code(name)) != std::string::npos;
}

/// Empty if the validator cannot compute the score.
CodeList score_terms_code(const Problem& problem) {
    schema::Notation in_cpp;
    in_cpp.part = [&](const schema::Expression& part) -> std::string {
        if (part.op == schema::Op::name)
            return fmt::format("known[{}]", string_code(problem.metrics[part.variable()].name));
        if (part.op != schema::Op::lesser) return {};
        return fmt::format("std::min<Number>({}, {})", schema::text_of(part.operands[0], {}, in_cpp),
                           schema::text_of(part.operands[1], {}, in_cpp));
    };
    CodeList terms;
    for (const ScoreTerm& term : problem.score.terms) {
        for (int metric = 0; metric < std::ssize(problem.metrics); ++metric)
            if (schema::uses(term.formula, metric) && !validator_knows(problem, problem.metrics[metric].name))
                return {};
        terms.push_back(in_cpp.part(schema::operation(schema::Op::lesser, {term.formula, schema::constant(term.cap)})));
    }
    return terms;
}

/// The name under which the validator knows what a numeric condition is about, if it can compute that.
std::optional<std::string> validator_quantity(const Problem& problem, const Condition& condition) {
    if (condition.quantity == Quantity::score && !score_terms_code(problem).empty()) return "score";
    if (condition.quantity == Quantity::boards) return "boards";
    if (condition.quantity != Quantity::metric) return std::nullopt;
    const std::string& name = problem.metrics[condition.metric].name;
    return validator_knows(problem, name) ? std::optional(name) : std::nullopt;
}

/// What a group asks of the input itself goes into the tree, as promises.
Json group_settings(Package& package, const InputFormat& format, schema::Tree& tree, bool can_measure) {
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
            if (condition.add_to(tree, format, subtask.label)) continue;
            if (condition.quantity == Quantity::answer_text && can_measure)
                answers.push_back(fmt::format("{{{}}}", strings_code({subtask.label, condition.value})));
            else if (const auto quantity = validator_quantity(problem, condition))
                constraints.push_back(fmt::format("{{{}, {}}}", strings_code({subtask.label, *quantity}),
                                                  interval_code(condition.range)));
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

std::string validator_source(Package& package, Protocol protocol) {
    const Problem& problem = package.problem();
    const bool can_measure = supplies(problem, "solution.hpp") && supplies(problem, "metrics.cpp");
    JoinedSource source(problem);
    if (can_measure) source.add_own("solution.hpp").add_own("metrics.cpp");
    if (protocol == Protocol::polygon) source.add_shared("testlib_if_supplied.hpp");
    const InputFormat format = package.set.limits.narrow(problem.input);
    schema::Tree tree = *format.tree;
    Json settings{{"can_measure", can_measure}, {"most_bytes", schema::most_bytes}};
    settings.update(validator_statuses(protocol));
    settings.update(group_settings(package, format, tree, can_measure));
    settings.update(schema_code(tree));
    for (const schema::Promise& promise : tree.promises)
        if (promise.is_about_answer)
            package.warn("the validator cannot check {}, since that takes a solution; every exported case meets it",
                         promise.text);
    return source.add_shared("validator/main.cpp").render(settings);
}

}  // namespace

bool add_validator(Package& package, const std::string& path, Protocol protocol) {
    if (package.problem().input.is_described()) {
        package.files[path] = validator_source(package, protocol);
        return true;
    }
    package.warn(R"(problem.json has no "input", so no validator is generated)");
    return false;
}

}  // namespace tilesmith
