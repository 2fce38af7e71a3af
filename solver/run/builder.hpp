#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "solver/run/program.hpp"
#include "solver/run/program_source.hpp"
#include "solver/run/toolchain.hpp"

namespace tilesmith::run {

enum class Style {
    function,  ///< It is called with the input's values, and returns the answer.
    program    ///< Reads judge text on standard input and prints the answer.
};

constexpr std::string_view to_string(Style style) {
    return style == Style::function ? "function" : "program";
}

/// What a program is built for. From `traced` on, only some languages have it; see has_flavour().
enum class Flavour {
    plain,      ///< As on a judge.
    reporting,  ///< With TILESMITH defined, as a macro and as a variable of the environment.
    traced,     ///< That, and its steps and branches are counted.
    /// Its steps are counted, and it can write only in its own folder. Run::variant is the value of `tilesmith_mutant`
    /// in C and C++, and in Python it names the sibling "variant-N.py", which runs in its place.
    mutants,
    sanitized,            ///< Under AddressSanitizer and UBSan.
    undefined_sanitized,  ///< Under UBSan alone.
    undefined_trapped     ///< Under UBSan without its library, so that a finding is only a signal.
};

struct BuildOptions {
    Flavour flavour = Flavour::plain;
    int memory_mib = 256;
    StopToken stop;  ///< Ends the compiler, and every run of the program.
    /// For C or C++: the only standard to try, if it is known.
    std::string standard;
    /// For mutants in C or C++. They run three times as fast without, but then only time can stop them.
    bool counts_steps = true;
    /// For a plain program in C++: the same code, behind a server that forks for each run.
    bool is_served = false;
};

/// Builds every program that tilesmith runs, through the cache. It may be called from several threads at once.
/// Throws NeedsTrust, a CompileError, or a SystemError for a tool that is missing.
std::shared_ptr<const Program> build(const ProgramSource& source, const BuildOptions& options);

}  // namespace tilesmith::run
