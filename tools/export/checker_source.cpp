#include "tools/export/checker_source.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "solver/base/error.hpp"
#include "solver/custom/setter_problem.hpp"
#include "tools/export/assets/checker/parts.hpp"
#include "tools/export/assets/checker/text_hash.hpp"
#include "tools/export/cpp_code.hpp"
#include "tools/export/joined_source.hpp"
#include "tools/export/setter_programs.hpp"

namespace tilesmith {
namespace {

std::string known_cases_code(const Package& package) {
    CodeList cases;
    package.for_each_case(package.all_cases(), [&](std::size_t index) {
        const std::string answer = words_of(package.answer_text(index));
        cases.push_back(fmt::format("{{{:#x}, {:#x}, {}}}", text_hash(package.input_text(index)), text_hash(answer),
                                    allows_other_tokens(package.problem()) ? string_code(answer) : "nullptr"));
    });
    return on_own_lines(cases);
}

}  // namespace

bool allows_other_tokens(const Problem& problem) {
    return has_checker(problem) || problem.comparison.has_tolerance() || problem.comparison.ignores_case;
}

bool needs_checker_for_lines(const Package& package) {
    // Only a built-in game whose answers are single words, with none but our own solutions, can do without.
    const auto has_several_words = [](const TestCase& each) {
        return each.answer().find_first_of(" \n") != std::string::npos;
    };
    return allows_other_tokens(package.problem()) || custom::has_problem_files(package.problem()) ||
           std::ranges::any_of(package.set.cases, has_several_words) ||
           !std::ranges::all_of(package.submissions, &Submission::is_ours);
}

std::string checker_name(const Problem& problem, const std::string& stem) {
    const std::string file = setter_checker(problem).file;
    return stem + (file.empty() ? ".cpp" : standard_extension(file));
}

std::string checker_source(const Package& package, Protocol protocol) {
    const Problem& problem = package.problem();
    if (!setter_checker(problem).file.empty()) return setter_checker_source(problem, protocol);
    if (problem.needs_checker() && !supplies(problem, "checker.cpp"))
        throw InputError("{} has several right answers, but no checker that a package can hold", problem.name);
    const bool may_lack_answer = protocol == Protocol::hustoj;
    Json values{{"protocol", protocol_code(protocol)},
                {"absolute_tolerance", fmt::to_string(problem.comparison.absolute_tolerance)},
                {"relative_tolerance", fmt::to_string(problem.comparison.relative_tolerance)},
                {"ignores_case", fmt::to_string(problem.comparison.ignores_case)},
                {"may_lack_answer", may_lack_answer}};
    JoinedSource source(problem);
    if (may_lack_answer && supplies(problem, "solution.hpp")) {
        source.add_own("solution.hpp").add_shared("checker/answer_by_solving.cpp");
    } else if (may_lack_answer) {
        source.add_shared("checker/answer_from_table.cpp");
        values["known_cases"] = known_cases_code(package);
    }
    if (problem.needs_checker())
        source.add_own("checker.cpp").add_shared("checker/grid_of_input.cpp");
    else
        source.add_shared("checker/compare_words.cpp");
    if (protocol == Protocol::polygon) source.add_shared("testlib_if_supplied.hpp");
    return source.add_shared("checker/main.cpp").render(values);
}

}  // namespace tilesmith
