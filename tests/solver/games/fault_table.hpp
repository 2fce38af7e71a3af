#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solver/model/exposure.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/catch.hpp"

namespace tilesmith::test {

/// What a fault model does on one board. Work `wrong` out from the model's summary, and never from its output.
struct FaultRow {
    std::string_view model;
    std::string sketch;
    std::string right;
    std::optional<std::string_view> wrong;
    Rules rules;
};

/// For `wrong`, on a board that a similar fault gets wrong and this one does not.
inline constexpr std::nullopt_t still_right = std::nullopt;

inline void check_fault_rows(std::string_view game, const std::vector<FaultRow>& rows) {
    for (const FaultRow& row : rows) {
        const Problem& problem = game_of(game, row.rules);
        const Record record = make_record(problem, Board::sketch(row.sketch));
        const FaultModel& model = fault_named(problem, row.model);
        const std::string given = model.answer(record).text;
        CAPTURE(model.name, model.summary, row.sketch, record.outcome.answer, given);
        CHECK_FALSE(problem.find_flaw(record, largest_side));
        CHECK(problem.accepts(record, record.outcome.answer, row.right));
        CHECK(problem.accepts(record, row.right, given) == !row.wrong);
        if (row.wrong) CHECK(given == std::string(*row.wrong));
    }
}

/// The game's models, under any choice of its rules, for which no row has a wrong answer.
inline std::set<std::string> models_without_a_row(std::string_view game, const std::vector<FaultRow>& rows) {
    std::vector<Rules> choices(1);
    for (const RuleOption& option : game_of(game).rule_options) {
        for (Rules rules : std::exchange(choices, {})) {
            for (int value = option.allowed.lo; value <= option.allowed.hi; ++value) {
                rules[option.name] = value;
                choices.push_back(rules);
            }
        }
    }
    std::set<std::string> names;
    for (const Rules& rules : choices)
        for (const FaultModel& model : game_of(game, rules).fault_models()) names.insert(model.name);
    for (const FaultRow& row : rows)
        if (row.wrong) names.erase(std::string(row.model));
    // Every game has the same two of these, which short_arrays_test.cpp covers.
    for (const FaultModel& model : short_array_models()) names.erase(model.name);
    return names;
}

}  // namespace tilesmith::test
