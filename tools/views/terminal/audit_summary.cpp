#include "tools/views/terminal/audit_summary.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "solver/base/text.hpp"
#include "solver/model/trust.hpp"

namespace tilesmith {
namespace {

struct DefectWords {
    Defect defect;
    std::string_view name;
    std::string_view heading;
};

constexpr std::array<DefectWords, 6> defect_words{
    {{Defect::invalid_input, "invalid_input", "Invalid inputs"},
     {Defect::wrong_answer, "wrong_answer", "Wrong or missing answers"},
     {Defect::duplicate, "duplicate", "Duplicates"},
     {Defect::unreached_limit, "unreached_limit", "Limits never reached"},
     {Defect::surviving_fault, "surviving_fault", "Fault models that survive"},
     {Defect::twin, "twin", "Twins, which may be meant"}}};

}  // namespace

std::string describe_audit(const Audit& audit) {
    std::string text;
    for (const auto& [defect, name, heading] : defect_words) {
        const std::int64_t count = std::ranges::count(audit.findings, defect, &Finding::defect);
        if (defect == Defect::twin && count == 0) continue;
        const bool needs_programs =
            defect == Defect::surviving_fault || defect == Defect::wrong_answer || defect == Defect::invalid_input;
        if (count == 0 && needs_programs && !can_run(*audit.set.problem)) {
            text += fmt::format("{}: not checked{}\n", heading,
                                defect == Defect::invalid_input ? ", except against \"input\"" : "");
            continue;
        }
        text += fmt::format("{}: {}", heading, count == 0 ? "none" : std::to_string(count));
        if (defect == Defect::surviving_fault) text += fmt::format(" of {}", audit.set.problem->fault_models().size());
        text += '\n';
        for (const Finding& finding : audit.findings)
            if (finding.defect == defect) text += fmt::format("  {}\n", printable(finding.detail));
    }
    return text;
}

std::string_view defect_name(Defect defect) {
    return std::ranges::find(defect_words, defect, &DefectWords::defect)->name;
}

}  // namespace tilesmith
