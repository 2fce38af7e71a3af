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
    /// The members must compile.
    Panel(const ContestPackage& package, std::vector<std::string> members, const Limits& limits, StopToken stop);

    const std::vector<std::string>& members() const { return members_; }

    struct Vote {
        /// What most of them print. Nothing if there is a tie, or if none has ended well.
        std::optional<std::string> answer;
        /// The members that crash or are outvoted; in a tie, all that differ from another.
        std::set<std::string> losers;
        /// "a.cpp prints '3'; b.cpp and c.py print '4'"
        std::string account;
    };
    /// By a plain run of each. One that has undefined behaviour there has no say, and one that runs out of time on a
    /// large input abstains.
    Vote vote(const std::string& input) const;

    run::RunResult run_plainly(const std::string& member, const std::string& input) const {
        return programs_.plain(member)->run(input, options_for(input.size(), run::Sharing::nothing));
    }
    std::optional<std::string> undefined_behaviour(const std::string& member, const std::string& input) const {
        return sanitizers_.at(member).finding(input);
    }

    struct Fault {
        std::string member;
        bool is_undefined_behaviour = false;
        std::string input;
    };
    /// For each member and kind of fault, the first of the inputs that shows it, apart from the `known` ones. A slow
    /// member does not get to the last inputs.
    std::vector<Fault> find_faults(std::span<const std::string> inputs, std::span<const Fault> known,
                                   const Task& task) const;

    /// Of checks that could not be made.
    std::vector<std::string> take_warnings() const { return programs_.take_warnings(); }

private:
    run::RunOptions options_for(std::size_t input_size, run::Sharing sharing) const;
    /// As far as its time goes, and up to its first failure.
    std::vector<run::RunResult> run_quickly(const std::string& member, std::span<const std::string> inputs) const;
    bool agree(const std::string& input, const std::string& answer, const std::string& output) const;

    std::vector<std::string> members_;
    custom::Programs programs_;
    run::Rule rule_;
    std::map<std::string, custom::Sanitizers> sanitizers_;
};

}  // namespace tilesmith
