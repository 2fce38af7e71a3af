#include "tools/cli/options/packages.hpp"

#include "tools/cli/options/input.hpp"
#include "tools/cli/options/shared.hpp"

namespace tilesmith {

ReadOptions read_package_options(const Arguments& arguments, Console& console) {
    return told_to(console, {.trusts_packages = arguments.has("trust")});
}

ContestPackage read_package(const std::string& path, const Arguments& arguments, Console& console) {
    ContestPackage package(FileTree(path, read_task(arguments, console)), read_package_options(arguments, console));
    package.take_loose_programs();
    for (const std::string& file : arguments.list("solution")) package.add_solution(file);
    return package;
}

std::optional<int> read_time_ms(const Arguments& arguments) {
    return arguments.has("time-limit") ? std::optional(read_time_and_memory(arguments, {}).time_ms) : std::nullopt;
}

}  // namespace tilesmith
