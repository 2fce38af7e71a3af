#include "db/check.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <variant>

#include "db/game_tables.hpp"
#include "db/problem_rows.hpp"
#include "db/set_rows.hpp"
#include "solver/base/batch_workers.hpp"
#include "solver/model/trust.hpp"

namespace tilesmith::db {
namespace {

void check_file(Connection& connection) {
    constexpr int most_findings = 3;
    const std::vector<std::string> findings =
        connection.texts(fmt::format("PRAGMA integrity_check({})", most_findings));
    if (findings != std::vector<std::string>{"ok"})
        connection.fail_as_damaged(fmt::to_string(fmt::join(findings, "; ")));
}

void check_links(Connection& connection, const CheckListener& listener) {
    std::vector<std::string> serials;
    for (const Problem* problem : stored_games(connection))
        serials.push_back("SELECT serial FROM " + table_of(*problem));
    const std::string strays = fmt::format(
        "SELECT 'board ' || substr(id, 1, 16) || ': it is in no game''s table' FROM stored_boards "
        "WHERE serial NOT IN ({})",
        union_all(serials));
    const std::string dangling =
        R"(SELECT printf('%s: a row of %s is gone, to which %d of its rows refer', "table", parent, count(*)) )"
        R"(FROM pragma_foreign_key_check GROUP BY "table", parent)";
    for (const std::string& query : {strays, dangling})
        for (Statement row(connection, query); row.next();) listener.on_problem(row.text(0));
}

void check_sets(Connection& connection, const CheckListener& listener) {
    for (const std::string& name : connection.texts("SELECT name FROM stored_sets ORDER BY name")) {
        const Transaction snapshot(connection, Transaction::reading);
        const auto set = find_set(connection, name);
        if (const auto flaw = set ? find_set_flaw(connection, *set) : std::nullopt)
            listener.on_problem(fmt::format("set '{}': {}", name, *flaw));
    }
}

/// A case of several boards has an answer of its own.
void check_case_answers(const Catalog& catalog, const CheckListener& listener) {
    for (const Problem* problem : catalog.problems()) {
        if (!problem->input.has_several_boards()) continue;
        for (const std::string& set : catalog.connection().texts(
                 "SELECT name FROM stored_sets WHERE fingerprint = " + literal(problem->fingerprint) + " ORDER BY 1")) {
            const auto report = [&](const std::string& cause) {
                listener.on_problem(fmt::format("set '{}': {}", set, cause));
            };
            const auto visit = [&](const TestCase& each) {
                if (each.records().size() > 1 && can_run(*problem) &&
                    !problem->accepts(each.records(), problem->answer_of(each.records()), each.answer()))
                    report(fmt::format("solving gives another answer to the case that begins with board {}",
                                       id_text(each.first().id())));
            };
            catalog.for_each({.games = {{problem}}, .set = set}, visit, report);
        }
    }
}

/// How a stored record differs from what solving its board gives.
std::vector<std::string> differences_from_solved(const Record& stored) {
    const Problem& problem = *stored.problem;
    if (const auto flaw = problem.find_flaw(stored, problem.side_ceiling())) return {flaw->cause};
    if (!can_run(problem)) return {};
    const Record solved = make_record(problem, stored);
    std::vector<std::string> differences;
    const auto differs = [&](std::string_view name, const auto& found, const auto& right) {
        differences.push_back(fmt::format("{} is {}, but solving gives {}", name, found, right));
    };
    if (!solved.outcome.is_decided || !problem.accepts(stored, solved.outcome.answer, stored.outcome.answer))
        differs("answer", stored.outcome.answer, solved.outcome.answer);
    for (std::size_t index = 0; index < problem.metrics.size(); ++index)
        if (!problem.metrics[index].varies_by_toolchain &&
            stored.outcome.metrics[index] != solved.outcome.metrics[index])
            differs(problem.metrics[index].name, stored.outcome.metrics[index], solved.outcome.metrics[index]);
    // Such a problem's score rests on which of its mutants compile, and on their steps.
    const bool score_varies = std::ranges::any_of(problem.metrics, &Metric::varies_by_toolchain);
    if (!score_varies && stored.score != solved.score) differs("score", stored.score, solved.score);
    return differences;
}

/// A board, or why its rows cannot be read. Both take one queue, so that any number of jobs gives one order.
using BoardOrDamage = std::variant<Record, std::string>;

/// Empty if nothing is wrong.
std::string describe_flaws(const BoardOrDamage& board) {
    const Record* const record = std::get_if<Record>(&board);
    if (!record) return std::get<std::string>(board);
    const std::vector<std::string> differences = differences_from_solved(*record);
    return differences.empty() ? "" : fmt::format("board {}: {}", id_text(record->id()), fmt::join(differences, "; "));
}

void check_boards(const Catalog& catalog, int jobs, const CheckListener& listener) {
    using Flaws = std::vector<std::string>;
    const auto check_batch = [](const std::vector<BoardOrDamage>& boards) {
        Flaws flaws(boards.size());
        std::ranges::transform(boards, flaws.begin(), describe_flaws);
        return flaws;
    };
    BatchWorkers<BoardOrDamage, Flaws> workers(jobs, check_batch, [&](const Flaws& flaws) {
        for (const std::string& flaw : flaws)
            if (!flaw.empty()) listener.on_problem(flaw);
        listener.on_boards_checked(std::ssize(flaws));
    });
    catalog.for_each(
        {}, [&](const TestCase& each) { workers.add(each.first(), each.bulk()); },
        [&](const std::string& damage) { workers.add(damage, 0); });
    workers.drain();
}

}  // namespace

void check(const Catalog& catalog, int jobs, const CheckListener& listener) {
    check_file(catalog.connection());
    check_links(catalog.connection(), listener);
    check_boards(catalog, jobs, listener);
    check_sets(catalog.connection(), listener);
    check_case_answers(catalog, listener);
}

}  // namespace tilesmith::db
