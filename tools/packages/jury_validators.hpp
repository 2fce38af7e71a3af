#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "solver/custom/validators.hpp"
#include "tools/import/contest_package.hpp"

namespace tilesmith {

/// The input validators of a package, with the arguments that each group gives them.
class JuryValidators {
public:
    /// If the package is trusted, it runs them on every case. It leaves out one that does not compile, that refuses all
    /// the cases or that accepts junk, with a warning.
    JuryValidators(const ContestPackage& package, const ReadOptions& options, const Task& task);

    /// With the arguments of the widest group.
    const std::vector<custom::CommandLine>& commands() const { return commands_; }
    /// The group whose arguments let the most cases pass, and of those the last.
    const std::string& widest_group() const { return widest_group_; }
    /// Why cases are refused in their own groups, by their places in the package.
    const std::map<std::size_t, std::string>& refusals() const { return refusals_; }

    /// In the widest group. It may be called from several threads at once.
    bool accepts(const std::string& input) const;

private:
    custom::CommandLine command_for(std::size_t validator, std::size_t test) const;
    /// Nothing if it is of no use, or else why it refuses some cases.
    std::optional<std::map<std::size_t, std::string>> try_on_cases(std::size_t validator, const ReadOptions& options,
                                                                   const Task& task) const;
    std::size_t find_widest_case() const;

    const ContestPackage& package_;
    custom::Programs programs_;
    custom::Validators validators_{programs_};
    std::vector<std::size_t> usable_;
    std::vector<custom::CommandLine> commands_;
    std::string widest_group_;
    std::map<std::size_t, std::string> refusals_;
};

}  // namespace tilesmith
