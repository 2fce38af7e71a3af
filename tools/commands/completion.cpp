#include <fmt/ranges.h>

#include <algorithm>

#include "solver/base/error.hpp"
#include "solver/base/text.hpp"
#include "tools/cli/arguments.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/manuals/completion.hpp"
#include "tools/commands/all_commands.hpp"

namespace tilesmith {
namespace {

ExitCode run_completion(const Arguments& arguments, Console& console) {
    const std::string& shell = arguments.operands().front();
    const std::vector<std::string> shells = completion_shells();
    if (std::ranges::find(shells, shell) == shells.end())
        throw UsageError("there are no completions for '{}'{}", shell, suggest_one_of(shell, shells));
    console.write(completion_script(shell, all_commands()));
    return ExitCode::ok;
}

}  // namespace

Command completion_command() {
    return {
        .name = "completion",
        .section = Section::share,
        .summary = "print a shell's completion script",
        .usage = fmt::to_string(fmt::join(completion_shells(), "|")),
        .operands = Range::exactly(1),
        .description =
            "Prints the script that lets a shell complete commands, games, options and their values. "
            "An installed tilesmith has put these where the shells look already.",
        .examples = {"completion bash > tilesmith.bash", "completion zsh > _tilesmith"},
        .run = run_completion,
    };
}

}  // namespace tilesmith
