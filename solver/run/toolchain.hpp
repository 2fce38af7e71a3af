#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "solver/run/scratch.hpp"
#include "solver/run/supervisor.hpp"

namespace tilesmith::run {

/// A compiler or a runtime.
struct Tool {
    std::vector<std::string_view> names;  ///< The best first.
    std::string_view package;
    /// Arguments that make it tell its version and its settings, which shows what lies behind a wrapper.
    Words introduction;
    /// Whether the first line of that is its own path, which spares each call a version manager's slow wrapper.
    bool names_itself = false;
};

/// The tool's path. Throws a SystemError that names the package to install, and `file` as what needs it.
std::string locate(const Tool& tool, const std::filesystem::path& file);

/// What the tool at this path prints when it is asked for its introduction. It is asked only once.
const std::string& introduction_of(const Tool& tool, const std::string& path, StopToken stop);

/// The setting that every program and tool gets.
inline constexpr const char* text_is_utf8 = "LC_ALL=C.UTF-8";

/// Holds the compiler's messages.
struct CompileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A compiler ran out of time or memory. That may be the machine's fault, so no cache may remember it.
struct CompilerOverrun : CompileError {
    using CompileError::CompileError;
};

/// Runs a tool in `scratch`, and returns what it prints, its errors last. Throws a CompileError if it fails.
std::string run_tool(const Scratch& scratch, const Words& command, StopToken stop);

/// The first line of a compiler's messages that says "error", or else the last line.
std::string first_error_in(std::string_view messages);

}  // namespace tilesmith::run
