#include "tools/export/checker_source.hpp"
#include "tools/export/format.hpp"

namespace tilesmith {
namespace {

std::string write_plain(Package& package) {
    package.add_cases(package.all_cases(), "", ".out");
    if (allows_other_tokens(package.problem()))
        package.files[checker_name(package.problem(), "checker")] = checker_source(package, Protocol::testlib);
    return "'tilesmith judge' runs solutions on it";
}

}  // namespace

Format plain_format() {
    return {.name = "plain",
            .holds_statement = false,
            .checker_languages = {".cpp", ".c", ".py", ".js"},
            .takes_cms_checker = true,
            .write = write_plain};
}

}  // namespace tilesmith
