#pragma once

#include <string>
#include <string_view>

namespace tilesmith::run {

enum class Verdict { accepted, wrong_answer, time_limit, memory_limit, output_limit, runtime_error, compile_error };

/// "AC", "WA", "TLE", "MLE", "OLE", "RE" or "CE".
std::string_view to_string(Verdict verdict);

/// How a solution did on one board.
struct CaseResult {
    Verdict verdict = Verdict::accepted;
    int ms = 0;
    /// What it answered, with one space between tokens. Empty unless the verdict is AC or WA.
    std::string answer;
    /// What went wrong, where that is more than a wrong answer. Completes "it ": "exited with status 1".
    std::string cause;
    /// The last lines that it wrote on standard error before it crashed.
    std::string errors;
    /// What the checker said of a wrong answer.
    std::string remark;

    /// If not, the verdict is only what an earlier case makes likely.
    bool was_run = true;

    bool passed() const { return verdict == Verdict::accepted; }
};

/// "expected 14, got 12", or "expected 14, but it ran for over 2 s". Long answers are cut short.
std::string describe_failure(const CaseResult& result, std::string_view expected);

}  // namespace tilesmith::run
