#include "solver/model/problem.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "solver/base/text.hpp"

namespace tilesmith {

std::string Problem::label() const {
    std::string text = name;
    for (const RuleOption& option : rule_options) {
        const int value = rule(option.name);
        if (value == option.standard) continue;
        text += fmt::format(" --{}", option.name);
        if (!option.is_switch) text += fmt::format(" {}", value);
    }
    return text;
}

int Problem::rule(std::string_view option) const {
    const auto found = rules.find(option);
    if (found == rules.end()) throw std::logic_error(fmt::format("{} has no rule '{}'", name, option));
    return found->second;
}

const RuleOption* Problem::find_rule(std::string_view option) const {
    const auto found = std::ranges::find(rule_options, option, &RuleOption::name);
    return found == rule_options.end() ? nullptr : &*found;
}

std::optional<int> Problem::find_metric(std::string_view metric) const {
    const auto found = std::ranges::find(metrics, metric, &Metric::name);
    return found == metrics.end() ? std::nullopt : std::optional<int>(found - metrics.begin());
}

Ruling Problem::rule_on(FileView file, std::string_view expected, std::string_view given) const {
    return needs_checker() ? solver.check(file, expected, given) : comparison.accepts(expected, given);
}

std::string Problem::answer_of(FileView file) const {
    if (file.size() > 1 && solver.answer_file) return solver.answer_file(file);
    std::string lines = file.front().outcome.answer;
    for (const Record& record : file.subspan(1)) lines += '\n' + record.outcome.answer;
    return lines;
}

std::string game_operand(const Problem& problem) {
    return problem.assets_place.empty() ? problem.label() : shell_word(problem.assets_place);
}

}  // namespace tilesmith
