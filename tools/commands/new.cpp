#include <fmt/format.h>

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
#include "tools/export/staged_output.hpp"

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

    const std::string example = arguments.text("from").value_or(std::string(standard_example));
    const Files files = embedded_folder(fmt::format("{}/{}", examples_folder, example));
    const InterruptGuard guard;
    StagedOutput output(folder, {.stop = interruption()});
    check_place_is_free(folder);  // Another run may have had its turn first.
    output.commit_folder(files);

    const std::string description(custom::description_file);
    console.note("Made {}/ from the example '{}'. Its rules are in {}, and its input format is in {}.", folder.string(),
                 example, custom::read_description(files.at(description), description).solution, description);
    console.note("Next: tilesmith suite {} --to domjudge --out {}",
                 shell_word((std::filesystem::path(".") / folder).string()), shell_word(name + ".zip"));
    return ExitCode::ok;
}

}  // namespace

Command new_command() {
    const Option from{"from", "EXAMPLE", fmt::format("the problem to start from (default: {})", standard_example),
                      example_names()};
    return {.name = "new",
            .section = Section::make,
            .summary = "start a problem of your own, as a working folder to edit",
            .usage = "NAME",
            .operands = Range::exactly(1),
            .description =
                "Makes the folder NAME with a problem.json, a reference solution, a statement, a sample, and further "
                "right and wrong solutions. The problem is named after the folder. Edit these files, and give ./NAME "
                "to any command that takes a game.",
            .options = {{"Problem", {from}}},
            .examples = {"new forest", "new chains --from groups", "new squares --from block4"},
            .run = run_new};
}

}  // namespace tilesmith
