#pragma once

#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "db/board_rows.hpp"
#include "solver/model/exposure.hpp"

// From trials to rows and back.

namespace tilesmith::db {

struct Trial {
    const Problem* problem = nullptr;
    Serial board = 0;
    std::string further;
    FaultFindings findings;
};

/// What can be said of all of a game's trials at once.
struct TrialMark {
    bool is_current = false;  ///< They were made with the fault models that it has now.
    bool covers_all = false;  ///< And every board has one.
};

TrialMark read_trial_mark(Connection& connection, const Problem& game);

/// Deletes all of a game's trials, within a transaction.
void forget_trials(Connection& connection, const Problem& game);

/// Keeps one game's trials, in place of any that are not current. It takes the write lock only for moments.
class TrialWriter {
public:
    TrialWriter(Connection& connection, const Problem& game) : connection_(connection), game_(game) {}

    /// Commits now and then.
    void add(std::vector<Trial> trials);
    void commit();

private:
    using Clock = std::chrono::steady_clock;

    const std::vector<std::int64_t>& fault_serials(const Problem& problem);
    void write_waiting();
    void advance_mark();

    Connection& connection_;
    const Problem& game_;
    std::vector<Trial> waiting_;
    Clock::time_point last_commit_ = Clock::now();
    std::map<const Problem*, std::vector<std::int64_t>> fault_serials_;  ///< By model.
};

class TrialReader {
public:
    explicit TrialReader(Connection& connection);

    FaultFindings read(const Problem& problem, Serial board, std::string_view further);

private:
    Statement rows_;
    std::map<const Problem*, std::map<std::string_view, int>> models_by_name_;
};

}  // namespace tilesmith::db
