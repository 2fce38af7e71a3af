#include "generator/suite/own_boards.hpp"

#include <fmt/format.h>
#include <glob.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <memory>
#include <span>
#include <string>
#include <utility>

#include "solver/base/text.hpp"
#include "solver/format/board_parts.hpp"
#include "solver/format/file_room.hpp"
#include "solver/format/supply.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {
namespace {

/// Sorted, and from the folder.
std::vector<std::string> files_matching(const JsonNode& node, const std::filesystem::path& folder) {
    const std::string pattern = node.text();
    if (pattern.find_first_of("*?[") == std::string::npos || std::filesystem::exists(folder / pattern))
        return {pattern};
    const std::string prefix = folder.empty() || pattern.starts_with('/') ? "" : (folder / "").string();
    std::string whole;
    for (const char each : prefix) whole += each == '/' ? std::string(1, each) : std::string{'\\', each};
    glob_t found{};
    const std::unique_ptr<glob_t, void (*)(glob_t*)> owner(&found, globfree);
    if (glob((whole + pattern).c_str(), 0, nullptr, &found) != 0)
        node.refuse(fmt::format("no file matches {}", pattern));
    std::vector<std::string> files;
    for (const char* const path : std::span(found.gl_pathv, found.gl_pathc)) files.emplace_back(path + prefix.size());
    return files;
}

Record record_of_rows(const JsonNode& node, const TestSet& head) {
    const Problem& problem = *head.problem;
    const std::vector<JsonNode> rows = node.items();
    if (!problem.input.is_plain()) {
        BoardParts parts;
        for (const JsonNode& row : rows) parts.rows.push_back(split_cells(row.text(), problem.input));
        const Instance instance = instance_of_parts(std::move(parts), problem.input, node.place());
        if (const auto cause = problem.find_refusal(input_text(problem.input, instance))) node.refuse(*cause);
        Record record = make_record(problem, instance, node.place());
        rate({&record, 1});
        return record;
    }
    std::string cells;
    for (const JsonNode& row : rows) {
        if (row.text().size() != rows.front().text().size())
            row.refuse(fmt::format("this row has {} cells, not {}", row.text().size(), rows.front().text().size()));
        cells += upper_case(row.text());
    }
    Board board(static_cast<int>(rows.size()), rows.empty() ? 0 : static_cast<int>(rows.front().text().size()), cells);
    if (const auto flaw = problem.find_flaw(board, head.limits.max_side)) node.refuse(flaw->cause);
    return make_record(problem, std::move(board), node.place());
}

std::vector<Record> records_of_command(const JsonNode& node, const Problem& problem) {
    if (!problem.solver.generate) node.refuse("only a problem folder can have generators");
    std::int64_t cost = 0;
    // Such a case is the same in every set.
    constexpr std::uint64_t seed = 1;
    std::vector<Instance> file = run_generator(problem, node.text(), seed, cost);
    if (const auto cause = problem.find_refusal(input_text(problem.input, file))) node.refuse(*cause);
    std::vector<Record> records = make_records(problem, std::move(file));
    rate(records);
    for (Record& record : records) record.origin = node.place();
    return records;
}

}  // namespace

std::vector<Case> read_own_boards(const JsonNode& item, const TestSet& head, const LoadBoards& load,
                                  const std::filesystem::path& folder) {
    const Problem& problem = *head.problem;
    std::vector<Case> cases;
    // Where an input holds several boards, a file is one case.
    const auto add = [&](std::vector<Record> records) {
        if (!problem.input.has_several_boards()) {
            std::ranges::move(records, std::back_inserter(cases));
        } else if (fit_in_one_file(problem.input, std::vector<Instance>(records.begin(), records.end()))) {
            cases.emplace_back(std::move(records));
        } else {
            item.refuse(R"(these boards do not make one file within the limits of "input.boards")");
        }
    };
    const bool is_object = item.json().is_object();
    if (is_object && item.with_keys({"board", "run", "purpose"}).find("run")) {
        if (item.find("board")) item.refuse(R"(give "board" or "run", but not both)");
        add(records_of_command(item.at("run"), problem));
    } else if (const JsonNode board = is_object ? item.at("board") : item; board.json().is_string()) {
        for (const std::string& file : files_matching(board, folder)) add(load(file, problem, head.limits.max_side));
    } else {
        add({record_of_rows(board, head)});
    }
    return cases;
}

}  // namespace tilesmith
