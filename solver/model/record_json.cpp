#include "solver/model/record_json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {

Json rules_json(const Problem& problem) {
    Json rules = Json::object();
    for (const RuleOption& option : problem.rule_options) {
        const int value = problem.rule(option.name);
        rules[option.name] = option.is_switch ? Json(value != 0) : Json(value);
    }
    return rules;
}

Rules rules_from_json(const Problem& problem, const Json& rules, std::string_view source) {
    if (!rules.is_object()) throw InputError("{}: the rules must be an object, not {}", source, rules.type_name());
    Rules values;
    for (const auto& [name, value] : rules.items()) {
        if (!problem.find_rule(name)) {
            std::vector<std::string> names;
            for (const RuleOption& option : problem.rule_options) names.emplace_back(option.name);
            throw InputError("{}: {} has no rule '{}'{}", source, problem.name, name, suggest_one_of(name, names));
        }
        const RuleOption& option = *problem.find_rule(name);
        if (option.is_switch && value.is_boolean())
            values[name] = value.get<bool>() ? 1 : 0;
        else if (value.is_number_integer() && option.allowed.contains(value.get<std::int64_t>()))
            values[name] = value.get<int>();
        else
            throw InputError(
                "{}: the rule '{}' takes {}, not {}", source, name,
                option.is_switch ? "true or false" : fmt::format("{} to {}", option.allowed.lo, option.allowed.hi),
                dump_json(value));
    }
    return values;
}

Json limits_json(const Limits& limits) {
    Json json{{"max_side", limits.max_side}, {"time_ms", limits.time_ms}, {"memory_mib", limits.memory_mib}};
    if (!limits.rows.is_any()) json["rows"] = to_string(limits.rows);
    if (!limits.cols.is_any()) json["cols"] = to_string(limits.cols);
    return json;
}

Json constraints_json(const Constraints& constraints) {
    Json object = Json::object();
    for (const Condition& condition : constraints.conditions) object[condition.name] = condition.value;
    return object;
}

Json metrics_json(const Record& record) {
    Json values = Json::object();
    const std::vector<Metric>& metrics = record.problem->metrics;
    for (std::size_t index = 0; index < metrics.size(); ++index)
        values[metrics[index].name] = record.outcome.metrics[index];
    return values;
}

Json answer_json(const Record& record) {
    const auto metric = record.problem->answer_metric;
    if (metric) return record.outcome.metrics[*metric];
    const auto number = record.problem->has_mixed_answers ? answer_as_number(record.outcome.answer) : std::nullopt;
    return number ? Json(*number) : Json(record.outcome.answer);
}

Json board_json(const Board& board) {
    Json rows = Json::array();
    for (int row = 0; row < board.rows(); ++row) rows.push_back(row_text(board, row));
    return rows;
}

std::vector<std::string> record_rows(const Record& record) {
    std::vector<std::string> rows;
    rows.reserve(record.board.rows());
    std::string_view rest = record.text ? record.text->view(record.text->grid) : "";
    for (int row = 0; row < record.board.rows(); ++row) {
        std::string& text = rows.emplace_back(record.text ? take_until(rest, '\n') : record.board.row(row));
        if (has_spaced_cells(record.problem->input)) std::ranges::replace(text, ' ', ',');
    }
    return rows;
}

bool has_spaced_cells(const InputFormat& format) {
    return format.grid && !format.tree->variables[*format.grid].is_packed;
}

Json values_json(const Record& record) {
    if (!record.text) return {{"rows", record.board.rows()}, {"cols", record.board.cols()}};
    const InputFormat& input = record.problem->input;
    Json values = Json::object();
    for (const int variable : input.values) {
        const schema::Variable& described = input.tree->variables[variable];
        const std::int64_t value = record.value(variable);
        values[described.name] =
            described.type == schema::Type::number ? Json(value) : Json(spell(*input.tree, described.type, value));
    }
    return values;
}

Json queries_json(const Record& record) {
    Json queries = Json::array();
    for (std::string_view line : query_lines(record))
        for (Json& query = queries.emplace_back(Json::array()); !line.empty();)
            query.push_back(std::stoll(std::string(take_until(line, ' '))));
    return queries;
}

Json side_json(const Record& record, int Size::*side) {
    return record.problem->input.grid ? Json(record.board.size().*side) : Json();
}

bool has_input_keys(const Problem& problem) {
    return !problem.input.is_plain();
}

Json ids_json(FileView file) {
    Json ids = Json::array();
    for (const Record& record : file) ids.push_back(id_text(record.id()));
    return ids;
}

Json record_json(const Record& record) {
    Json json = Json::object();
    if (!record.origin.empty()) json["id"] = id_text(record.id());
    json["game"] = record.problem->name;
    json["rules"] = rules_json(*record.problem);
    json["rows"] = side_json(record, &Size::rows);
    json["cols"] = side_json(record, &Size::cols);
    json["board"] = record.problem->input.grid ? Json(record_rows(record)) : Json();
    json["answer"] = answer_json(record);
    json["score"] = record.score;
    json["difficulty"] = record.difficulty();
    json["metrics"] = metrics_json(record);
    if (!record.origin.empty()) json["origin"] = record.origin;
    if (has_input_keys(*record.problem)) {
        json["values"] = values_json(record);
        json["queries"] = queries_json(record);
        json["text"] = input_text(record);
    }
    return json;
}

}  // namespace tilesmith
