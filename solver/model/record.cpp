#include "solver/model/record.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include "solver/model/input_text.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith {

namespace {

void solve_and_score(const Problem& problem, std::span<Record> records) {
    problem.solver.solve(records);
    for (Record& record : records) record.score = problem.score(record.outcome.metrics);
}

BoardId hash_on(BoardId id, std::string_view text) {
    return XXH3_64bits_withSeed(text.data(), text.size(), id);
}

}  // namespace

BoardId board_id(const Problem& problem, const Instance& instance) {
    const Board& board = instance.board;
    // The label leaves out standard rules, so a rule option added later changes no id.
    const std::string heading = fmt::format("{}\n{} {}\n", problem.label(), board.rows(), board.cols());
    BoardId id = XXH3_64bits(heading.data(), heading.size());
    if (problem.input.form == InputFormat::Form::lines) return hash_on(id, instance.text->bytes);
    id = board.has_numbers() ? hash_on(id, to_sketch(board)) : hash_on(id, board.cells());
    if (!instance.text) return id;
    if (const std::string values = values_besides_sides(problem.input, instance); !values.empty())
        id = hash_on(id, "values " + values);
    for (const std::string_view query : query_lines(instance)) id = hash_on(id, query);
    return id;
}

std::string id_text(BoardId id) {
    return fmt::format("{:016x}", id);
}

std::vector<Record> make_records(const Problem& problem, std::vector<Instance> instances) {
    std::vector<Record> records;
    records.reserve(instances.size());
    for (Instance& instance : instances) records.push_back({std::move(instance), &problem});
    solve_and_score(problem, records);
    return records;
}

Record make_record(const Problem& problem, Instance instance, std::string origin) {
    Record record{std::move(instance), &problem, {}, 0, std::move(origin)};
    solve_and_score(problem, {&record, 1});
    return record;
}

std::vector<Record> make_records_for_search(const Problem& problem, std::vector<Instance> instances,
                                            const std::string& group) {
    if (!problem.solver.trace) return make_records(problem, std::move(instances));
    std::vector<Trace> traces = problem.solver.trace(instances, group, /*with_branches=*/false);
    std::vector<Record> records;
    records.reserve(instances.size());
    for (Trace& trace : traces)
        records.push_back(
            {std::move(instances[records.size()]), &problem,
             trace.refusal.empty() ? std::move(trace.outcome) : Outcome::undecided(Metrics(problem.metrics.size()))});
    return records;
}

void confirm(std::span<Record> records) {
    if (!records.empty() && records.front().problem->solver.trace) records.front().problem->solver.solve(records);
}

void rate(std::span<Record> records) {
    if (!records.empty() && records.front().problem->solver.rate) records.front().problem->solver.rate(records);
}

std::string describe_metrics(const Record& record) {
    std::string text;
    const std::vector<Metric>& metrics = record.problem->metrics;
    for (std::size_t index = 0; index < metrics.size(); ++index)
        text += fmt::format("{}{} {}", index > 0 ? ", " : "", metrics[index].name, record.outcome.metrics[index]);
    return text;
}

}  // namespace tilesmith
