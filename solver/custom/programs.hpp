#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "solver/base/lazy.hpp"
#include "solver/custom/problem_files.hpp"

namespace tilesmith::custom {

/// The most bytes of a line that a message quotes from what a program said.
inline constexpr std::size_t longest_quoted_line = 200;

/// The programs of a problem folder, each compiled when it is first needed. It may be used from several threads.
class Programs {
public:
    Programs(ProblemFiles files, StopToken stop);

    const ProblemFiles& files() const { return files_; }
    const Description& description() const { return description_; }
    const run::BatchBuilder& builder() const { return builder_; }

    /// Throws an InputError with the compiler's words if it does not compile.
    const run::BatchProgram& at(const std::string& file) const { return *built_.at(file).get(); }
    const run::BatchProgram& reference() const { return at(description_.solution); }

    /// How long one of them may take on an input before it is said to hang.
    int patience_ms(std::size_t input_size) const;
    /// That for a small input, and that for a large one.
    int short_patience_ms() const;
    int long_patience_ms() const;

    /// "chains/solution.cpp was killed by signal 11 (Segmentation fault)", with the end of its own messages.
    std::string describe_ending(const std::string& file, const run::RunResult& result) const;
    /// What the sanitizers say of the reference on this input, with its line; nothing if they find no fault.
    std::optional<std::string> sanitizer_report(const std::string& input) const;

private:
    using Built = Lazy<std::shared_ptr<const run::BatchProgram>>;

    ProblemFiles files_;
    Description description_;
    run::BatchBuilder builder_;
    std::map<std::string, Built> built_;
    /// The reference under AddressSanitizer and UBSan; null if its language or its compiler has none.
    Built sanitized_;
};

}  // namespace tilesmith::custom
