#pragma once

#include <span>
#include <string>

#include "tools/export/package.hpp"

namespace tilesmith {

/// A standard of C++, and what a judge calls it.
struct CppStandard {
    int year;  ///< Such as 17.
    std::string_view name;
};

/// The name of the first of a judge's standards under which `source` compiles here; empty if there is none.
/// Nothing is run but the compiler.
std::string find_cpp_standard(const Package& package, const std::string& source, std::span<const CppStandard> offered);

/// The same for a program that the package cannot do without. Throws an InputError about `file` if there is none.
std::string require_cpp_standard(const Package& package, const std::string& file, const std::string& source,
                                 std::span<const CppStandard> offered);

}  // namespace tilesmith
