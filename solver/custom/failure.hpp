#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "solver/base/error.hpp"
#include "solver/model/problem.hpp"

namespace tilesmith::custom {

/// One of the setter's programs has gone wrong on an input. Whoever catches this can look for a smaller input.
struct ProgramFailure : InputError {
    using Test = std::function<bool(const std::string& input)>;
    using Describe = std::function<std::string(const std::string& input)>;

    ProgramFailure(const std::string& cause, const Problem& of, std::vector<Instance> file, Test test = {},
                   Describe words = {})
        : InputError("{}", cause),
          problem(&of),
          instances(std::move(file)),
          recurs(std::move(test)),
          describe(std::move(words)) {}

    const Problem* problem;
    std::vector<Instance> instances;
    /// Whether it goes wrong in the same way on another input. Empty if the input is small already.
    Test recurs;
    /// The cause on such an input, with the file and line if they can be found. It may be slow.
    Describe describe;
};

/// What is wrong with the programs on one input, if anything.
using Check = std::function<std::optional<std::string>(const std::string& input)>;

/// Throws a ProgramFailure unless the check holds on `input`, which is the text of `file`.
inline void require(const Check& check, const Problem& problem, std::span<const Instance> file,
                    const std::string& input) {
    if (const auto cause = check(input))
        throw ProgramFailure(
            *cause, problem, {file.begin(), file.end()},
            [check](const std::string& other) { return check(other).has_value(); },
            [check](const std::string& other) { return check(other).value_or(""); });
}

}  // namespace tilesmith::custom
