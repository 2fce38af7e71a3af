#include "db/findings.hpp"

#include <algorithm>
#include <set>
#include <type_traits>

#include <nlohmann/json.hpp>

#include "db/board_rows.hpp"
#include "db/game_tables.hpp"
#include "db/problem_rows.hpp"
#include "db/stored_answers.hpp"
#include "solver/base/hash.hpp"
#include "solver/base/json.hpp"

namespace tilesmith::db {
namespace {

constexpr std::string_view frames_topic = "frames";

std::string topic_of(std::string_view kind, FileView file) {
    Hash hash;
    for (const Record& record : file) hash.add(id_text(record.id()));
    return fmt::format("{} {}", kind, hash.text());
}

/// A list of what `decode` makes of each item of a JSON array, which is `what` to the user.
template <class Decode>
auto decode_list(Connection& connection, const std::optional<std::string>& text, const std::string& what, Decode decode)
    -> std::optional<std::vector<std::invoke_result_t<Decode, const Json&>>> {
    if (!text) return std::nullopt;
    std::vector<std::invoke_result_t<Decode, const Json&>> items;
    try {
        for (const Json& item : parse_json(*text, "JSON")) items.push_back(decode(item));
    } catch (const std::exception& error) {
        connection.fail_as_damaged(fmt::format("{}: {}", what, error.what()));
    }
    return items;
}

std::optional<std::vector<std::string>> decode_names(Connection& connection, const std::optional<std::string>& text) {
    return decode_list(connection, text, "the catches of a case",
                       [](const Json& name) { return name.get<std::string>(); });
}

}  // namespace

std::optional<std::string> read_finding(Connection& connection, const Record& record, std::string_view topic) {
    Statement row(connection,
                  "SELECT finding FROM stored_boards CROSS JOIN stored_findings ON board = serial "
                  "WHERE id = ? AND topic = ?");
    if (!row.with(stored_id(record), topic).next()) return std::nullopt;
    return row.text(0);
}

void write_finding(Connection& connection, const Record& record, std::string_view topic, std::string_view finding) {
    Statement(connection, "REPLACE INTO stored_findings SELECT serial, ?, ? FROM stored_boards WHERE id = ?")
        .with(topic, finding, stored_id(record))
        .run();
}

std::optional<std::string> read_file_answer(Connection& connection, FileView file) {
    return read_finding(connection, file.front(), topic_of("answer", file));
}

void write_file_answer(Connection& connection, FileView file, std::string_view answer) {
    if (const auto stored = read_file_answer(connection, file))
        require_same_answer(connection, file, *stored, answer);
    else
        write_finding(connection, file.front(), topic_of("answer", file), answer);
}

std::optional<std::vector<std::string>> read_catch_names(Connection& connection, FileView file) {
    return decode_names(connection, read_finding(connection, file.front(), topic_of("catches", file)));
}

std::optional<FaultFindings> read_fault_findings(Connection& connection, FileView file) {
    const auto caught = read_catch_names(connection, file);
    if (!caught) return std::nullopt;
    // The models that pass are named too, since mutants vary with the compiler.
    const auto passed = decode_names(connection, read_finding(connection, file.front(), topic_of("passes", file)))
                            .value_or(std::vector<std::string>{});
    const std::set<std::string_view> failing(caught->begin(), caught->end());
    const std::set<std::string_view> passing(passed.begin(), passed.end());
    const std::vector<FaultModel>& models = file.front().problem->fault_models();
    FaultFindings findings;
    for (int model = 0; model < std::ssize(models); ++model)
        if (failing.contains(models[model].name))
            findings.catches.push_back(model);
        else if (!passing.contains(models[model].name))
            findings.not_tried.push_back(model);
    return findings;
}

void write_fault_findings(Connection& connection, FileView file, FaultFindings findings) {
    if (const auto known = read_fault_findings(connection, file)) fill_in(findings, *known);
    const std::vector<FaultModel>& models = file.front().problem->fault_models();
    Json caught = Json::array();
    Json passed = Json::array();
    for (int model = 0; model < std::ssize(models); ++model)
        if (std::ranges::count(findings.not_tried, model) == 0)
            (std::ranges::binary_search(findings.catches, model) ? caught : passed).push_back(models[model].name);
    write_finding(connection, file.front(), topic_of("catches", file), dump_json(caught));
    write_finding(connection, file.front(), topic_of("passes", file), dump_json(passed));
}

std::map<std::string, std::string> read_catchers(Connection& connection, const Problem& problem) {
    std::map<std::string, std::string> catchers;
    if (!has_table(connection, problem)) return catchers;
    const auto rows_of = [&](std::string_view columns, std::string_view source) {
        return fmt::format("SELECT substr(b.id, 1, 16), {1} FROM {0} g JOIN stored_boards b USING (serial) JOIN {2}",
                           table_of(problem), columns, source);
    };
    for (Statement row(connection,
                       rows_of("finding", "stored_findings f ON f.board = g.serial AND topic GLOB 'catches *'"));
         row.next();) {
        const auto names = decode_names(connection, row.text(1));
        for (const std::string& name : names.value()) catchers.try_emplace(name, row.text(0));
    }
    // The trials that `query --kills` and the like have made.
    for (Statement row(connection, rows_of("n.name",
                                           "stored_catches k ON k.board = g.serial AND is_caught "
                                           "JOIN stored_fault_names n ON n.serial = fault GROUP BY fault"));
         row.next();)
        catchers.try_emplace(row.text(1), row.text(0));
    return catchers;
}

std::optional<Difference> read_wrong_answer(Connection& connection, FileView file, const FaultModel& model) {
    const auto text = read_finding(connection, file.front(), topic_of("answer of " + model.name, file));
    try {
        return text ? std::optional(difference_from_json(parse_json(*text, "JSON"))) : std::nullopt;
    } catch (const std::exception& error) {
        connection.fail_as_damaged(fmt::format("the wrong answer of {}: {}", model.name, error.what()));
    }
}

void write_wrong_answer(Connection& connection, FileView file, const FaultModel& model, const Difference& difference) {
    write_finding(connection, file.front(), topic_of("answer of " + model.name, file),
                  dump_json(difference_json(difference)));
}

std::optional<std::vector<FaultModel>> read_faults(Connection& connection, const Problem& problem) {
    Statement row(connection,
                  "SELECT faults FROM stored_problems WHERE name = ? AND fingerprint = ? AND faults IS NOT NULL");
    if (!row.with(problem.name, problem.fingerprint).next()) return std::nullopt;
    return decode_list(connection, row.text(0), "the faults of " + problem.name, [](const Json& model) {
        FaultModel read{.name = model.at(0).get<std::string>(),
                        .summary = model.at(1).get<std::string>(),
                        .may_be_equivalent = model.at(2).get<int>() != 0};
        if (model.size() > 3) {
            const Json& edit = model.at(3);
            read.edit = LineEdit{edit.at(0), edit.at(1), edit.at(2), edit.at(3), edit.at(4)};
        }
        return read;
    });
}

void write_faults(Connection& connection, const Problem& problem) {
    Json models = Json::array();
    for (const FaultModel& model : problem.fault_models()) {
        Json& row = models.emplace_back(Json::array({model.name, model.summary, model.may_be_equivalent ? 1 : 0}));
        if (const auto& edit = model.edit)
            row.push_back(Json::array({edit->file, edit->line, edit->before, edit->after, edit->note}));
    }
    Statement(connection, "UPDATE stored_problems SET faults = ? WHERE name = ? AND fingerprint = ?")
        .with(dump_json(models), problem.name, problem.fingerprint)
        .run();
}

std::optional<std::vector<Board>> frames_to_keep(const Record& record) {
    // Enough for the longest cascade on 30×30, while a suite's frames stay within some megabytes.
    constexpr int most_cells = 250'000;
    constexpr int most_frames = 500;
    const int room = std::min(most_frames, most_cells / std::max(record.board.area(), 1));
    if (room < 2) return std::nullopt;
    std::vector<Board> frames = record.problem->solver.play(record).frames;
    if (std::ssize(frames) > room) frames.erase(frames.begin() + (room - 1), frames.end() - 1);
    return frames;
}

std::optional<std::vector<Board>> read_frames(Connection& connection, const Record& record) {
    const auto decode = [&](const Json& sketch) {
        std::optional<Board> frame = decode_grid(sketch.get<std::string>(), record.board.rows(), record.board.cols(),
                                                 record.board.has_numbers());
        if (!frame) throw InputError("one has not the size of the board");
        return std::move(*frame);
    };
    return decode_list(connection, read_finding(connection, record, frames_topic),
                       "the frames of board " + id_text(record.id()), decode);
}

void write_frames(Connection& connection, const Record& record, const std::vector<Board>& frames) {
    Json sketches = Json::array();
    for (const Board& frame : frames) sketches.push_back(to_sketch(frame));
    write_finding(connection, record, frames_topic, dump_json(sketches));
}

}  // namespace tilesmith::db
