#include "tools/export/programs.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>

#include "solver/base/template.hpp"
#include "solver/custom/setter_problem.hpp"
#include "tools/export/joined_source.hpp"
#include "tools/export/passages.hpp"
#include "tools/export/setter_programs.hpp"

namespace tilesmith {
namespace {

/// A tag that a type checker takes for a number.
constexpr Delimiters python_number_tags{"int(\"{{", "}}\")"};

}  // namespace

std::string protocol_code(Protocol protocol) {
    constexpr std::array names{"testlib", "polygon", "kattis", "cms", "hustoj"};
    return fmt::format("Protocol::{}", names.at(static_cast<std::size_t>(protocol)));
}

Json validator_statuses(Protocol protocol) {
    const bool is_kattis = protocol == Protocol::kattis;
    return {{"exit_valid", is_kattis ? 42 : 0}, {"exit_invalid", is_kattis ? 43 : 3}};
}

bool supplies(const Problem& problem, const std::string& part) {
    return !custom::has_problem_files(problem) && problem.assets.contains(part);
}

bool has_checker(const Problem& problem) {
    return problem.needs_checker() || !setter_checker(problem).file.empty();
}

std::vector<Submission> accepted_solutions(const Problem& problem) {
    std::vector<Submission> solutions;
    if (supplies(problem, "solution.hpp"))
        solutions.push_back(
            {"solution.cpp", JoinedSource(problem).add_own("solution.hpp").add_shared("solution.cpp").render()});
    if (supplies(problem, "solution.py")) {
        const std::string body =
            render_template(problem.assets.at("solution.py"), rule_values(problem), python_number_tags);
        // The first line tells judges that also know Python 2 which language this is.
        solutions.push_back(
            {"solution.py", fmt::format("#!/usr/bin/env python3\n# {}\n{}", source_credit(problem), body)});
    }
    return solutions;
}

}  // namespace tilesmith
