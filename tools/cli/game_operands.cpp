#include "tools/cli/game_operands.hpp"

#include <algorithm>
#include <filesystem>

#include "db/catalog.hpp"
#include "solver/base/environment.hpp"
#include "solver/base/error.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/setter_problem.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/waiting.hpp"
#include "tools/import/manifest_reader.hpp"

namespace tilesmith {
namespace {

void check_flags_are_free(const Problem& problem, const std::vector<Command>& commands) {
    for (const Command& command : commands) {
        const std::vector<std::string> flags = option_names({}, command.options + std::vector{common_options()});
        for (const Metric& metric : problem.metrics)
            if (std::ranges::count(flags, metric.name) > 0)
                throw InputError(
                    "{0}{1}: '{2}' would become the flag --{2}, which '{3}' has already; choose another name",
                    problem.assets_place, custom::description_file, metric.name, command.name);
        check_flags_are_free(problem, command.subcommands);
    }
}

}  // namespace

bool is_written_as_path(std::string_view operand) {
    return operand.find('/') != std::string_view::npos || operand == ".";
}

const Problem* resolve_game(std::string_view operand, const std::vector<Command>& commands) {
    if (!is_written_as_path(operand)) return find_game(operand);
    const std::filesystem::path path(operand);
    std::error_code unreadable;
    if (!std::filesystem::exists(path / custom::description_file, unreadable) && path.extension() != ".json")
        return nullptr;
    const Problem& problem = custom::runnable_problem(custom::read_problem_folder(path), interruption());
    check_flags_are_free(problem, commands);
    return &problem;
}

const Problem* resolve_package(std::string_view operand, const std::vector<Command>& commands, bool trusted) {
    const Problem* const problem = problem_of_package(operand, trusted);
    if (problem && custom::has_problem_files(*problem)) check_flags_are_free(*problem, commands);
    return problem;
}

Games problems_in_catalog(const std::vector<std::string>& words, Console& console) {
    constexpr std::string_view with_equals = "--db=";
    std::string path = default_catalog();
    const auto end = std::ranges::find(words, "--");
    for (auto word = words.begin(); word != end; ++word) {
        if (*word == "--db" && word + 1 != end) path = word[1];
        if (word->starts_with(with_equals)) path = word->substr(with_equals.size());
    }
    return db::problems_in(path, wait_aloud(path, console), {gives_trust(words), interruption()});
}

bool gives_trust(const std::vector<std::string>& words) {
    const auto end = std::ranges::find(words, "--");
    return std::find(words.begin(), end, "--trust") != end;
}

std::string default_catalog() {
    return environment("TILESMITH_DB").value_or("tilesmith.db");
}

}  // namespace tilesmith
