#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "solver/run/scratch.hpp"

namespace tilesmith::run {

/// A compiler or a runtime.
struct Tool {
    std::vector<std::string_view> names;  ///< The best first.
    std::string_view package;
};

inline const Tool python_tool{{"python3"}, "python3"};

/// C or C++.
struct NativeLanguage {
    Tool compiler;
    std::string name;  ///< As -x takes it.
    std::string extension;
    /// Tried in turn: a new standard brings features, but takes names that older code uses, such as `erase`.
    Words standards;
};

inline const NativeLanguage c_language{{{"gcc", "clang"}, "gcc"}, "c", ".c", {"gnu17"}};
inline const NativeLanguage cpp_language{{{"g++", "clang++"}, "g++"}, "c++", ".cpp", {"gnu++17", "gnu++20", "gnu++14"}};

/// The tool's path. Throws a SystemError that names the package to install, and `file` as what needs it.
std::string locate(const Tool& tool, const std::filesystem::path& file);

/// Holds the compiler's messages.
struct CompileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A compiler ran out of time or memory. That may be the machine's fault, so no cache may remember it.
struct CompilerOverrun : CompileError {
    using CompileError::CompileError;
};

/// Runs a compiler in `scratch`, and returns what it prints. Throws a CompileError if it fails.
std::string compile(const Scratch& scratch, const Words& command);

/// Runs it under each of the language's standards until one works. If none does, it throws the error of the first.
void compile_in_any_standard(const Scratch& scratch, const NativeLanguage& language, Words command);

/// The first line of a compiler's messages that says "error", or else the last line.
std::string first_error_in(std::string_view messages);

}  // namespace tilesmith::run
