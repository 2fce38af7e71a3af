#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "solver/custom/fast_path.hpp"

namespace tilesmith::custom {

/// Asks a problem's validators. `group` is empty for an input that belongs to none. It may be used from several
/// threads.
class Validators {
public:
    explicit Validators(const Programs& programs) : programs_(programs) {}

    /// Why one of them refuses an input, if one does. Each gets a plain run.
    std::optional<std::string> refusal(const std::string& input, const std::string& group) const;

    /// The same for one of the programs, whether or not the description lists it so.
    std::optional<std::string> refusal_by(const CommandLine& validator, const std::string& input,
                                          const std::string& group = {}) const;
    /// Warns of any that accepts junk, and finds out how they can be run quickly. It must come before trace().
    void try_out(std::span<const std::string> inputs);
    /// For a search: a trace for each input, with only its refusal and its cost.
    std::vector<Trace> trace(std::span<const std::string> inputs, const std::string& group) const;

private:
    run::RunOptions options_for(const CommandLine& validator, const std::string& group, run::Sharing sharing) const;
    std::optional<std::string> refusal_in(const CommandLine& validator, const run::RunResult& result) const;
    void warn_of_crash(const CommandLine& validator, const run::RunResult& result) const;

    const Programs& programs_;
    std::vector<Lazy<FastPath>> paths_;
};

}  // namespace tilesmith::custom
