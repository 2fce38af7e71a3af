#include "tools/views/terminal/audit_summary.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "solver/base/text.hpp"
#include "solver/model/input_text.hpp"

namespace tilesmith {
namespace {

struct DefectWords {
    Defect defect;
    std::string_view name;
    std::string_view heading;
};

constexpr std::array<DefectWords, 9> defect_words{
    {{Defect::invalid_input, "invalid_input", "Invalid inputs"},
     {Defect::wrong_answer, "wrong_answer", "Wrong or missing answers"},
     {Defect::duplicate, "duplicate", "Duplicates"},
     {Defect::accepted_fails, "accepted_fails", "Accepted solutions that fail or disagree"},
     {Defect::undefined_behaviour, "undefined_behaviour", "Accepted solutions with undefined behaviour"},
     {Defect::rejected_passes, "rejected_passes", "Rejected solutions that pass"},
     {Defect::unreached_limit, "unreached_limit", "Limits never reached"},
     {Defect::surviving_fault, "surviving_fault", "Fault models that survive"},
     {Defect::twin, "twin", "Twins, which may be meant"}}};

}  // namespace

std::string describe_audit(const Audit& audit) {
    std::string text;
    for (const auto& [defect, name, heading] : defect_words) {
        const std::int64_t count = std::ranges::count(audit.findings, defect, &Finding::defect);
        const auto check = audit.checks.find(defect);
        if (count == 0 && check == audit.checks.end()) continue;
        if (count == 0 && !check->second.empty()) {
            text += fmt::format("{}: {}\n", heading, printable(check->second));
            continue;
        }
        text += fmt::format("{}: {}", heading, count == 0 ? "none" : std::to_string(count));
        if (defect == Defect::surviving_fault && audit.fault_models) text += fmt::format(" of {}", *audit.fault_models);
        text += '\n';
        constexpr std::size_t longest_input = 100;
        for (const Finding& finding : audit.findings) {
            if (finding.defect != defect) continue;
            text += fmt::format("  {}\n", printable(finding.detail));
            if (!finding.input.empty())
                text += fmt::format("    input: {}\n", printable(as_one_line(finding.input, longest_input)));
        }
    }
    return text;
}

std::string_view defect_name(Defect defect) {
    return std::ranges::find(defect_words, defect, &DefectWords::defect)->name;
}

}  // namespace tilesmith
