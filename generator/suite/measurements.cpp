#include "generator/suite/measurements.hpp"

namespace tilesmith {

void remember_verdicts(TestSet& set, std::span<const run::Judgement> judgements) {
    for (std::size_t index = 0; index < set.cases.size(); ++index) {
        Measurement& measured = set.cases[index].measured = {set.limits.time_ms, set.limits.memory_mib};
        for (const run::Judgement& judgement : judgements) {
            if (!judgement.cases[index].was_run) continue;
            measured.verdicts[judgement.solution] = to_string(judgement.cases[index].verdict);
            measured.ms[judgement.solution] = judgement.cases[index].ms;
        }
    }
}

std::optional<RecalledVerdicts> recall_verdicts(const TestSet& set, const std::string& file) {
    RecalledVerdicts recalled{{.solution = file}};
    bool was_run = false;
    for (const TestCase& test : set.cases) {
        const auto& [time_ms, memory_mib, verdicts, ms] = test.measured;
        const auto verdict = verdicts.contains(file) ? verdict_named(verdicts.at(file)) : std::nullopt;
        recalled.judgement.cases.push_back({.verdict = verdict.value_or(run::Verdict::accepted),
                                            .ms = ms.contains(file) ? ms.at(file) : 0,
                                            .was_run = verdict.has_value()});
        was_run = was_run || verdict;
        if (!verdict || time_ms != set.limits.time_ms || memory_mib != set.limits.memory_mib)
            recalled.is_current = false;
    }
    return was_run ? std::optional(std::move(recalled)) : std::nullopt;
}

std::optional<run::Verdict> verdict_named(std::string_view name) {
    using enum run::Verdict;
    for (const run::Verdict verdict : {accepted, wrong_answer, time_limit, memory_limit, output_limit, runtime_error})
        if (to_string(verdict) == name) return verdict;
    return std::nullopt;
}

}  // namespace tilesmith
