#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <string>
#include <vector>

#include "solver/base/assets.hpp"
#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/description.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/input.hpp"
#include "tools/cli/options/shared.hpp"
#include "tools/export/staged_output.hpp"
#include "tools/packages/gaps.hpp"
#include "tools/packages/problem_folder.hpp"

namespace tilesmith {
namespace {

constexpr std::string_view examples_folder = "examples/problems";
constexpr std::string_view standard_example = "maze";

std::vector<std::string> example_names() {
    const std::string prefix = fmt::format("{}/", examples_folder);
    const std::string suffix = fmt::format("/{}", custom::description_file);
    std::vector<std::string> names;
    for (const auto& [path, content] : embedded_files())
        if (path.starts_with(prefix) && path.ends_with(suffix))
            names.emplace_back(path.substr(prefix.size(), path.size() - prefix.size() - suffix.size()));
    return names;
}

bool can_name_problem(const std::string& name) {
    try {
        custom::check_problem_name(name, {});
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// A name that is like `name`, and that a problem can have.
std::string nearest_problem_name(const std::string& name) {
    std::string plain;
    for (const unsigned char each : name) {
        if (std::isalnum(each) != 0)
            plain += static_cast<char>(each);
        else if (!plain.empty() && !plain.ends_with('-'))
            plain += '-';
    }
    if (plain.ends_with('-')) plain.pop_back();
    for (const std::string& candidate : {plain, "my-" + plain})
        if (!plain.empty() && can_name_problem(candidate)) return candidate;
    return "my-problem";
}

void check_place_is_free(const std::filesystem::path& folder) {
    std::error_code unreadable;
    if (std::filesystem::exists(std::filesystem::symlink_status(folder, unreadable)))
        throw InputError("'{}' is there already, and 'new' replaces nothing; choose another name", folder.string());
}

/// Without a validator, only the setter knows how far the numbers may go.
void tell_of_guesses(const Study& study, const std::string& path, Console& console) {
    if (!study.draft) return;
    console.note("The inputs read as {}. Each guess has a comment in {}.", dump_json(study.draft->lines),
                 custom::description_file);
    for (const infer::Draft::Value& value : study.draft->values)
        if (constexpr std::size_t few = 6; value.choices.is_array() && value.choices.size() > few)
            console.warn("{} can only be one of the {} words or numbers that the tests have", value.name,
                         value.choices.size());
    if (study.has_validator() && study.package.is_trusted()) return;
    std::vector<std::string> ranges;
    for (const infer::Draft::Value& value : study.draft->values)
        if (value.is_range() && !value.is_coordinate)
            ranges.push_back(fmt::format("{} ({})", value.name, value.range_text()));
    if (study.draft->boards)
        ranges.push_back(fmt::format("the number of boards (1..{}) and their totals", study.draft->boards->most));
    if (!ranges.empty())
        console.warn("these limits are only what the tests reach, so fill in the true ones: {}",
                     fmt::join(ranges, ", "));
    if (study.has_validator()) console.note("With --trust, the validator of {} would give the true limits", path);
}

Files files_from_package(const std::string& path, const Arguments& arguments, Console& console) {
    const ContestPackage package = read_package(path, arguments, console);
    const Task task = read_task(arguments, console);
    Study study(package, read_time_ms(arguments), read_package_options(arguments, console), task);
    try {
        if (package.is_trusted()) try_solutions_in_a_search(study, task);
    } catch (const Error& error) {
        console.warn("'suite' will need an edit first: {}", error.what());
    }
    tell_of_guesses(study, path, console);
    for (const std::string& file : study.references)
        if (const std::string objection = study.objection_to(file); !objection.empty())
            console.warn("{} is accepted, but {}", file, objection);
    if (study.draft && study.needs_tests)
        console.warn("the validator refuses most drawn inputs, so some of the tests are kept as \"boards\"");
    return problem_folder_of(study);
}

/// An example's name comes before a folder's, which can be written as a path.
bool names_package(const std::string& from, const Arguments& arguments) {
    const std::vector<std::string> examples = example_names();
    if (std::ranges::count(examples, from) > 0) {
        arguments.forbid({"trust", "solution", "time-limit"},
                         fmt::format("needs a package, but '{0}' is an example; for a folder, write ./{0}", from));
        return false;
    }
    if (!FileTree::is_tree(from))
        throw UsageError("--from cannot be '{}', which is no folder or zip{}", from, suggest_one_of(from, examples));
    return true;
}

ExitCode run_new(const Arguments& arguments, Console& console) {
    std::filesystem::path folder = std::filesystem::path(arguments.operands().front()).lexically_normal();
    if (!folder.has_filename()) folder = folder.parent_path();
    check_place_is_free(folder);
    // The examples state no name, so the problem takes its folder's.
    const std::string name = folder.filename();
    if (!can_name_problem(name))
        throw UsageError(
            "'{}' cannot name a problem: a name is up to 100 letters, digits, '_', '-' and '.', and not that of a "
            "built-in game; try '{}'",
            name, nearest_problem_name(name));

    const std::string from = arguments.text("from").value_or(std::string(standard_example));
    const bool is_package = names_package(from, arguments);
    const InterruptGuard guard;
    Files files = is_package ? files_from_package(from, arguments, console)
                             : embedded_folder(fmt::format("{}/{}", examples_folder, from));
    files.emplace(".gitignore", "/tilesmith.db*\n__pycache__/\n");
    StagedOutput output(folder, {.stop = interruption()});
    check_place_is_free(folder);  // Another run may have had its turn first.
    output.commit_folder(as_output(files));

    const std::string description(custom::description_file);
    console.note("Made {}/ from {}'{}'. Its rules are in {}, and its input format is in {}.", folder.string(),
                 is_package ? "" : "the example ", from,
                 custom::read_description(files.at(description), description).solution, description);
    console.note("Next: tilesmith suite {} --to domjudge --out {}",
                 shell_word((std::filesystem::path(".") / folder).string()), shell_word(name + ".zip"));
    return ExitCode::ok;
}

}  // namespace

Command new_command() {
    const OptionGroup options{
        "Problem",
        {{"from", "SOURCE",
          fmt::format(
              "a contest package, a folder with a solution and some inputs, or one of the examples {} (default: {})",
              fmt::join(example_names(), ", "), standard_example)},
         {.name = "solution", .value = "FILE", .help = "a right solution for a package that has none", .repeats = true},
         time_limit_option(),
         trust_option(),
         jobs_option()}};
    return {
        .name = "new",
        .section = Section::make,
        .summary = "start a problem of your own, as a working folder to edit",
        .usage = "NAME",
        .operands = Range::exactly(1),
        .description =
            "Makes the folder NAME with a problem.json, a reference solution, a statement, a sample, and further "
            "right and wrong solutions. The problem is named after the folder. Edit these files, and give ./NAME "
            "to any command that takes a game. From a package, it infers the input's description, with a comment on "
            "each guess. The package's code runs only with --trust, which lets its validator give the true limits.",
        .options = {options},
        .examples = {"new forest", "new chains --from groups", "new again --from old-problem/ --trust"},
        .run = run_new};
}

}  // namespace tilesmith
