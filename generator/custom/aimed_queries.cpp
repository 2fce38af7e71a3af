#include "generator/custom/aimed_queries.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "generator/custom/random_instance.hpp"
#include "solver/base/text.hpp"
#include "solver/custom/rating.hpp"
#include "solver/model/exposure.hpp"

namespace tilesmith {
namespace {

struct RatedQuery {
    Query query;
    std::string answer;
    int worth = 0;
};

Instance with_fresh_queries(const Probe& probe, int count, Random& random) {
    Instance instance{probe.board, probe.values};
    top_up_queries(probe.problem->input, instance, count, random);
    return instance;
}

/// Empty unless the answer has a line for each query.
std::vector<RatedQuery> rate_queries(Prober& prober, const Probe& asked, std::span<const int> rare_faults) {
    constexpr int changes = 12;
    constexpr int worth_of_fault = 4;
    const std::vector<std::string_view> answers = split_lines(asked.outcome.answer);
    if (answers.size() != asked.queries.size()) return {};
    std::vector<RatedQuery> rated;
    for (std::size_t index = 0; index < answers.size(); ++index)
        rated.push_back({asked.queries[index], std::string(answers[index])});
    const auto credit_differences = [&](const std::string& other, int worth) {
        const std::vector<std::string_view> lines = split_lines(other);
        for (std::size_t index = 0; lines.size() == answers.size() && index < lines.size(); ++index)
            if (lines[index] != answers[index]) rated[index].worth += worth;
    };
    std::vector<Instance> changed(changes);
    for (Instance& instance : changed) instance = custom::with_one_cell_changed(*asked.problem, asked, prober.random);
    for (const Probe& other : prober.run(std::move(changed)))
        if (other.is_valid()) credit_differences(other.outcome.answer, 1);
    if (rare_faults.empty()) return rated;
    const FileView file(asked);
    const FaultAnswers faults = answers_of_faults({&file, 1}, rare_faults);
    prober.spend(faults.cost);
    for (const Printed& printed : faults.printed.front()) credit_differences(printed.text, worth_of_fault);
    return rated;
}

/// The worthiest of each answer in turn.
std::vector<Query> choose_balanced(std::vector<RatedQuery> rated, std::size_t count) {
    std::ranges::stable_sort(rated, std::greater{}, &RatedQuery::worth);
    std::set<Query> seen;
    std::erase_if(rated, [&](const RatedQuery& each) { return !seen.insert(each.query).second; });
    std::map<std::string, int> earlier_with_answer;
    std::multimap<int, Query> by_turn;
    for (RatedQuery& each : rated) by_turn.emplace(earlier_with_answer[each.answer]++, std::move(each.query));
    std::vector<Query> chosen;
    for (auto next = by_turn.begin(); next != by_turn.end() && chosen.size() < count; ++next)
        chosen.push_back(next->second);
    return chosen;
}

}  // namespace

std::optional<Probe> with_aimed_queries(Prober& prober, const Probe& probe, std::span<const int> rare_faults,
                                        std::int64_t cost) {
    // More are for speed alone, which one case at the limit shows.
    constexpr int most_aimed = 2000;
    constexpr int most_rounds = 12;
    const InputFormat& format = probe.problem->input;
    const int count = std::min(format.queries->lines.count(format.all_values(probe)).hi, most_aimed);
    const std::int64_t until = prober.left() - cost;
    Instance aimed = with_fresh_queries(probe, count, prober.random);
    std::vector<RatedQuery> rated;
    for (int round = 0; round < most_rounds && prober.left() > until; ++round) {
        const Probe asked = std::move(prober.run({with_fresh_queries(probe, count, prober.random)}).front());
        const std::vector<RatedQuery> more =
            asked.is_valid() ? rate_queries(prober, asked, rare_faults) : std::vector<RatedQuery>{};
        if (more.empty()) break;
        rated.insert(rated.end(), more.begin(), more.end());
    }
    if (!rated.empty()) {
        aimed.queries = choose_balanced(std::move(rated), count);
        prober.random.shuffle(aimed.queries);
        top_up_queries(format, aimed, 0, prober.random);
    }
    Probe result = std::move(prober.run({std::move(aimed)}, true).front());
    return result.is_in_scope() ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace tilesmith
