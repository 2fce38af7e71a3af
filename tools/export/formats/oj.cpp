#include <fmt/format.h>

#include "tools/export/checker_source.hpp"
#include "tools/export/format.hpp"

namespace tilesmith {
namespace {

std::string write_oj(Package& package) {
    package.add_cases(package.all_cases(), "test/", ".out");
    const std::string command =
        fmt::format("oj test --tle {} --mle {} -c COMMAND", package.seconds(), package.set.limits.memory_mib);
    // With -N it compares tokens. Its -e is relative to the larger number, so a tolerance needs the checker.
    if (!allows_other_tokens(package.problem())) return fmt::format("in that folder, run '{} -N'", command);
    package.files[checker_name(package.problem(), "checker")] = checker_source(package, Protocol::testlib);
    if (package.files.contains("checker.py"))
        return fmt::format(R"(in that folder, run '{} --judge-command "python3 checker.py"')", command);
    return fmt::format("in that folder, run 'g++ -O2 -o checker checker.cpp' and '{} --judge-command ./checker'",
                       command);
}

}  // namespace

Format oj_format() {
    return {.name = "oj",
            .holds_statement = false,
            .holds_groups = false,
            .checker_languages = {".cpp", ".py"},
            .write = write_oj};
}

}  // namespace tilesmith
