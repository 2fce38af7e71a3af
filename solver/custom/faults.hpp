#pragma once

#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "solver/custom/mutant_builds.hpp"
#include "solver/custom/reference.hpp"

namespace tilesmith::custom {

/// The fault models of a setter's problem: the mutants of its right solutions, and the solutions that it lists as
/// wrong. They are compiled on first use. It may be used from several threads at once.
class Faults {
public:
    explicit Faults(const Reference& reference) : reference_(reference), programs_(reference.programs()) {}

    void prepare(const Task& task) const;
    /// They call this object, which must outlive them.
    std::vector<FaultModel> models() const;
    FaultAnswers answer(std::span<const FileView> files, std::span<const int> models) const;

    std::vector<FaultFindings> sweep(std::span<const FileView> files, std::span<const int> models, std::int64_t budget,
                                     const Task& task) const;
    std::vector<SlowProgram> time_slow_programs(std::span<const FileView> files, std::span<const int> models,
                                                std::int64_t budget, const Task& task) const;

private:
    /// One of the setter's solutions. A right one stands for its mutants, whose steps it limits.
    struct Unit {
        std::string file;
        FastPath path;
        bool is_right = false;
        /// The most that one run may cost for the unit to be tried on a file.
        std::int64_t dearest_run = 0;
        MutantFamily::Rebuild rebuild;
    };
    struct Model {
        std::string name;
        std::string summary;
        int unit = 0;
        ProgramPointer program;
        int variant = 0;
        std::optional<LineEdit> edit;
    };
    /// A unit's run on a file, and the way in which it ran.
    struct Baseline {
        run::RunResult result;
        FastPath path;
    };
    struct Found {
        Unit unit;
        std::vector<Mutant> mutants;
    };

    Found find_mutants(const std::string& file, int jobs) const;
    Found find_wrong_solution(const std::string& file) const;
    /// The reference's inputs, on which this program ends well in a plain run.
    std::vector<Witness> witnesses_for(const std::string& file) const;
    void add(Found found) const;
    Printed printed_by(const run::RunResult& result) const;
    /// With no limit on its steps. Nothing if it could not be told.
    std::optional<bool> fails_in_the_end(const Model& model, FileView file, std::int64_t cost) const;
    run::RunOptions options_for(run::Sharing sharing, std::span<const std::string> inputs) const;
    /// Lowers the time limit to a little more than `cost`, which is in microseconds.
    static void limit_time(run::RunOptions& options, std::int64_t cost);
    /// The models, with those of one program of C or C++ built again to run faster.
    std::vector<Model> made_quicker(std::span<const int> models) const;
    std::vector<Baseline> baselines(const Unit& unit, std::span<const FileView> files,
                                    const std::vector<std::string>& inputs) const;
    /// `columns` are the places in `models` of those that belong to the unit.
    void answer_in(const Unit& unit, std::span<const FileView> files, const std::vector<std::string>& inputs,
                   std::span<const int> models, const std::vector<std::size_t>& columns, FaultAnswers& answers) const;

    const Reference& reference_;
    const Programs& programs_;
    mutable std::mutex mutex_;
    mutable bool is_compiled_ = false;
    mutable std::vector<Unit> units_;
    mutable std::vector<Model> models_;
};

}  // namespace tilesmith::custom
