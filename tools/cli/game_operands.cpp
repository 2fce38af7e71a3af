#include "tools/cli/game_operands.hpp"

#include <algorithm>
#include <filesystem>

#include "db/catalog.hpp"
#include "solver/base/environment.hpp"
#include "solver/builtin_games.hpp"
#include "solver/custom/fingerprint.hpp"
#include "solver/custom/setter_problem.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/waiting.hpp"

namespace tilesmith {

bool is_written_as_path(std::string_view operand) {
    return operand.find('/') != std::string_view::npos || operand == ".";
}

const Problem* resolve_game(std::string_view operand) {
    if (!is_written_as_path(operand)) return find_game(operand);
    const std::filesystem::path path(operand);
    std::error_code unreadable;
    if (!std::filesystem::exists(path / custom::description_file, unreadable) && path.extension() != ".json")
        return nullptr;
    return &custom::runnable_problem(custom::read_problem_folder(path), interruption());
}

const Problem& in_stored_version(const Problem& folder, const Games& stored) {
    custom::ProblemFiles files = custom::files_of(folder);
    for (const Problem* const each : stored) {
        if (*each == folder) break;
        if (each->name != folder.name || each->lacks_programs || !only_adds_to(custom::files_of(*each), files))
            continue;
        files.version = each->fingerprint;
        return custom::runnable_problem(files, interruption());
    }
    return folder;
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
