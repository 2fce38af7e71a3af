#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solver/base/random.hpp"
#include "solver/model/constraints.hpp"
#include "solver/run/case_runner.hpp"
#include "solver/run/solution.hpp"

namespace tilesmith {

/// Works out the record's score first, if the constraints are about it.
bool rate_and_check(const Constraints& constraints, Record& record);

/// A file of several boards on which a solution fails.
struct FileFailure {
    Case file;
    run::CaseResult result;
    bool is_minimal = false;
};

/// Tries a solution on whole files, where the format holds several boards. Only those show state that is left over from
/// an earlier board, or a solution that is slow over many.
class FileTrials {
public:
    FileTrials(const run::Solution& solution, const Constraints& constraints, std::uint64_t seed)
        : solution_(solution), constraints_(constraints), random_(seed) {}

    /// Packs some files from the `stock`, which is sorted by size, and returns the first that fails.
    std::optional<FileFailure> find(std::span<const Record> stock, run::Clock::time_point deadline);
    /// Drops boards, and then shrinks each of the rest, for as long as the verdict stays.
    FileFailure shrink(FileFailure failure, run::Clock::time_point deadline) const;
    /// Nothing if the solution passes the file of these boards, or if that file is not valid. Throws OutOfTime.
    std::optional<FileFailure> try_file(std::vector<Record> boards, run::Clock::time_point deadline) const;

private:
    const run::Solution& solution_;
    const Constraints& constraints_;
    Random random_;
};

}  // namespace tilesmith
