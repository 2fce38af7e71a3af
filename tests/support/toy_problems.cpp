#include "tests/support/toy_problems.hpp"

#include <fmt/ranges.h>

#include "solver/base/tokens.hpp"
#include "tests/support/descriptions.hpp"

namespace tilesmith::test::toys {
namespace {

/// The numbers of each query.
std::vector<std::vector<int>> queries_of(const Instance& instance) {
    std::vector<std::vector<int>> queries;
    for (std::string_view line : query_lines(instance))
        for (queries.emplace_back(); !line.empty();) queries.back().push_back(std::stoi(std::string(take_token(line))));
    return queries;
}

void describe(Problem& problem, std::string_view input, std::string_view example) {
    problem.input = format_of(input);
    problem.examples = {instance_in(problem.input, example)};
}

Problem toy(const std::string& name, int max_side, const std::function<Outcome(const Instance&)>& solve) {
    Problem problem;
    problem.name = problem.title = name;
    problem.standard_max_side = max_side;
    problem.solver.solve = [solve](std::span<Record> records) {
        for (Record& record : records) record.outcome = solve(record);
    };
    return problem;
}

/// The metrics are the total, k, and the sums of the first eight columns.
Outcome solve_sums(const Instance& instance) {
    Metrics metrics(10);
    metrics[0] = metrics[1] = instance.value(2);
    for (int index = 0; index < instance.board.area(); ++index) {
        metrics[0] += instance.board.symbol(index);
        metrics[2 + instance.board.cell_at(index).col] += instance.board.symbol(index);
    }
    return {std::to_string(metrics[0]), metrics};
}

std::string total_without_third_row(const Record& record) {
    std::int64_t total = record.outcome.metrics[0];
    for (int col = 0; record.board.rows() > 2 && col < record.board.cols(); ++col)
        total -= record.board.symbol(Cell{2, col});
    return std::to_string(total);
}

Problem make_sums() {
    Problem problem = toy("sums", 8, solve_sums);
    describe(problem, R"({"values": {"rows": "1..8", "cols": "1..8", "k": "1..10 * rows"}, "header": ["cols", "rows"],
                 "footer": ["k"], "tiles": "1..2000", "empty": 0, "separator": " ", "settled": true})",
             "3 2\n0 7 0\n2000 15 1\n20\n");
    problem.metrics = {{"total", "the answer"}, {.name = "k", .help = "the value", .variable = 2}};
    for (int col = 1; col <= 8; ++col) problem.metrics.push_back({fmt::format("column{}", col), "its sum"});
    problem.answer_metric = 0;
    problem.score = Score::parse({{"size", "total / 200", 100}}, problem.metrics);
    problem.faults = FaultModels([] {
        return std::vector<FaultModel>{
            {"skips-a-row", "the third row is left out", board_by_board(total_without_third_row)}};
    });

    return problem;
}

Problem make_squares() {
    Problem problem = toy("squares", 9, [](const Instance& instance) {
        std::vector<std::string_view> lines;
        for (const std::vector<int>& query : queries_of(instance)) {
            const bool is_alike =
                instance.board.at(query[0] - 1, query[1] - 1) == instance.board.at(query[2] - 1, query[3] - 1);
            lines.emplace_back(is_alike ? "YES" : "NO");
        }
        return Outcome{fmt::to_string(fmt::join(lines, "\n"))};
    });
    describe(problem,
             R"({"values": {"rows": "1..300", "cols": "rows"}, "header": ["rows"], "tiles": "RGB", "empty": " ",
                 "obstacle": "#", "copies": "even",
                 "queries": {"count": "1..5", "fields": ["row", "col", "row", "col"], "distinct": true, "on": "tiles"}})",
             "3\n R \nG#G\n R \n2\n1 2 3 2\n2 1 1 2\n");
    return problem;
}

Problem make_triples() {
    const auto answer = [](const Instance& instance, int number) {
        return fmt::format("Case #{}:\n{} {}", number, instance.board.at(0, 0), query_lines(instance).size());
    };
    Problem problem = toy("triples", 12, [answer](const Instance& instance) { return Outcome{answer(instance, 1)}; });
    problem.solver.answer_file = [answer](FileView file) {
        std::vector<std::string> parts;
        for (const Record& record : file) parts.push_back(answer(record, static_cast<int>(parts.size()) + 1));
        return fmt::to_string(fmt::join(parts, "\n"));
    };
    describe(problem, R"({"values": {"rows": "1..12", "cols": 10}, "header": ["rows"], "tiles": "a-z", "copies": 3,
                 "queries": {"count": "0..rows", "until": "0 0", "fields": ["-1..rows", "-1..rows"]},
                 "boards": {"count": "1..4", "total_cells": 100}})",
             "1\n3\nabcdefghij\nabcdefghij\nabcdefghij\n-1 3\n0 0\n");
    return problem;
}

Problem make_stream() {
    Problem problem =
        toy("stream", 3, [](const Instance& instance) { return Outcome{std::string(instance.board.row(0))}; });
    describe(problem, R"({"values": {"rows": 2, "cols": 3}, "header": [], "tiles": "wxyz", "separator": " ",
                 "boards": {"count": "1..3", "until": "eof"}})",
             "x y z\nz z w\n");
    return problem;
}

Problem make_probes() {
    Problem problem = toy("probes", 6, [](const Instance& instance) {
        std::vector<std::string_view> rows;
        for (const std::vector<int>& query : queries_of(instance)) rows.push_back(instance.board.row(query[0] - 1));
        return Outcome{fmt::to_string(fmt::join(rows, "\n"))};
    });
    describe(problem, R"json({"values": {"rows": "1..6", "cols": "1..6", "depth": "min(rows, cols)..rows * cols"},
                 "header": ["rows", "cols", "depth"], "tiles": "AB", "empty": ".",
                 "queries": {"count": "1..3", "until": "eof", "fields": ["row"]}})json",
             "2 3 4\nAB.\n..A\n2\n1\n");
    return problem;
}

template <Problem (*make)()>
const Problem& kept() {
    static const Problem problem = make();
    return problem;
}

}  // namespace

const Problem& sums() {
    return kept<make_sums>();
}

const Problem& squares() {
    return kept<make_squares>();
}

const Problem& triples() {
    return kept<make_triples>();
}

const Problem& stream() {
    return kept<make_stream>();
}

const Problem& probes() {
    return kept<make_probes>();
}

const std::vector<const Problem*>& all() {
    static const std::vector problems{&sums(), &squares(), &triples(), &stream(), &probes()};
    return problems;
}

}  // namespace tilesmith::test::toys
