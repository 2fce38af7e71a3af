#include "tools/cli/options/judging.hpp"

#include <filesystem>
#include <set>

#include "solver/run/time_limit.hpp"
#include "tools/import/file_tree.hpp"

namespace tilesmith {
namespace {

std::vector<std::string> solutions_in(const std::filesystem::path& folder) {
    static const std::set<std::string> skipped_extensions{".h", ".hpp", ".o", ".class", ".pyc"};
    const FileTree tree(folder);
    std::vector<std::string> files;
    for (const auto& [file, open] : tree.files())
        if (!skipped_extensions.contains(std::filesystem::path(file).extension())) files.push_back(folder / file);
    if (files.empty()) throw InputError("{} holds no solutions", folder.string());
    return files;
}

}  // namespace

Option style_option() {
    return {"style",
            "STYLE",
            "whether to call a function or run the file on standard input (default: worked out)",
            {std::string(to_string(run::Style::function)), std::string(to_string(run::Style::program))}};
}

std::optional<run::Style> read_style(const Arguments& arguments) {
    const auto name = arguments.text("style");
    if (!name) return std::nullopt;
    return name == to_string(run::Style::function) ? run::Style::function : run::Style::program;
}

Option io_option() {
    return {"io", "NAME", "programs read NAME.in and write NAME.out, in place of standard input and output"};
}

run::IoFiles read_io_files(const Arguments& arguments) {
    std::string name = arguments.has("io") ? arguments.required("io") : "";
    if (name.find('/') != std::string::npos || name.ends_with(".in") || name.ends_with(".out"))
        throw UsageError("--io takes a name with no folder and no ending, such as 'tiles' for tiles.in, not '{}'",
                         name);
    return name.empty() ? run::IoFiles{} : run::IoFiles{name + ".in", name + ".out"};
}

std::vector<std::string> read_solution_files(const Arguments& arguments, std::size_t first) {
    std::vector<std::string> files;
    for (const std::string& operand : std::span(arguments.operands()).subspan(first)) {
        std::error_code unreadable;
        if (std::filesystem::is_directory(operand, unreadable))
            std::ranges::move(solutions_in(operand), std::back_inserter(files));
        else
            files.push_back(operand);
    }
    return files;
}

void warn_of_close_times(const std::vector<run::Judgement>& judgements, const run::JudgedSet& set, Console& console) {
    for (const run::Judgement& judgement : judgements)
        if (run::is_near_limit(judgement, set.limits))
            console.warn("{} takes {} ms on case {}, over half of the limit of {} s, so a slower judge may fail it",
                         judgement.solution, judgement.cases[judgement.slowest()].ms,
                         set.cases[judgement.slowest()].name, set.limits.time_ms / 1000.0);
}

}  // namespace tilesmith
