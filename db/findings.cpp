#include "db/findings.hpp"

#include <algorithm>
#include <type_traits>

#include <nlohmann/json.hpp>

#include "db/board_rows.hpp"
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

std::optional<std::vector<std::string>> read_catches(Connection& connection, FileView file) {
    return decode_list(connection, read_finding(connection, file.front(), topic_of("catches", file)),
                       "the catches of board " + id_text(file.front().id()),
                       [](const Json& name) { return name.get<std::string>(); });
}

void write_catches(Connection& connection, FileView file, const Catches& catches) {
    const std::vector<FaultModel>& models = file.front().problem->fault_models();
    Json names = Json::array();
    for (const int model : catches) names.push_back(models[model].name);
    write_finding(connection, file.front(), topic_of("catches", file), dump_json(names));
}

std::optional<std::vector<FaultModel>> read_faults(Connection& connection, const Problem& problem) {
    Statement row(connection,
                  "SELECT faults FROM stored_problems WHERE name = ? AND fingerprint = ? AND faults IS NOT NULL");
    if (!row.with(problem.name, problem.fingerprint).next()) return std::nullopt;
    return decode_list(connection, row.text(0), "the faults of " + problem.name, [](const Json& model) {
        return FaultModel{.name = model.at(0).get<std::string>(),
                          .summary = model.at(1).get<std::string>(),
                          .may_be_equivalent = model.at(2).get<int>() != 0};
    });
}

void write_faults(Connection& connection, const Problem& problem) {
    Json models = Json::array();
    for (const FaultModel& model : problem.fault_models())
        models.push_back(Json::array({model.name, model.summary, model.may_be_equivalent ? 1 : 0}));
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
