#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "solver/custom/sanitizers.hpp"
#include "tools/import/contest_package.hpp"

namespace tilesmith {

/// The accepted solutions of a package, held to each other on inputs that have no answer yet. It may be used from
/// several threads at once.
class Panel {
public:
    /// The members must compile. They are held to the rule and the limits of the set.
    Panel(const ContestPackage& package, std::vector<std::string> members, const run::JudgedSet& set, StopToken stop);

    struct Vote {
        /// What most of them print. Nothing if there is a tie, or if none has ended well.
        std::optional<std::string> answer;
        /// The members that crash or are outvoted; in a tie, all that differ from another. If the checker fails on
        /// every output, it loses in their place.
        std::set<std::string> losers;
        /// "a.cpp: '3'; b.cpp, c.py: '4'"
        std::string account;
    };
    /// By a plain run of each. One that has undefined behaviour there has no say, and one that runs out of time on a
    /// large input abstains.
    Vote vote(const std::string& input) const;

    run::RunResult run_plainly(const std::string& member, const std::string& input) const {
        return programs_.plain(member)->run(input, options_for(input.size(), run::Sharing::nothing));
    }
    /// An assertion that fails in a plain run too is only a crash.
    std::optional<std::string> undefined_behaviour(const std::string& member, const std::string& input) const {
        const std::optional<std::string> finding = sanitizers_.at(member).finding(input);
        return finding && !run_plainly(member, input).has_failed_assertion() ? finding : std::nullopt;
    }

    /// Whether the checker fails when it is asked to compare this output with itself.
    bool breaks_checker(const std::string& input, const std::string& output) const {
        return !agree(input, output, output).has_value();
    }

    struct Fault {
        std::string member;
        bool is_undefined_behaviour = false;
        std::string input;
    };
    struct Screening {
        /// For each member and kind of fault, the first of the inputs that shows it.
        std::vector<Fault> faults;
        /// The members whose time ran out before the last input.
        std::set<std::string> unfinished;
        std::set<std::string> unfinished_under_sanitizers;
    };
    /// It does not look again for the faults that are `known`.
    Screening screen(std::span<const std::string> inputs, std::span<const Fault> known, const Task& task) const;

    /// The warnings about checks that could not be made.
    std::vector<std::string> take_warnings() const { return programs_.take_warnings(); }

private:
    run::RunOptions options_for(std::size_t input_size, run::Sharing sharing) const;
    /// Nothing if the checker fails, as it may where the output is better than what it is told is the answer.
    std::optional<bool> agree(const std::string& input, const std::string& answer, const std::string& output) const;

    std::vector<std::string> members_;
    std::string checker_;
    custom::Programs programs_;
    run::Rule rule_;
    std::map<std::string, custom::Sanitizers> sanitizers_;
};

}  // namespace tilesmith
