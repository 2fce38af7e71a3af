#include "db/trial_rows.hpp"

#include <algorithm>

#include "db/findings.hpp"
#include "db/game_tables.hpp"
#include "solver/base/version.hpp"
#include "solver/custom/fingerprint.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/trust.hpp"

namespace tilesmith::db {
namespace {

/// Fault models change with tilesmith's version and a folder's programs. Trials that were taken from a suite's findings
/// do not say which models were not run, so they are made again once the problem can run.
std::string models_of(const Problem& game) {
    if (!can_run(game)) return "suite";
    return std::string(version()) + (custom::has_problem_files(game) ? fingerprint_of(custom::files_of(game)) : "");
}

}  // namespace

TrialMark read_trial_mark(Connection& connection, const Problem& game) {
    Statement row(connection, fmt::format("SELECT models, NOT EXISTS (SELECT 1 FROM {} WHERE serial > through) "
                                          "FROM stored_trial_marks WHERE game_table = ?",
                                          table_of(game)));
    const bool is_current = row.with(table_of(game)).next() && (!can_run(game) || row.view(0) == models_of(game));
    return {is_current, is_current && row.integer(1) != 0};
}

void forget_trials(Connection& connection, const Problem& game) {
    connection.execute(fmt::format("DELETE FROM stored_trials WHERE board IN (SELECT serial FROM {})", table_of(game)));
    Statement(connection, "DELETE FROM stored_trial_marks WHERE game_table = ?").with(table_of(game)).run();
}

void TrialWriter::add(std::vector<Trial> trials) {
    constexpr std::chrono::seconds between_commits{1};
    std::ranges::move(trials, std::back_inserter(waiting_));
    if (Clock::now() - last_commit_ >= between_commits) commit();
}

void TrialWriter::commit() {
    Transaction transaction(connection_, Transaction::writing);
    if (!read_trial_mark(connection_, game_).is_current) {
        forget_trials(connection_, game_);
        Statement(connection_, "INSERT INTO stored_trial_marks VALUES (?, '', 0)").with(table_of(game_)).run();
        if (game_.faults_are_mutants()) write_faults(connection_, game_);
    }
    write_waiting();
    advance_mark();
    transaction.commit();
    last_commit_ = Clock::now();
}

const std::vector<std::int64_t>& TrialWriter::fault_serials(const Problem& problem) {
    const auto [known, is_new] = fault_serials_.try_emplace(&problem);
    if (!is_new) return known->second;
    Statement add(connection_, "INSERT OR IGNORE INTO stored_fault_names (name) VALUES (?)");
    Statement find(connection_, "SELECT serial FROM stored_fault_names WHERE name = ?");
    for (const FaultModel& model : problem.fault_models()) {
        add.with(model.name).run();
        find.with(model.name).next();
        known->second.push_back(find.integer(0));
    }
    return known->second;
}

void TrialWriter::write_waiting() {
    // Meanwhile another program may have removed a board, or tried it too.
    Statement add_trial(
        connection_,
        "INSERT OR IGNORE INTO stored_trials SELECT serial, ?2, CASE WHEN ?3 > 0 OR ?4 = 0 THEN ?3 END, ?4 "
        "FROM stored_boards WHERE serial = ?1");
    Statement add_catch(connection_, "INSERT INTO stored_catches VALUES (?, ?, ?, ?)");
    for (const auto& [problem, board, further, findings] : std::exchange(waiting_, {})) {
        if (add_trial.with(board, further, std::ssize(findings.catches), std::ssize(findings.not_tried)).run() == 0)
            continue;
        const std::vector<std::int64_t>& serials = fault_serials(*problem);
        for (const int model : findings.catches) add_catch.with(board, further, serials[model], true).run();
        for (const int model : findings.not_tried) add_catch.with(board, further, serials[model], false).run();
    }
}

void TrialWriter::advance_mark() {
    Statement(
        connection_,
        fmt::format("UPDATE stored_trial_marks SET models = ?, through = coalesce(("
                    "SELECT serial - 1 FROM {0} g WHERE serial > through AND NOT EXISTS ("
                    "SELECT 1 FROM stored_trials WHERE board = g.serial AND further = '') ORDER BY serial LIMIT 1), "
                    "(SELECT max(serial) FROM {0}), 0) WHERE game_table = ?",
                    table_of(game_)))
        .with(models_of(game_), table_of(game_))
        .run();
}

TrialReader::TrialReader(Connection& connection)
    : rows_(connection,
            "SELECT name, is_caught FROM stored_catches CROSS JOIN stored_fault_names ON serial = fault "
            "WHERE board = ? AND further = ?") {}

FaultFindings TrialReader::read(const Problem& problem, Serial board, std::string_view further) {
    const auto [known, is_new] = models_by_name_.try_emplace(&problem);
    std::map<std::string_view, int>& models = known->second;
    if (is_new)
        for (int index = 0; const FaultModel& model : problem.fault_models()) models[model.name] = index++;

    FaultFindings findings;
    for (rows_.with(board, further); rows_.next();)
        if (const auto model = models.find(rows_.view(0)); model != models.end())  // Mutants vary with the compiler.
            (rows_.integer(1) != 0 ? findings.catches : findings.not_tried).push_back(model->second);
    std::ranges::sort(findings.catches);
    return findings;
}

}  // namespace tilesmith::db
