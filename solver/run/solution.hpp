#pragma once

#include <memory>
#include <optional>
#include <string>

#include "solver/model/test_set.hpp"
#include "solver/run/builder.hpp"

namespace tilesmith::run {

inline constexpr std::string_view executable_language = "executable";

/// How a file is to be run, unless only trying both ways on the problem's examples can tell.
std::optional<Style> evident_style(const ProgramSource& source, const Problem& problem);
/// For a problem that has no such examples.
Style style_by_text(const ProgramSource& source, const schema::Call* call);

/// A user's solution, compiled for one problem and one pair of limits.
class Solution {
public:
    /// Works out the style unless one is given. Code that does not compile is no error here: its verdict is CE.
    /// Throws an Error for a style that it cannot have, for a compiler that is missing, and for want of trust.
    Solution(const ProgramSource& source, const Problem& problem, Limits limits,
             std::optional<Style> style = std::nullopt, StopToken stop = {}, IoFiles io = {});

    /// As the user gave it.
    const std::string& file() const { return file_; }
    const Problem& problem() const { return *problem_; }
    const Limits& limits() const { return limits_; }
    void set_time_limit(int time_ms) { limits_.time_ms = time_ms; }
    /// A language's name, or "executable".
    std::string_view language() const { return language_; }
    Style style() const { return style_; }
    /// Empty if it uses the standard streams, or is a function.
    const IoFiles& io() const;
    /// Why it may fail as a program, where its source gives a reason. Completes "printed nothing: ".
    const std::string& why_silent() const { return why_silent_; }

    bool compiled() const { return program_ != nullptr; }
    const std::string& compiler_errors() const { return compiler_errors_; }
    const Program& program() const { return *program_; }

private:
    void build_as(Style style, ProgramSource source, StopToken stop);
    /// For a file that has the function and also reads input.
    void prefer_better_style(const ProgramSource& source, StopToken stop);

    std::string file_;
    const Problem* problem_;
    Limits limits_;
    IoFiles io_;
    std::string_view language_ = executable_language;
    Style style_ = Style::program;
    std::string why_silent_;
    std::shared_ptr<const Program> program_;
    std::string compiler_errors_;
};

}  // namespace tilesmith::run
