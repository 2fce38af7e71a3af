#include "tools/export/disclosure.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "solver/base/files.hpp"
#include "solver/base/markdown.hpp"
#include "solver/base/text.hpp"
#include "solver/base/tokens.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/model/input_text.hpp"
#include "solver/model/statement_comments.hpp"

namespace tilesmith {
namespace {

bool holds_text(const Package& package, std::string_view text) {
    return std::ranges::any_of(
        package.files, [&](const auto& file) { return file.second.text.find(trimmed(text)) != std::string::npos; });
}

void withhold_origins(TestSet& set, bool is_whole_set) {
    if (!is_whole_set) set.seed.reset();
    if (set.seed) return;
    // A set that was picked by hand has no seed, but the commands that made its boards have those of other sets.
    for (TestCase& test : set.cases)
        if (!is_whole_set || test.first().origin.starts_with("tilesmith ")) test.set_origin("");
}

/// The statement, the samples and the checker, without which the package could not be converted or judged.
Files files_without_programs(const custom::ProblemFiles& folder) {
    const custom::Description description = folder.description();
    std::set<std::string> open{std::string(custom::description_file)};
    for (const auto& [language, file] : description.statements) open.insert(file);
    for (const std::string& sample : description.samples)
        open.insert({sample, folder.answer_file_of(sample).value_or(sample)});
    Files files;
    for (const auto& [path, content] : folder.files)
        if (open.contains(path) || !picture_type(path).empty()) files[path] = content;
    if (const std::string& checker = description.checker.file; !checker.empty())
        files[checker] = folder.standalone(checker);
    return files;
}

/// The text stays as the setter wrote it if it has none of the keys.
void erase_keys(std::string& description, const std::vector<std::string>& keys) {
    Json json = parse_json(description, custom::description_file);
    std::size_t erased = 0;
    for (const std::string& key : keys) erased += json.erase(key);
    if (erased > 0) description = dump_json(json, /*indent=*/2) + '\n';
}

/// A group's own cases may be made by commands.
void erase_commands_of_groups(std::string& description) {
    Json json = parse_json(description, custom::description_file);
    std::size_t erased = 0;
    if (json.contains("groups"))
        for (Json& group : json["groups"]) erased += group.is_object() ? group.erase("boards") : 0;
    if (erased > 0) description = dump_json(json, /*indent=*/2) + '\n';
}

/// The setter may have made one of the folder's samples a secret case.
void withhold_secret_samples(Files& files, const custom::ProblemFiles& folder, const TestSet& set) {
    const std::vector<std::string> samples = folder.description().samples;
    const auto is_public = [&](const std::string& sample) {
        return std::ranges::any_of(set.cases, [&](const TestCase& test) {
            return test.sample && have_same_tokens(folder.at(sample), input_text(test.records()));
        });
    };
    if (std::ranges::all_of(samples, is_public)) return;
    for (const std::string& sample : samples) {
        files.erase(folder.answer_file_of(sample).value_or(sample));
        files.erase(sample);
    }
    erase_keys(files.at(std::string(custom::description_file)), {"samples"});
}

}  // namespace

void refuse_solution_in_checker(const Problem& problem) {
    if (!custom::has_problem_files(problem) || problem.lacks_programs) return;
    const custom::ProblemFiles folder = custom::files_of(problem);
    const custom::Description description = folder.description();
    const std::string& checker = description.checker.file;
    if (checker.empty()) return;
    run::ProgramSource source = folder.program(checker);
    const std::string whole = run::as_one_file(source);
    std::vector<std::string> solutions{description.solution};
    for (const ListedSolution& listed : description.solutions) solutions.push_back(listed.file);
    for (auto& [path, text] : source.siblings) {
        if (std::ranges::count(solutions, path_beside(checker, path)) == 0) continue;
        // It may be named only in a comment.
        text.clear();
        if (run::as_one_file(source) != whole)
            throw InputError(
                "the checker {} brings in the solution {}, which this format would give away; move what it "
                "needs to a file of its own, or add --with-sources",
                folder.place + checker, path);
    }
}

Files withhold_secrets(Package& package, bool is_whole_set) {
    TestSet& set = package.set;
    withhold_origins(set, is_whole_set);
    std::erase_if(set.materials.solutions,
                  [&](const ListedSolution& each) { return !holds_text(package, each.source); });
    for (auto& [language, statement] : set.materials.statements) statement.text = as_published(statement.text);
    if (!custom::has_problem_files(*set.problem)) return {};

    // A problem runs only with all its programs, so if one must go, the others are of no use.
    const custom::ProblemFiles folder = custom::files_of(*set.problem);
    const auto is_held = [&](const std::string& file) { return holds_text(package, folder.standalone(file)); };
    const bool holds_all =
        !set.problem->lacks_programs && std::ranges::all_of(folder.description().programs(), is_held);
    Files files = holds_all ? folder.files : files_without_programs(folder);
    for (const auto& [language, file] : folder.description().statements) files[file] = as_published(files.at(file));
    withhold_secret_samples(files, folder, set);
    std::string& description = files.at(std::string(custom::description_file));
    if (!holds_all) erase_keys(description, {"validator", "solutions", "build"});
    // They would make the secret cases again.
    for (const std::string& file : folder.description().generator_files)
        if (std::ranges::count(folder.description().programs(), file) == 0) files.erase(file);
    erase_keys(description, {"generators", "boards"});
    if (!folder.description().generator_files.empty()) erase_commands_of_groups(description);
    if (!set.seed) erase_keys(description, {"seed", "groups"});
    return files;
}

}  // namespace tilesmith
