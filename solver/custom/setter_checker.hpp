#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "solver/custom/memo.hpp"
#include "solver/custom/programs.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith::custom {

/// Asks a problem's checker. If the checker itself fails, that is no verdict: each function then throws a SystemError
/// with its words. It may be used from several threads at once.
class SetterChecker {
public:
    explicit SetterChecker(const Programs& programs) : programs_(programs) {}

    Ruling rule_on(const std::string& input, std::string_view expected, std::string_view given) const;

    /// What to tell the setter if it refuses what the reference has `printed`.
    std::optional<std::string> find_refusal(const std::string& input, std::string_view answer,
                                            std::string_view printed) const;
    /// Why it is plainly broken, if it is: it must accept the right answer to an input, and refuse junk and silence. It
    /// must also give a verdict on `other`, the answer to another input.
    std::optional<std::string> find_flaw(const std::string& input, std::string_view answer,
                                         std::string_view other) const;

private:
    run::RunResult run(const std::string& input, std::string_view expected, std::string_view given) const;

    run::RunResult run_in(const run::Program& program, const std::string& input, std::string_view expected,
                          std::string_view given) const;
    /// Null if it cannot be served.
    ProgramPointer build_served() const;

    const Programs& programs_;
    mutable std::atomic<int> runs_ = 0;
    Lazy<ProgramPointer> served_{[this] { return build_served(); }};
    /// Many mutants print the same wrong answer.
    Memo<Ruling> rulings_;
};

}  // namespace tilesmith::custom
