#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "solver/base/assets.hpp"
#include "solver/base/lazy.hpp"
#include "solver/base/task.hpp"
#include "solver/model/comparison.hpp"
#include "solver/model/fault.hpp"
#include "solver/model/input_format.hpp"
#include "solver/model/play.hpp"
#include "solver/model/record.hpp"
#include "solver/model/rules.hpp"
#include "solver/model/trace.hpp"
#include "solver/model/twins.hpp"
#include "solver/schema/call.hpp"

namespace tilesmith {

/// Whether an output is right, and what a checker said of it.
struct Ruling {
    Ruling(bool right, std::string words = {}) : is_right(right), remark(std::move(words)) {}

    bool is_right;
    std::string remark;
};

struct GroupedFile {
    FileView file;
    std::string group;  ///< Empty if it belongs to none.
};

/// What knows a problem's rules. Only `solve` is required. Each may be called from several threads at once, and
/// takes only instances that have no flaw.
struct Solver {
    using Solve = std::function<void(std::span<Record>)>;

    /// Gives each record its outcome: that of a file which holds its instance alone.
    Solve solve;
    /// The answer to a file of several instances. Without this, it is their answers one after another.
    std::function<std::string(FileView)> answer_file;
    /// For a problem with several right answers: whether `given` is one, when `expected` is known to be.
    std::function<Ruling(FileView, std::string_view expected, std::string_view given)> check;
    /// A slow solver that reads like the rules: the oracle for `solve`.
    std::function<Outcome(const Instance&)> solve_plain;
    std::function<Play(const Instance&)> play;

    // The rest is for a solver that is a program.

    /// Does now, and with progress, the building and checking that its first use would do.
    std::function<void(const Task&)> prepare;
    /// Why a file breaks a promise that the input format cannot state, if it does. The group may be empty.
    std::function<std::optional<std::string>(const std::string& input, const std::string& group)> validate;
    /// Has the setter's `build` turn each drawn file into a valid one.
    std::function<std::vector<ProgramOutput>(std::span<const std::string>)> build;
    /// Runs a command line of one of the setter's generators.
    std::function<ProgramOutput(const std::string&)> generate;
    /// For a score that is no formula, and too dear to work out for every board that a search tries; see rate().
    std::function<void(std::span<Record>)> rate;
    /// Quicker than `solve`, but only good enough for a search; see confirm().
    std::function<std::vector<Trace>(std::span<const Instance>, const std::string& group, bool with_branches)> trace;
    /// Many fault models on many files at once. Where a file is costly, only some of the models are tried.
    std::function<FaultAnswers(std::span<const FileView>, std::span<const int> models)> answer_faults;
    /// The same for a set's survivors, each on every file until it fails. If that costs more than the budget, the
    /// dearest are left out.
    std::function<std::vector<FaultFindings>(std::span<const FileView>, std::span<const int> models,
                                             std::int64_t budget, const Task&)>
        sweep_faults;
    /// These models, and the solutions that are listed as too slow, each within the budget.
    std::function<std::vector<SlowProgram>(std::span<const FileView>, std::span<const int> models, std::int64_t budget,
                                           const Task&)>
        time_slow_programs;
    /// What a Trace of a solved file would cost.
    std::function<std::int64_t(FileView)> cost_of;
    /// Does now, and with progress, the compiling that the fault models would otherwise do when first used.
    std::function<void(const Task&)> compile_mutants;
    /// Slow checks of the problem's programs on the samples and on these cases. Throws if one fails, and returns any
    /// warnings.
    std::function<std::vector<std::string>(std::span<const GroupedFile>, const Task&)> verify;
};

/// For a solver that gains nothing from a batch. `solve` takes a Board and returns its Outcome.
template <class SolveBoard>
Solver::Solve one_by_one(SolveBoard solve) {
    return [solve](std::span<Record> records) {
        for (Record& record : records) record.outcome = solve(record.board);
    };
}

/// A problem's fault models, made on first use, since that may take a compiler.
using FaultModels = Lazy<std::vector<FaultModel>>;

/// Why an instance is not valid input.
struct Flaw {
    std::optional<Cell> place;
    std::string cause;
};

/// A puzzle under one choice of its rules. Flags, help, columns, records and packages all follow from this value, so
/// no other code needs to know which problem it has.
struct Problem {
    std::string name;
    std::string title;
    /// Changes whenever what a catalog holds of this problem has to be worked out again.
    std::string fingerprint;
    /// Of a built-in game. Raise it when a correction changes any answer or metric, and catalogs solve its boards
    /// again.
    int revision = 1;

    std::vector<RuleOption> rule_options;
    Rules rules;  ///< A value for each option.

    InputFormat input;
    /// What is drawn for `solver.build`, if that is not an input.
    std::optional<InputFormat> drawn_input;
    /// Command lines for `solver.generate`, in which "{seed}" is yet to be replaced.
    std::vector<std::string> generators;
    /// The limit on rows and columns of a set that names none. The input format says how far it may be raised.
    int standard_max_side = 0;
    int standard_time_ms = 2000;
    int standard_memory_mib = 256;
    /// Set if a solution may also be a function.
    std::shared_ptr<const schema::Call> call;

    std::vector<Metric> metrics;
    /// Set if the answer is a number: the metric that it equals. Otherwise the answer is text.
    std::optional<int> answer_metric;
    /// Whether text answers that are whole numbers count as numbers, in records and in conditions.
    bool has_mixed_answers = false;
    /// Whether answers have no lower-case letters, so that people may type them in either case.
    bool answers_in_capitals = false;
    /// For a problem that has no checker.
    Comparison comparison;
    Score score;
    Symmetries symmetries;
    std::string step_name;  ///< What one step of a play is called.

    Solver solver;
    FaultModels faults;
    std::vector<Instance> examples;  ///< Those of the statement.
    /// What packages are made of: statements, solutions, and parts of the validator and the checker.
    Files assets;
    /// What messages put before their paths, such as "chains/".
    std::string assets_place;
    /// Whether those files came in a catalog or a package, and not from the setter's folder.
    bool is_copy = false;
    /// Whether such a copy has no program but its checker, so that not even trust lets it solve a board.
    bool lacks_programs = false;
    /// The game whose constructions also suit this problem, if any.
    std::string like;
    /// False if its code came in a catalog or a package, and the user has not said that it may run.
    bool is_trusted = true;

    /// The name and each rule option that is not standard, as on a command line: "sichuan --turns 2".
    std::string label() const;
    int rule(std::string_view option) const;
    /// Null if there is no such option.
    const RuleOption* find_rule(std::string_view option) const;
    std::optional<int> find_metric(std::string_view metric) const;

    /// From the shortest side that a board may have to the standard limit.
    Range sides() const { return {std::min(input.rows.lo, input.cols.lo), standard_max_side}; }
    /// The most rows and the most columns under a limit on sides.
    Size largest_size(int max_side) const {
        return {std::min(input.rows.hi, max_side), std::min(input.cols.hi, max_side)};
    }
    /// How far a set may raise that limit.
    int side_ceiling() const { return std::max(input.rows.hi, input.cols.hi); }
    /// The first way in which a board breaks a plain input format, or any instance the limit on sides.
    std::optional<Flaw> find_flaw(const Instance& instance, int max_side) const;
    /// Says why a symbol outside the alphabet is a flaw.
    std::string describe_foreign(Symbol symbol) const;

    /// Why one of the setter's validators refuses this text, if one does. The group may be empty.
    std::optional<std::string> find_refusal(const std::string& text, const std::string& group = {}) const {
        return solver.validate ? solver.validate(text, group) : std::nullopt;
    }

    bool needs_checker() const { return solver.check != nullptr; }
    /// Whether `given` is a right answer, when `expected` is known to be one. Without a checker, the comparison
    /// decides.
    Ruling rule_on(FileView file, std::string_view expected, std::string_view given) const;
    bool accepts(FileView file, std::string_view expected, std::string_view given) const {
        return rule_on(file, expected, given).is_right;
    }
    std::string answer_of(FileView file) const;
    const std::vector<FaultModel>& fault_models() const { return faults.get(); }
    /// Whether the fault models are programs made by machine: slow to get, and perhaps no faults at all.
    bool faults_are_mutants() const { return solver.compile_mutants != nullptr; }
    /// Call it before the solver's first use, which otherwise may take long in silence.
    void prepare(const Task& task) const {
        if (solver.prepare) solver.prepare(task);
    }
    /// Call it before their first use, which otherwise may take long in silence.
    void prepare_faults(const Task& task) const {
        if (faults_are_mutants()) solver.compile_mutants(task);
    }

    bool operator==(const Problem& other) const {
        return name == other.name && rules == other.rules && fingerprint == other.fingerprint;
    }
};

/// What stands for a problem on a command line: its label, or the path of the folder that it was read from.
std::string game_operand(const Problem& problem);

}  // namespace tilesmith
