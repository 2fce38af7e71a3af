#include "generator/suite/failure_shrinker.hpp"

#include <algorithm>

#include "generator/search/shrink.hpp"
#include "generator/suite/file_trials.hpp"

namespace tilesmith {
namespace {

Limits with_time(Limits limits, int time_ms) {
    limits.time_ms = time_ms;
    return limits;
}

}  // namespace

Trial try_alone(const run::Solution& solution, const Record& record, run::Clock::time_point deadline) {
    return {record, run::CaseRunner(solution, run::Sharing::nothing).run(record, solution.limits(), deadline)};
}

Shrunk FailureShrinker::shrink_failure(const Trial& failure) const {
    // A simpler board that takes much longer has run into another fault, which is not worth waiting for.
    constexpr int slowdown_allowed = 10;
    constexpr int spare_ms = 250;
    const int limit = solution.limits().time_ms;
    const int patience = std::min(limit, spare_ms + slowdown_allowed * failure.result.ms);
    const Chain chain = follow(failure, patience, deadline - std::chrono::milliseconds(patience));
    return confirm(chain, failure.result.verdict, limit).value_or(Shrunk{failure, chain.is_dead_end()});
}

// Every step that keeps a time-out costs the whole limit. So the chain is found under a much shorter one, and only a
// few of its boards get the real limit, with a margin that makes the result fail on another day too.
std::optional<Shrunk> FailureShrinker::shrink_time_out(const Trial& failure) const {
    constexpr std::chrono::seconds longest_search{3};
    constexpr int short_limit_ms = 100;
    const int limit = solution.limits().time_ms;
    const Chain chain =
        follow(failure, std::min(limit, short_limit_ms), std::min(deadline, run::Clock::now() + longest_search));
    if (auto shrunk = confirm(chain, run::Verdict::time_limit, limit + limit / 2)) {
        shrunk->trial.result.cause = failure.result.cause;
        return shrunk;
    }
    try {
        Trial again = try_alone(solution, failure.record, deadline);
        if (again.result.passed()) return std::nullopt;
        return Shrunk{std::move(again), chain.is_dead_end()};
    } catch (const OutOfTime&) {
        return Shrunk{failure};
    }
}

FailureShrinker::Chain FailureShrinker::follow(const Trial& failure, int time_ms, run::Clock::time_point until) const {
    const auto fails_alike = [&](const run::CaseResult& result) { return result.verdict == failure.result.verdict; };
    Chain chain{{failure.record}};
    const auto find_failure = [&](std::span<const Instance> instances) -> std::optional<std::size_t> {
        std::vector<Record> records;
        std::vector<std::size_t> places;
        std::vector<Record> solved =
            make_records_for_search(solution.problem(), {instances.begin(), instances.end()}, constraints.group);
        for (std::size_t place = 0; place < solved.size(); ++place) {
            Record& record = solved[place];
            if (!record.outcome.is_decided || !rate_and_check(constraints, record)) continue;
            records.push_back(std::move(record));
            places.push_back(place);
        }
        const auto results = runners.run(records, with_time(solution.limits(), time_ms), until, fails_alike);
        for (std::size_t index = 0; index < results.size(); ++index)
            if (results[index].verdict != run::Verdict::time_limit) evidence.add(records[index], results[index]);
        if (!results.empty() && fails_alike(results.back())) {
            chain.records.push_back(records[results.size() - 1]);
            return places[results.size() - 1];
        }
        if (run::Clock::now() > until) throw OutOfTime{};
        return std::nullopt;
    };
    try {
        shrink(solution.problem(), failure.record, find_failure);
    } catch (const OutOfTime&) {
        chain.is_complete = false;
    }
    return chain;
}

/// Tries the end of the chain, and then each time the board halfway back to the first, which is not tried.
std::optional<Shrunk> FailureShrinker::confirm(const Chain& chain, run::Verdict verdict, int time_ms) const {
    for (std::size_t index = chain.records.size() - 1; index > 0; index /= 2) {
        Record record = chain.records[index];
        if (!confirm_input(record, constraints)) continue;
        try {
            const run::CaseResult result = run::CaseRunner(solution, run::Sharing::nothing)
                                               .run(record, with_time(solution.limits(), time_ms), deadline);
            if (result.verdict == verdict)
                return Shrunk{{record, result}, index + 1 == chain.records.size() && chain.is_complete};
        } catch (const OutOfTime&) {
            break;
        }
    }
    return std::nullopt;
}

}  // namespace tilesmith
