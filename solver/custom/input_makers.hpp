#pragma once

#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "solver/custom/fast_path.hpp"

namespace tilesmith::custom {

/// Runs the setter's `build` and generators. Each function throws an InputError if the program fails, and may be called
/// from several threads at once.
class InputMakers {
public:
    explicit InputMakers(const Programs& programs) : programs_(programs) {}

    std::vector<ProgramOutput> build(std::span<const std::string> drawn) const;
    ProgramOutput generate(const std::string& command_line) const;

private:
    run::RunResult build_plainly(const std::string& drawn) const;
    /// It is found by trying `build` on the first files that it is given.
    const FastPath& path_of_build(std::span<const std::string> drawn) const;

    const Programs& programs_;
    mutable std::mutex mutex_;
    mutable std::optional<FastPath> path_;
};

}  // namespace tilesmith::custom
