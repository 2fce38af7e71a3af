#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <utility>

#include "solver/custom/programs.hpp"

namespace tilesmith::custom {

/// Checks a solution in C or C++ for undefined behaviour, with the strictest sanitizers that can run it. Where a
/// weaker check or none was made, the programs get a warning. It may be used from several threads at once.
class Sanitizers {
public:
    Sanitizers(const Programs& programs, std::string file) : programs_(programs), file_(std::move(file)) {}

    /// What they find on this input, with its line. Unless the solution `has_crashed` on its own, a lack of stack or
    /// memory is put down to the sanitizers.
    std::optional<std::string> finding(const std::string& input, bool has_crashed = false) const;

private:
    const Programs& programs_;
    std::string file_;
    /// How many of the sanitizers, from the strictest on, cannot start at all.
    mutable std::atomic<std::size_t> unusable_ = 0;
};

}  // namespace tilesmith::custom
