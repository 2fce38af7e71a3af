#include "solver/base/error.hpp"
#include "solver/base/files.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/setter_problem.hpp"
#include "solver/format/strict_reader.hpp"
#include "solver/model/trust.hpp"
#include "tools/cli/options/catalog.hpp"
#include "tools/cli/options/input.hpp"
#include "tools/cli/options/shared.hpp"

namespace tilesmith {
namespace {

/// A file that is not there is invalid too.
std::optional<std::string> why_file_is_invalid(const std::string& path, const Problem& problem, int max_side) {
    try {
        const Source source = open_source(path);
        const std::optional<Violation> violation = find_violation(source, problem, max_side);
        return violation ? std::optional(violation->describe(source.name)) : std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

ExitCode run_validate(const Arguments& arguments, Console& console) {
    const Problem& problem = read_problem(arguments, *arguments.game());
    const int max_side = read_max_side(arguments, problem);
    const std::vector<std::string> paths = files_or_standard_input(arguments);
    int invalid = 0;
    for (const std::string& path : paths) {
        if (const auto cause = why_file_is_invalid(path, problem, max_side)) {
            console.error("{}", *cause);
            ++invalid;
        }
    }
    if (problem.lacks_programs)
        console.warn("checked only \"input\", and ran no validator: {}", how_to_run(problem));
    else if (!can_run(problem) && !custom::files_of(problem).description().validators.empty())
        console.warn("skipped the validator of {}; --trust runs it", problem.name);
    if (invalid == 0)
        console.note("{} valid", counted(std::ssize(paths), "file"));
    else if (paths.size() > 1)
        console.note("{} of {} files invalid", invalid, paths.size());
    return invalid == 0 ? ExitCode::ok : ExitCode::failed;
}

}  // namespace

Command validate_command() {
    return {.name = "validate",
            .section = Section::check,
            .summary = "check test inputs byte for byte, as a judge does",
            .game = GameOperand::required,
            .uses_catalog = false,
            .usage = "[FILE...]",
            .operands = Range::at_least(0),
            .description =
                "Checks that each file, or standard input, is exactly one board of judge text within the game's "
                "limits: the line 'm n', then m rows of n cells, each line ended by LF, and nothing else. For each "
                "file that is not, it names the line, the column and the cause. 'solve --format text' turns an "
                "untidy file into a valid one. For a problem folder, the file must fit its \"input\" and pass its "
                "validator.",
            .options = std::vector<OptionGroup>{{"Options", {max_side_option(), trust_option()}}} + rule_options(),
            .examples = {"validate block4 cases/*.in", "validate sichuan large.in --max-side 300"},
            .run = run_validate};
}

}  // namespace tilesmith
