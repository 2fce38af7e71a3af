#pragma once

#include <memory>
#include <string>
#include <vector>

#include "solver/base/assets.hpp"
#include "solver/run/batch_program.hpp"

namespace tilesmith::run {

/// A program's source, with the files that it may include.
struct ProgramSource {
    std::string file;  ///< A relative path, whose ending gives the language.
    std::string text;
    Files headers;  ///< By their paths from the program's folder.
};

/// How much can be seen of a program as it runs.
enum class Dialect { c, cpp, python, other };
Dialect dialect_of(const std::string& file);

/// Compiles programs for running in batches, through the build cache. Each function throws a CompileError, or a
/// SystemError for a tool that is missing. It may be used from several threads at once.
class BatchBuilder {
public:
    BatchBuilder(int memory_mib, StopToken stop) : memory_mib_(memory_mib), stop_(stop) {}

    /// Of any language that `judge` runs.
    std::unique_ptr<BatchProgram> build(const ProgramSource& source) const;
    /// For Python: variant i runs `variants[i]`.
    std::unique_ptr<BatchProgram> build_variants(const ProgramSource& source,
                                                 const std::vector<std::string>& variants) const;
    /// For C++ that defines `extern "C" int tilesmith_run_variant(int)`. It is compiled for haste, and with lax rules.
    std::unique_ptr<BatchProgram> build_unit(const ProgramSource& source) const;
    /// What the compiler objects to in such a unit under one standard; nothing if it would compile.
    std::string check_unit(const ProgramSource& source, const std::string& standard) const;
    /// For C or C++, under AddressSanitizer and UBSan. Null if the compiler has no such libraries.
    std::unique_ptr<BatchProgram> build_sanitized(const ProgramSource& source) const;

    /// What a Python script prints when it is given the path of `source`.
    std::string run_python_on(std::string_view script, const ProgramSource& source) const;

private:
    std::shared_ptr<Scratch> lay_out(const ProgramSource& source) const;
    /// With `keeps_failure`, the cache also remembers that it does not compile.
    std::unique_ptr<BatchProgram> build_native(const ProgramSource& source, const Words& flags,
                                               bool keeps_failure) const;
    std::unique_ptr<BatchProgram> build_other(const ProgramSource& source) const;

    int memory_mib_;
    StopToken stop_;
};

}  // namespace tilesmith::run
