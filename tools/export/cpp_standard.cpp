#include "tools/export/cpp_standard.hpp"

#include "solver/base/error.hpp"
#include "solver/run/native.hpp"

namespace tilesmith {
namespace {

/// The compiler's first error; empty if it has none.
std::string syntax_error_in(const Package& package, const std::string& source, int year) {
    run::ProgramSource program{"program.cpp", source};
    // A testlib validator for Polygon has this header beside it.
    if (const auto header = package.files.find("files/testlib.h"); header != package.files.end())
        program.siblings["testlib.h"] = header->second.text;
    return run::find_cpp_error(program, year == 23 ? "gnu++2b" : fmt::format("gnu++{}", year), package.task.stop);
}

}  // namespace

std::string find_cpp_standard(const Package& package, const std::string& source, std::span<const CppStandard> offered) {
    for (const CppStandard& standard : offered)
        if (syntax_error_in(package, source, standard.year).empty()) return std::string(standard.name);
    return "";
}

std::string require_cpp_standard(const Package& package, const std::string& file, const std::string& source,
                                 std::span<const CppStandard> offered) {
    if (std::string name = find_cpp_standard(package, source, offered); !name.empty()) return name;
    throw InputError("{} compiles under no standard of C++ that this judge has; as C++{}: {}", file,
                     offered.front().year, syntax_error_in(package, source, offered.front().year));
}

}  // namespace tilesmith
