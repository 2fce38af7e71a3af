#include "tools/views/record_printer.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "solver/base/text.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/record_json.hpp"

namespace tilesmith {
namespace {

/// A table is for the eye, so it leaves out what is long or said twice, and has the rules in its `game` column.
std::vector<std::string> record_columns(PrintFormat format, const std::vector<const Problem*>& games,
                                        RecordDetail detail) {
    const bool full = format != PrintFormat::table;
    const bool in_set = detail == RecordDetail::in_set;
    std::vector<std::string> columns;
    const auto add = [&](std::string_view name, bool wanted = true) {
        if (wanted && std::ranges::find(columns, name) == columns.end()) columns.emplace_back(name);
    };
    add("case", in_set);
    add("id", detail != RecordDetail::bare);
    add("game", full || !in_set);
    for (const Problem* problem : games)
        for (const RuleOption& option : problem->rule_options) add(option.name, full);
    add("rows");
    add("cols");
    add("board", full);
    for (const char* name : {"answer", "score", "difficulty"}) add(name);
    for (const Problem* problem : games)
        for (int index = 0; index < std::ssize(problem->metrics); ++index)
            add(problem->metrics[index].name, full || index != problem->answer_metric);
    add("sample", in_set && full);
    add("group", in_set);
    add("purpose", in_set);
    add("origin", detail != RecordDetail::bare && full);
    for (const Problem* problem : games) {
        add("ids", full && in_set && problem->input.has_several_boards());
        for (const char* name : {"values", "queries", "text"}) add(name, full && has_input_keys(*problem));
    }
    return columns;
}

/// Spaces, because a spreadsheet takes digits between slashes for a date; but slashes where a cell may be a space.
std::string spaced_rows(const Record& record) {
    const bool has_spaces = !record.board.has_numbers() && record.problem->input.alphabet.allows(' ');
    return fmt::to_string(fmt::join(record_rows(record), has_spaces ? "/" : " "));
}

}  // namespace

RecordPrinter::RecordPrinter(Output output, PrintFormat format, const std::vector<const Problem*>& games,
                             RecordDetail detail)
    : format_(format),
      columns_(record_columns(format, games, detail)),
      rows_(std::move(output), format, columns_),
      in_set_(detail == RecordDetail::in_set) {}

void RecordPrinter::print(const TestCase& test_case) {
    write(format(test_case.first(), {++cases_printed_, in_set_ ? &test_case : nullptr}));
}

std::string RecordPrinter::format(const Record& record, Place place) const {
    if (format_ == PrintFormat::text) return input_text(place.test_case ? place.test_case->records() : record);
    if (format_ == PrintFormat::jsonl) {
        Json json = record_json(record);
        if (place.test_case) {
            json["case"] = place.position;
            json["sample"] = place.test_case->sample;
            json["group"] = place.test_case->group;
            json["purpose"] = place.test_case->purpose;
            if (record.problem->input.has_several_boards()) json["ids"] = ids_json(place.test_case->records());
        }
        return dump_json(json) + '\n';
    }
    Row row;
    row.reserve(columns_.size());
    for (const std::string& column : columns_) row.push_back(value(column, record, place));
    return rows_.format(row);
}

db::Value RecordPrinter::value(const std::string& column, const Record& record, Place place) const {
    constexpr std::size_t longest_table_answer = 30;
    const bool in_table = format_ == PrintFormat::table;
    const Problem& problem = *record.problem;
    const std::string_view name = column;
    if (name == "id") return id_text(record.id());
    if (name == "game") return in_table ? record.problem->label() : std::string(problem.name);
    if (!problem.input.grid && (name == "rows" || name == "cols" || name == "board")) return {};
    if (name == "rows") return record.board.rows();
    if (name == "cols") return record.board.cols();
    if (name == "board") return spaced_rows(record);
    if (name == "values") return dump_json(values_json(record));
    if (name == "queries") return dump_json(queries_json(record));
    if (name == "text") return input_text(record);
    if (name == "answer")
        return in_table ? abbreviated(record.outcome.answer, longest_table_answer) : record.outcome.answer;
    if (name == "score") return record.score;
    if (name == "difficulty") return std::string(record.difficulty());
    if (name == "origin") return record.origin;
    if (const auto metric = problem.find_metric(name)) return record.outcome.metrics[*metric];
    if (problem.find_rule(name)) return problem.rule(name);
    if (!place.test_case) return {};
    if (name == "ids") return dump_json(ids_json(place.test_case->records()));
    if (name == "case") return place.position;
    if (name == "sample") return place.test_case->sample ? 1 : 0;
    if (name == "group") return in_table && place.test_case->sample ? "sample" : place.test_case->group;
    if (name == "purpose") return place.test_case->purpose;
    return {};
}

}  // namespace tilesmith
