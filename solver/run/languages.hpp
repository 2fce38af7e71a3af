#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "solver/run/builder.hpp"
#include "solver/run/siblings.hpp"
#include "solver/run/source_code.hpp"

namespace tilesmith::run {

class Workshop;

/// About how many microseconds it takes to start a run, by what it shares.
struct StartCosts {
    int new_process = 3000;
    int shared_runtime = 400;
    int shared_process = 40;
};

struct Language {
    std::string_view name;
    std::vector<std::string_view> extensions;
    /// Throws a CompileError, or a SystemError that names the package to install.
    std::function<Launch(Workshop&)> build;
    CommentStyle syntax = CommentStyle::c;
    /// It has this flavour and all before it.
    Flavour last_flavour = Flavour::reporting;
    /// Whether it has glue, so that a solution may be a function.
    bool has_functions = false;
    SiblingRules siblings;
    /// Whether its compiler takes these bytes as they are. Otherwise it needs UTF-8.
    bool (*takes_bytes)(std::string_view) = [](std::string_view /*bytes*/) { return false; };
    StartCosts start_costs;
    /// How a line of standard error begins when the runtime says that it has no more memory.
    std::vector<std::string_view> out_of_memory;
    /// What it says there when an exception is not caught.
    std::vector<std::string_view> uncaught;
};

const std::vector<Language>& all_languages();

/// By the file's extension; null if it is none of theirs.
const Language* language_of(const std::filesystem::path& file);

/// The source must be in one of the languages.
SourceCode code_of(const ProgramSource& source);

bool has_flavour(const std::filesystem::path& file, Flavour flavour);

/// Whether a program that exited with this status says that it did not catch an exception. With no language, it may be
/// a script in any.
bool says_uncaught(const Language* language, std::string_view errors, int status);

/// Whether the runtime of some language, and not the solution itself, says here that it has no more memory.
bool says_out_of_memory(std::string_view errors);

/// What a Python script writes when it is given the paths of a Python program, which it only reads, and of its result.
std::string run_python_on(std::string_view script, const ProgramSource& source, StopToken stop);

}  // namespace tilesmith::run
