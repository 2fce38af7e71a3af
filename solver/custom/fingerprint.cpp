#include "solver/custom/fingerprint.hpp"

#include <algorithm>

#include "solver/base/files.hpp"
#include "solver/base/hash.hpp"
#include "solver/base/text.hpp"
#include "solver/run/languages.hpp"

namespace tilesmith::custom {
namespace {

enum class Comments { kept, dropped };

std::string hash_of_programs(const ProblemFiles& files, const Description& description, Comments comments) {
    Hash hash;
    hash.add(description.input_json);
    for (const std::string& metric : description.metrics) hash.add(metric);
    for (const ListedSolution& solution : description.solutions) hash.add(solution.expect);
    const std::vector<std::string> programs = description.programs();
    for (const std::string& file : programs) {
        const run::ProgramSource source = files.program(file);
        const run::Language* const language = run::language_of(file);
        // The other languages have strings and patterns that could be taken for comments.
        const bool drops_comments = comments == Comments::dropped && run::has_flavour(file, run::Flavour::mutants);
        const auto add_code = [&](const std::string& text) {
            hash.add(drops_comments ? run::without_comments(text, language->syntax) : text);
        };
        hash.add(file);
        add_code(language ? with_plain_spaces(source.text) : source.text);
        const bool has_headers = language && language->siblings.named_in == run::included_headers.named_in;
        for (const auto& [name, text] : source.siblings)
            if (has_headers || std::ranges::count(programs, path_beside(file, name)) == 0) add_code(text);
    }
    for (const CommandLine& validator : description.validators)
        for (const std::string& argument : validator.arguments) hash.add(argument);
    if (description.call) hash.add(description.call_text);
    if (description.drawn_input) hash.add(description.drawn_input_json);
    if (description.checker.style != Checker::Style::testlib) hash.add(description.checker.style_name());
    for (const std::string& argument : description.checker.arguments) hash.add(argument);
    const Comparison& comparison = description.comparison;
    if (comparison.ignores_case) hash.add("ignore_case");
    if (comparison.has_tolerance()) hash.add(fmt::to_string(comparison.absolute_tolerance));
    if (comparison.relative_tolerance != comparison.absolute_tolerance)
        hash.add(fmt::to_string(comparison.relative_tolerance));
    return hash.text();
}

}  // namespace

std::string fingerprint_of(const ProblemFiles& files) {
    return hash_of_programs(files, files.description(), Comments::kept);
}

bool have_same_answers(const ProblemFiles& one, const ProblemFiles& other) {
    const auto hash_without_listed = [](const ProblemFiles& files) {
        Description description = files.description();
        description.solutions.clear();
        return hash_of_programs(files, description, Comments::dropped);
    };
    return hash_without_listed(one) == hash_without_listed(other);
}

bool only_adds_to(const ProblemFiles& earlier, const ProblemFiles& edited) {
    const Description before = earlier.description();
    Description after = edited.description();
    std::erase_if(after.solutions, [&](const ListedSolution& each) {
        return std::ranges::count(before.solutions, each.file, &ListedSolution::file) == 0;
    });
    return hash_of_programs(earlier, before, Comments::dropped) == hash_of_programs(edited, after, Comments::dropped);
}

}  // namespace tilesmith::custom
