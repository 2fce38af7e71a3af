#include <fmt/format.h>

#include "tools/export/formats/icpc.hpp"
#include "tools/export/markup.hpp"

namespace tilesmith {
namespace {

std::string write_kattis(Package& package) {
    add_icpc_files(package, IcpcVersion::legacy);
    package.files[fmt::format("problem_statement/problem.{}.tex", package.language)] =
        fmt::format("%% plainproblemname: {}\n{}", on_one_line(package.set.title), icpc_statement(package));
    return "it is ready for Kattis, which derives the time limit from the accepted solutions";
}

}  // namespace

Format kattis_format() {
    return {.name = "kattis",
            .names = icpc_names,
            .zip_has_folder = true,
            .holds_solutions = true,
            .checker_languages = {".cpp", ".py"},
            .write = write_kattis};
}

}  // namespace tilesmith
