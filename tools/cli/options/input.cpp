#include "tools/cli/options/input.hpp"

#include "tools/cli/options/shared.hpp"

namespace tilesmith {

ReadOptions told_to(Console& console, ReadOptions options) {
    options.warn = [&console](const std::string& message) { console.warn("{}", message); };
    options.note = [&console](const std::string& message) { console.note("{}", message); };
    return options;
}

ReadOptions read_input_options(const Arguments& arguments, const Problem& game, Console& console) {
    ReadOptions options = read_package_options(arguments, console);
    options.problem = &read_problem(arguments, game);
    options.chosen_rules = read_rules(arguments, game);
    if (arguments.has("max-side")) options.max_side = read_max_side(arguments, game);
    return options;
}

ReadOptions read_package_options(const Arguments& arguments, Console& console) {
    return told_to(console, {.trusts_packages = arguments.has("trust")});
}

ContestPackage read_package(const std::string& path, const Arguments& arguments, Console& console) {
    ContestPackage package(FileTree(path, read_task(arguments, console)), read_package_options(arguments, console));
    package.take_loose_programs();
    for (const std::string& file : arguments.list("solution")) package.add_solution(file);
    return package;
}

std::vector<std::string> files_or_standard_input(const Arguments& arguments) {
    return arguments.operands().empty() ? std::vector<std::string>{"-"} : arguments.operands();
}

}  // namespace tilesmith
